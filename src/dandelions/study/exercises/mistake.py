"""A mistake from a real game, as an exercise: find a better move.

Its key is `TURN:RECORD`. The record ends with the mistake. `TURN` counts through the ways in which the game's board can
be turned or mirrored, and 0 leaves it as it was played.
"""

import re
from functools import lru_cache
from typing import Any, ClassVar

from ...core.engine import Analysis
from ...core.errors import DandelionsError
from ...core.game import POSITION
from ...core.match import Match
from ...core.puzzles import Question
from ...language import Text, msg, paragraph
from ..effort import searched
from ..hints import coach_of
from ..review import REVIEW_SECONDS
from ..review.course import is_mistake
from ..review.decisions import Decision, decision_at
from .exercise import after
from .puzzle import anonymous

_FIRST_LOOK_SECONDS = 1.0
"""The same as a hint's, so that the coach and the exercise agree."""
_CACHED = 32


def mistake_name(record: str, turn: int = 0) -> str:
    return f"mistake:{turn}:{record}"


def turned(match: Match, turn: int) -> Match:
    """The same game on a turned or mirrored board. Only turn 0 is the game itself, if there is any other way."""
    others = [] if POSITION in match.options else match.game.turnings(match.options)
    if not turn or not others:
        return match
    way = others[(turn - 1) % len(others)]
    return after(Match(match.game, match.options), [way.get(event, event) for event in match.history])


class MistakeExercise:
    """It is answered by one move. Where the values are estimates, every move within their noise is right."""

    title: Text | None = None
    has_own_goal = False
    searches: ClassVar[bool] = True

    def __init__(self, key: str, seconds: float | None = None) -> None:
        parts = re.fullmatch(r"([0-9]{1,6}):(.*)", key, re.DOTALL)
        if not parts:
            raise DandelionsError(msg("a mistake is named by a number, a colon and a record"))
        played = anonymous(parts[2])
        self.name = mistake_name(played.record(), int(parts[1]))
        self._played = turned(played, int(parts[1]))
        self.start = self._played.copy(events=max(len(played.steps) - 1, 0))
        if not played.steps or self._played.history[-1] not in self.start.legal_moves:
            raise DandelionsError(msg("the record of a mistake must end with a move"))
        self.move = self._played.history[-1]

    @property
    def analysis(self) -> Analysis:
        return _analysis(self._played.record())

    def checked_difficulty(self) -> None:
        """Mistakes are not rated. Searching now means that the solver's move is judged at once."""
        self.best(self.start.state)

    def question(self, state: Any) -> Question:
        caution = (
            "" if self.analysis.exact else msg("The values here are estimates, so any move that comes close is right.")
        )
        return Question(msg("Find a better move."), self._played.narration(self._played.steps[-1]), caution)

    def mover(self, state: Any) -> int | None:
        return self.start.to_move if state == self.start.state else None

    def best(self, state: Any) -> list[str]:
        analysis, losses = self.analysis, self.analysis.losses
        if not analysis.exact and not analysis.noise and losses[self.move]:
            # Nobody knows how far these estimates can be trusted, so any move that looks like an improvement will do.
            return [move for move in losses if losses[move] < losses[self.move]]
        return [move for move in losses if not is_mistake(analysis, move)]

    def reply(self, state: Any) -> str:
        return self.analysis.best[0]

    def is_played_out(self, state: Any) -> bool:
        return False

    def comment(self, state: Any, move: str, end: Match) -> Text:
        analysis, game, is_same = self.analysis, self.start.game, move == self.move
        if move in self.best(state):
            second_thoughts = msg("On a closer look, the move that was played is good enough.") if is_same else None
            return paragraph(second_thoughts, coach_of(game).why(state, move, analysis, self.start.labels).text)
        amount = game.unit_of(analysis.objective).amount(analysis.losses[move])
        cost = amount if analysis.exact else msg("an estimated {amount}", amount=amount)
        again = msg("That is the same move again.") if is_same else None
        return paragraph(again, msg("Against best play, it costs {cost}.", cost=cost))

    def solution(self, state: Any, move: str) -> None:
        """Nothing is revealed, so a wrong move can be tried again."""

    def decision(self, match: Match, events: int) -> Decision | None:
        return decision_at(match, events, self.analysis)


@lru_cache(maxsize=_CACHED)
def _analysis(record: str) -> Analysis:
    """The position before the record's last move. If a first look leaves doubt, it gets a whole review's effort."""
    match = anonymous(record)
    state, _, move = match.steps[-1]
    found = searched(match, state, _FIRST_LOOK_SECONDS)
    if found.exact or (found.noise and is_mistake(found, move)):
        return found
    return searched(match, state, REVIEW_SECONDS)
