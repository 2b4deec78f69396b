"""Every request that a page or a program can make.

The server's routes, its OpenAPI document, the site's dispatch and the pages' types all come from this table. A row
names its handler, and the handler's signature is the request's shape, as `signatures.py` explains. After a change to
either, `make types` writes the pages' types again.
"""

from typing import Literal, NamedTuple, TypeAlias

Queue: TypeAlias = Literal["none", "reading", "brief", "urgent", "homework", "ordinary", "idle"]
"""Where a request's slow work waits.

| Queue | For | On a server | On the site |
|---|---|---|---|
| `none` | Work too short to matter | At once | The `quick` lane |
| `reading` | Replaying a record | One thread, which rests between jobs | The `quick` lane |
| `brief` | A short calculation during a game | The processes for hints | The `quick` lane |
| `urgent` | A search that someone in a game waits for | The processes for hints | The `search` lane |
| `homework` | A pupil's task, which must not wait behind reviews | The processes for homework | Not used |
| `ordinary` | Any other search | The processes for reviews | The `search` lane |
| `idle` | A search that nobody waits for | The process for classes' reviews | The `idle` lane |
"""


class Request(NamedTuple):
    route: str
    """The method and the path, such as `GET /api/tables/{id}`."""
    handler: str
    """`module:name` within `service`. The module is imported when the request is first made."""
    queue: Queue = "none"
    """Where slow work waits. A plain function runs there. A coroutine sends its slow parts there by its `Runner`."""
    status: int = 200
    only_on: Literal["server", "site"] | None = None
    takes_you: bool = False
    """The body may also have `you`, the seat that the reply's words call "you"."""
    is_rendered: bool = False
    """The handler has already put every message of its reply into the viewer's language."""
    is_prebuilt: bool = False
    """The reply never changes, so the site has it in a file and need not start Python."""
    media_type: str | None = None
    """The type of the file, if the handler returns a file's bytes and not a value to send as JSON."""

    @property
    def method(self) -> str:
        return self.route.partition(" ")[0]

    @property
    def path(self) -> str:
        return self.route.partition(" ")[2]


_TABLE = "/api/tables/{id}"
_CLASS = "/api/classes/{id}"
_HOMEWORK = _CLASS + "/homework/{key}"
_OWN_TASK = _CLASS + "/pupil/homework/{key}/{number}"

