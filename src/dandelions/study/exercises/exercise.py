"""What every exercise supplies, and how a move in any of them is judged."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeAlias

from ...core.errors import DandelionsError
from ...core.match import Match
from ...core.puzzles import Difficulty, Figures, Question
from ...language import Text, msg, paragraph
from ..review.decisions import Decision

Verdict: TypeAlias = Literal["right", "wrong", "solved"]
"""After a `right` move the solver has more to do."""


class Solution(NamedTuple):
    """A right move, what it achieves, and figures that compare it with the move that was made."""

    move: str
    text: Text
    tables: Sequence[Figures]


class Exercise(Protocol):
    """A position with a goal. The solver is the seat to move at the `start`, and meets replies that never err."""

    name: str
    start: Match
    title: Text | None
    has_own_goal: bool
    """Whether the goal differs from playing the game well, so that the game's coach cannot help with it."""
    searches: ClassVar[bool]
    """Whether posing it or judging a move may take an engine's search, and so must wait in a queue."""

    def __init__(self, key: str, seconds: float | None, /) -> None:
        """`seconds` limits the search of each position."""

    def checked_difficulty(self) -> Difficulty | None:
        """How hard it is, if that is known. Raises a DandelionsError if it is not fit to be set."""

    def question(self, state: Any, /) -> Question: ...

    def mover(self, state: Any, /) -> int | None:
        """The seat to move, or None if the exercise is over or dice are due."""

    def best(self, state: Any, /) -> list[str]:
        """The moves that keep the goal."""

    def reply(self, state: Any, /) -> str:
        """The move to play for whichever seat is to move. The same position always gets the same one."""

    def is_played_out(self, state: Any, /) -> bool:
        """Whether the move that led here is shown on the board and replied to. If not, it is the solver's last."""

    def comment(self, state: Any, move: str, end: Match, /) -> Text:
        """Words on a move, once play has run on to `end`. For a wrong move, they must not name a right one."""

    def solution(self, state: Any, move: str, /) -> Solution | None:
        """What to reveal after a move. With None, a wrong move can be tried again."""

    def decision(self, match: Match, events: int, /) -> Decision | None:
        """The move made after so many events, as a report counts it. None if no move there could be wrong."""


class Judgement(NamedTuple):
    """`line` has the match after the move and after each reply, if it is played out. `end` is where play stopped.

    `best` is a right move to point at, in an exercise that is not played out.
    """

    move: str
    verdict: Verdict
    text: Text
    line: list[Match]
    end: Match
    best: str | None
    tables: Sequence[Figures]


def after(start: Match, events: Sequence[str]) -> Match:
    """A copy of a match, with these events added."""
    match = start.copy()
    for event in events:
        match.enter(event)
    return match


def position(exercise: Exercise, played: Sequence[str] = ()) -> Match:
    """The match after these events, which must leave the solver to move."""
    match = after(exercise.start, played)
    if exercise.mover(match.state) != exercise.start.to_move or match.over:
        raise DandelionsError(msg("after these moves, the exercise has no move for you to make"))
    return match


def judge(
    exercise: Exercise, match: Match, move: str, *, keeps_secret: bool = False, replies: Sequence[str] = ()
) -> Judgement:
    """Judge the solver's move in `match`, which is left as it is.

    A right move is replied to until the solver's next turn, and a wrong one is refuted to the end. With
    `keeps_secret`, a wrong move reveals no solution, and its refutation also stops at the solver's next turn: the
    rest holds the solver's own best moves, which are often the answer in another order.

    `replies` are those that the move met on another device, whose release may choose differently among equal moves.
    Each is played only if it is as good as the exercise's own.
    """
    state, seat, end = match.state, match.to_move, match.copy()
    end.play(move, roll=False)
    move = end.history[-1]
    if move not in match.legal_moves:
        raise DandelionsError(msg("an exercise cannot be resigned"))
    is_right = move in exercise.best(state)
    line = [end] if exercise.is_played_out(end.state) else []
    while line and (mover := exercise.mover(end.state)) is not None:
        if mover == seat and (is_right or keeps_secret):
            break
        met = [reply for reply in replies[len(line) - 1 : len(line)] if reply in exercise.best(end.state)]
        line.append(end := end.copy())
        end.play(met[0] if met else exercise.reply(end.state), roll=False)
    goes_on = bool(line) and exercise.mover(end.state) == seat
    verdict: Verdict = "wrong" if not is_right else "right" if goes_on else "solved"
    text, best = exercise.comment(state, move, end), move if is_right and not line else None
    solution = exercise.solution(state, move) if is_right or not keeps_secret else None
    if solution and not is_right:
        text, best = paragraph(text, solution.text), solution.move
    return Judgement(move, verdict, text, line, end, best, solution.tables if solution else [])
