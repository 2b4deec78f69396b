"""Requests for what an engine or a coach makes of a record, each answered within a bounded time.

`effort` is the share of its usual time that a search may take.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypedDict, TypeVar

from .. import catalog
from ..core.coach import Remark
from ..core.engine import Analysis, ranked, sharpest
from ..core.match import Match
from ..core.units import Unit
from ..language import Text
from ..study import hints
from ..study import review as reviews
from ..study.analysis import require_choice
from ..study.effort import searched
from .context import Context
from .shapes import RecordText

T = TypeVar("T")
POSITION_SECONDS = 1.0


class Continuation(TypedDict):
    move: str
    name: Text
    """The move as the viewer reads it."""
    line: list[str]
    """From the move to the end of the game."""
    text: Text
    """The line as the viewer reads it."""


class Values(TypedDict):
    """What every legal move in a position is worth."""

    labels: list[tuple[str, Text]]
    """Each move with its value, best first."""
    measure: Text
    """What the values count."""
    exact: bool
    best: list[str]
    sharpest: list[str]
    """The best moves that leave the fewest best replies."""
    replies: Mapping[str, tuple[int, int]]
    """For each move, how many of the replies to it are best, and how many replies there are."""
    lines: list[Continuation]
    """Best first."""
    move: str
    """The move that the coach advises."""
    advice: Remark
    why: Remark


class Outlook(TypedDict):
    overlay: Remark | None


class Hint(TypedDict):
    steps: Sequence[Remark]
    """A nudge, the move, and why."""


class GraphPoint(TypedDict):
    events: int
    outlook: Sequence[float]
    """What each seat could expect from best play, after the first `events` events."""
    labels: list[Text]
    exact: bool


class ReviewedMistake(TypedDict):
    event: int
    stage: Text
    seat: int
    is_biggest: bool
    """Whether it is this seat's biggest mistake, which a page shows first."""
    cost_in_words: Text
    why: Remark
    advice: Remark


class LuckAndSkill(TypedDict):
    """Where a seat's result came from."""

    seat: int
    labels: Mapping[str, Text]
    """Each part of the result, such as luck or skill, as a figure to show."""


class Review(TypedDict):
    """Where a game was won and lost.

    Its numbers come as text too, so that the browser and the terminal word them alike.
    """

    objective: str | None
    measure: Text
    exact: bool
    shared: bool
    """Whether there is a single value, which one seat raises and the other lowers."""
    graph: list[GraphPoint]
    mistakes: list[ReviewedMistake]
    positions: Mapping[str, Values]
    """The values before each mistake, by event. They come with the review, since a new search might differ."""
    splits: list[LuckAndSkill]
    summary: Sequence[Text]


async def ask_for_analysis(context: Context, record: RecordText) -> Values:
    """The value of every legal move, and why."""
    return await _searched(context, analysis, record, POSITION_SECONDS)


async def ask_for_hint(context: Context, record: RecordText) -> Hint:
    """A hint in steps: a nudge, the move, and why."""
    return await _searched(context, hint, record, hints.HINT_SECONDS)


async def ask_for_review(context: Context, record: RecordText) -> Review:
    """Where a game was won and lost."""
    return await _searched(context, review, record, reviews.REVIEW_SECONDS)


async def _searched(context: Context, search: Callable[[str, float], T], record: str, seconds: float) -> T:
    """Run a search without the players' names, so that equal games can share it. The reply is worded with the names."""
    anonymous, names = await context.runner("reading")(_without_names, record)
    found = await context.search(search, anonymous, seconds)
    context.viewer = context.viewer._replace(names=names)
    return found


def _without_names(record: str) -> tuple[str, tuple[Text, ...]]:
    """The record without its names, title and date, and what the original calls each seat."""
    match = catalog.loads(record)
    names = tuple(player.name for player in match.labels)
    match.names, match.title, match.date = [], "", ""
    return match.record(), names


def analysis(record: str, effort: float) -> Values:
    match = catalog.loads(record)
    require_choice(match)
    lines = len(match.legal_moves)
    found = searched(match, match.state, effort * POSITION_SECONDS, punctual=True, lines=lines, as_analyse=True)
    return _valued(match, match.state, found, hints.recommended(match.game, match.state, found))


def _valued(match: Match, state: object, found: Analysis, move: str) -> Values:
    unit, coach = match.game.unit_of(found.objective), hints.coach_of(match.game)
    return {
        "best": found.best,
        "exact": found.exact,
        "measure": unit.value,
        "labels": [(move, unit.figure_or_range(found.values[move], found.rough_from)) for move in ranked(found)],
        "move": move,
        "sharpest": sharpest(found),
        "replies": found.replies,
        "lines": [
            {"move": move, "name": match.game.notation(move), "line": line, "text": match.game.notation(*line)}
            for move in ranked(found)
            if (line := found.lines.get(move))
        ],
        "advice": coach.advice(state, move),
        "why": coach.why(state, move, found, match.labels),
    }


def outlook(record: RecordText) -> Outlook:
    """What the coach can mark on the board without the engine, if anything."""
    match = catalog.loads(record)
    remark = None if match.over else hints.coach_of(match.game).outlook(match.state, match.labels)
    return {"overlay": remark}


def hint(record: str, effort: float) -> Hint:
    return {"steps": hints.hint(catalog.loads(record), seconds=effort * hints.HINT_SECONDS, punctual=True).steps}


def review(record: str, effort: float) -> Review:
    match = catalog.loads(record)
    found = reviews.review(match, seconds=effort * reviews.REVIEW_SECONDS, punctual=True)
    unit = match.game.unit_of(found.objective or "")
    return {
        "objective": found.objective,
        "measure": found.measure,
        "exact": found.exact,
        "summary": found.summary,
        "mistakes": list(map(_mistake, found.mistakes)),
        "shared": unit.is_shared,
        "positions": {
            str(made.event): _valued(match, match.steps[made.event].state, made.analysis, made.better)
            for made in found.mistakes
        },
        "graph": [
            {
                "events": point.events,
                "outlook": point.outlook,
                "exact": point.exact,
                "labels": point.figures(unit),
            }
            for point in found.graph
        ],
        "splits": [{"seat": split.seat, "labels": _split_labels(split, unit)} for split in found.splits],
    }


def _mistake(made: reviews.Mistake) -> ReviewedMistake:
    return {
        "event": made.event,
        "stage": made.stage,
        "seat": made.seat,
        "is_biggest": made.is_biggest,
        "cost_in_words": made.cost_in_words,
        "why": made.why,
        "advice": made.advice,
    }


def _split_labels(split: reviews.Split, unit: Unit) -> dict[str, Text]:
    changes = {part: unit.signed(getattr(split, part)) for part in ("luck", "skill", "others", "unclear")}
    return {"start": unit.figure(split.start), **changes, "result": unit.figure(split.result)}