# fmt: off
REQUESTS = (
    # Tables
    Request("POST /api/tables", "tables:Tables.make", status=201),
    Request("POST /api/batches", "tables:Tables.make_batch", status=201, only_on="server"),
    Request("GET /api/tables", "tables:Tables.summaries", is_rendered=True),
    Request(f"GET {_TABLE}", "tables:Tables.look", is_rendered=True),
    Request(f"GET {_TABLE}/view", "tables:Tables.view", is_rendered=True),
    Request(f"GET {_TABLE}/you", "tables:Tables.you"),
    Request(f"POST {_TABLE}/moves", "tables:Tables.move", is_rendered=True),
    Request(f"POST {_TABLE}/undo", "tables:Tables.undo", is_rendered=True),
    Request(f"POST {_TABLE}/takeback", "tables:Tables.answer_takeback", is_rendered=True),
    Request(f"POST {_TABLE}/finish", "tables:Tables.finish", is_rendered=True),
    Request(f"POST {_TABLE}/seats/{{seat}}", "tables:Tables.change_seat", is_rendered=True),
    Request(f"POST {_TABLE}/rematch", "tables:Tables.rematch"),
    Request(f"POST {_TABLE}/join", "tables:Tables.join", only_on="server"),
    Request(f"POST {_TABLE}/carry", "tables:Tables.carry", only_on="server"),
    Request(f"POST {_TABLE}/claim", "tables:Tables.claim", only_on="server"),
    Request(f"POST {_TABLE}/computer", "tables:Tables.prompt_computer", only_on="site"),

    # Games by message
    Request("POST /api/messages", "by_message:begin", status=201),
    Request("POST /api/messages/open", "by_message:open_link"),
    Request(f"GET {_TABLE}/link", "by_message:link"),
    Request(f"POST {_TABLE}/sent", "by_message:mark_sent", is_rendered=True),
    Request(f"POST {_TABLE}/switch", "by_message:switch_seat", is_rendered=True),

    # Games and records
    Request("GET /api/games", "games:games", is_prebuilt=True),
    Request("GET /api/games/{name}/rules", "games:rulebook"),
    Request("POST /api/study/record", "records:rewritten", "reading"),
    Request("POST /api/study/seating", "records:seating", "reading"),
    Request("POST /api/study/frame", "records:line", "reading", takes_you=True),

    # Analysis
    Request("POST /api/study/overlay", "analysis:outlook", "brief", takes_you=True),
    Request("POST /api/study/hint", "analysis:ask_for_hint", "urgent", takes_you=True),
    Request("POST /api/study/analysis", "analysis:ask_for_analysis", "ordinary", takes_you=True),
    Request("POST /api/study/review", "analysis:ask_for_review", "ordinary", takes_you=True),

    # Exercises and paper
    Request("GET /api/puzzles", "exercises:puzzle_catalog", is_prebuilt=True),
    Request("GET /api/trail", "exercises:trail_map", is_prebuilt=True),
    Request("GET /api/guides", "exercises:guides", is_prebuilt=True),
    Request("GET /api/puzzles/daily/{day}", "exercises:daily", "ordinary", is_rendered=True),
    Request("POST /api/puzzles/new", "exercises:fresh", "ordinary", is_rendered=True),
    Request("POST /api/exercises/open", "exercises:ask_to_open", "ordinary", is_rendered=True),
    Request("POST /api/exercises/move", "exercises:ask_to_judge", "ordinary", is_rendered=True),
    Request("POST /api/paper", "paper:printed", "ordinary"),

    # A player's progress
    Request("GET /api/progress/kinds", "practice:kinds_of_mistake", is_prebuilt=True),
    Request("POST /api/progress/tally", "practice:tally", "idle"),
    Request("POST /api/progress/alike", "practice:alike", "ordinary", is_rendered=True),

    # A class and its roster
    Request("POST /api/classes", "classes.settings:make", status=201),
    Request("POST /api/classes/find", "classes.pupils:welcome", only_on="server"),
    Request("POST /api/classes/join", "classes.pupils:join", only_on="server"),
    Request(f"GET {_CLASS}", "classes.settings:overview"),
    Request(f"POST {_CLASS}", "classes.settings:change"),
    Request(f"DELETE {_CLASS}", "classes.settings:delete"),
    Request(f"POST {_CLASS}/roster", "classes.roster:add", "reading"),
    Request(f"POST {_CLASS}/roster/preview", "classes.roster:preview", "reading"),
    Request(f"POST {_CLASS}/roster/check", "classes.roster:check"),
    Request(f"POST {_CLASS}/roster/undo", "classes.roster:undo"),
    Request(f"POST {_CLASS}/pupils/{{pupil}}", "classes.pupils:change"),
    Request(f"DELETE {_CLASS}/pupils/{{pupil}}", "classes.pupils:remove"),
    Request(f"POST {_CLASS}/pupils/{{pupil}}/move", "classes.cards:replace", only_on="server"),
    Request(f"GET {_CLASS}/cards", "classes.cards:listing", only_on="server"),
    Request(f"GET {_CLASS}/pupil/card", "classes.cards:own", only_on="server"),

    # A class's rounds
    Request(f"POST {_CLASS}/rounds", "classes.rounds:start", status=201),
    Request(f"POST {_CLASS}/late", "classes.rounds:seat_late"),
    Request(f"GET {_CLASS}/rounds/{{number}}", "classes.rounds:look"),
    Request(f"POST {_CLASS}/rounds/{{number}}/boards/{{board}}", "classes.rounds:correct"),
    Request(f"GET {_CLASS}/standings", "classes.standings:look"),
    Request(f"GET {_CLASS}/standings.csv", "classes.standings:as_csv", media_type="text/csv"),
    Request(f"GET {_CLASS}/me", "classes.rounds:place", only_on="server"),
    Request(f"GET {_CLASS}/pupil", "classes.rounds:pupils_view", only_on="server"),
    Request(f"POST {_CLASS}/computer", "classes.rounds:play_computer", only_on="server"),

    # Homework
    Request(f"POST {_CLASS}/homework", "classes.homework:set_homework", "ordinary", status=201),
    Request(f"POST {_CLASS}/homework/puzzles", "classes.homework:set_puzzles", "ordinary", status=201),
    Request(f"GET {_CLASS}/homework", "classes.homework:listing"),
    Request(f"GET {_HOMEWORK}", "classes.homework_results:results"),
    Request(f"GET {_HOMEWORK}/results.csv", "classes.homework_results:results_csv", media_type="text/csv"),
    Request(f"DELETE {_HOMEWORK}", "classes.homework:delete"),
    Request(f"GET {_CLASS}/pupil/homework", "classes.homework:own", only_on="server"),
    Request(f"GET {_OWN_TASK}", "classes.homework:opened", "homework", only_on="server"),
    Request(f"POST {_OWN_TASK}", "classes.homework:answer", "homework", only_on="server"),

    # Links for a class on the site
    Request(f"GET {_HOMEWORK}/link", "classes.hand_ins:link", only_on="site"),
    Request(f"POST {_CLASS}/hand-ins", "classes.hand_ins:read", "ordinary", only_on="site"),
    Request(f"POST {_CLASS}/hand-ins/prepare", "classes.hand_ins:prepare", "ordinary", only_on="site"),
    Request(f"DELETE {_CLASS}/hand-ins/{{key}}/{{pupil}}", "classes.hand_ins:clear", only_on="site"),
    Request("POST /api/hand-ins/about", "classes.hand_ins:about", "ordinary", only_on="site"),
    Request("POST /api/hand-ins/homework", "classes.by_link:hand_in", "ordinary", only_on="site"),
    Request("POST /api/hand-ins/game", "classes.by_link:hand_in_game", only_on="site"),
    Request("POST /api/homework", "classes.by_link:progress", "ordinary", only_on="site"),
    Request("POST /api/homework/open", "classes.by_link:opened", "ordinary", only_on="site"),
    Request("POST /api/homework/move", "classes.by_link:answer", "ordinary", only_on="site"),

    # Reports
    Request(f"GET {_CLASS}/report", "classes.reports:report", "ordinary"),
    Request(f"GET {_CLASS}/discussion", "classes.discussion:discussion", "ordinary"),
    Request(f"GET {_CLASS}/pupil/report", "classes.reports:own_report", only_on="server"),

    # The host
    Request("GET /api/server", "hosting:describe", is_prebuilt=True),
    Request("POST /api/server/network", "hosting:switch_network", only_on="server"),
    Request("GET /api/qr", "hosting:qr_code", media_type="image/svg+xml"),
    Request("POST /api/qr", "hosting:qr_code", media_type="image/svg+xml"),
    Request("GET /healthz", "hosting:health", only_on="server"),
)
# fmt: on
