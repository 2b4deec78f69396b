"""A homework's tasks on the board: checking them, posing them and judging moves. Each of these may search.

Until a task is solved, nothing that is returned for a pupil tells its answer.
"""

from collections.abc import Sequence

from .. import catalog
from ..classes.homework import Answer, Task, Work
from ..core.match import Match
from ..core.showing import Json
from ..study import trail as challenges
from ..study.puzzles.solver import Solver
from ..study.review.decisions import Decision, decision_at, digest
from . import attempts, trail
from .frames import frame

_QUESTION = ("record", "goal", "situation", "reminder")
_CHALLENGE_LOSS = 0.25
"""A challenge's goal has no unit, so a wrong move there weighs what one square does."""


def puzzle_task(record: str) -> Task:
    """Raises a DandelionsError that says why a position can be no puzzle."""
    match = position(record)
    return Task(match.game.name, match.record(), difficulty=attempts.opened(match.record())["difficulty"])


def challenge_task(id: str) -> Task:
    match = challenges.find(id).begin()
    return Task(match.game.name, match.record(), id)


def position(record: str, played: Sequence[str] = ()) -> Match:
    """The match after some more events, without anybody's name."""
    match = catalog.loads(record)
    match.names, match.title, match.date = [], "", ""
    for event in played:
        match.enter(event)
    return match


def posed(task: Task, played: Sequence[str]) -> Json:
    match = position(task.record, played)
    if task.challenge:
        asked = trail.question_at(match, challenges.find(task.challenge), [])
    else:
        asked = attempts.question_at(match, Solver(match.game, attempts.MOVE_SECONDS))
    return {**_without_hint(asked), "frame": frame(match)}


def judged(task: Task, work: Work, move: str) -> tuple[Answer, Json, int | None]:
    """What to store, the judgement to send, and the solver's seat."""
    match = position(task.record, work.played)
    events, seat = len(match.steps), match.to_move
    judgement, decision = _on_the_trail(match, task.challenge, move) if task.challenge else _in_a_puzzle(match, move)
    verdict, played = judgement["verdict"], tuple(match.history[events:])
    if verdict == "wrong":
        # The rest of a refutation has the solver's own best moves, which are often the answer in another order.
        line = judgement["line"]
        shown = next((at for at, after in enumerate(line, 1) if after["to_move"] == seat), len(line))
        is_about_the_end = task.challenge and shown < len(line)
        judgement |= {"line": line[:shown], "best": None, "tables": [], **({"text": ""} if is_about_the_end else {})}
    judgement["next"] = judgement["next"] and _without_hint(judgement["next"])
    return Answer(played[0], verdict, () if verdict == "wrong" else played, decision), judgement, seat


def _in_a_puzzle(match: Match, move: str) -> tuple[Json, Decision | None]:
    events, state, solver = len(match.steps), match.state, Solver(match.game, attempts.MOVE_SECONDS)
    judgement, analysis = attempts.verdict_on(match, solver, move), solver.analyse(state)
    if judgement["verdict"] == "wrong":
        judgement["text"] = solver.questions.outcome(state, match.history[events], analysis)
    return judgement, decision_at(match, events, analysis)


def _on_the_trail(match: Match, id: str, move: str) -> tuple[Json, Decision | None]:
    events, state, solver = len(match.steps), match.state, challenges.find(id)
    could_go_wrong = len(solver.best(state)) < len(match.legal_moves)
    judgement = trail.verdict_on(match, solver, move, [])
    mistake = (_CHALLENGE_LOSS, id) if judgement["verdict"] == "wrong" else (0.0, None)
    decision = Decision(digest(id, state), events, solver.seat, match.history[events], *mistake)
    return judgement, decision if could_go_wrong else None


def _without_hint(asked: Json) -> Json:
    return {field: asked[field] for field in _QUESTION}
