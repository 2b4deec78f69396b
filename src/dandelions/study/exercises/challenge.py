"""A challenge of the trail, as an exercise. Its key is its id. It is small enough to solve by trying every line."""

from typing import Any, ClassVar, cast

from ...core.dice import chances_of
from ...core.match import Match
from ...core.puzzles import Question
from ...core.rules import Choice, End, Throw
from ...language import Text, msg
from .. import trail
from ..review.decisions import Decision, digest
from .exercise import after

_ROUNDING = 1e-9
_LOSS = 0.25
"""The loss that a report gives a wrong move in a challenge. Goals have no unit, so it weighs as much as one square."""


def challenge_name(id: str) -> str:
    return f"trail:{id}"


class ChallengeExercise:
    """Opponents play against the challenge's goal, and partners play for it."""

    has_own_goal = True
    searches: ClassVar[bool] = False

    def __init__(self, id: str, _budget: object = None) -> None:
        self._game, self._challenge = trail.find(id)
        self.name = challenge_name(id)
        self.title: Text | None = self._challenge.title
        self.start = after(Match(self._game, self._challenge.options), self._challenge.events.split())
        self._known: dict[Any, float] = {}

    def checked_difficulty(self) -> None:
        """Challenges are not rated."""

    def question(self, state: Any) -> Question:
        return Question(self._challenge.task, "", self._challenge.idea)

    def mover(self, state: Any) -> int | None:
        pending = self._game.rules.pending(state)
        return pending.seat if isinstance(pending, Choice) and not self._is_over(state) else None

    def best(self, state: Any) -> list[str]:
        rules, value = self._game.rules, self.value(state)
        moves = cast(Choice, rules.pending(state)).moves
        return [move for move in moves if abs(self.value(rules.after_move(state, move)) - value) < _ROUNDING]

    def reply(self, state: Any) -> str:
        return self.best(state)[0]

    def is_played_out(self, state: Any) -> bool:
        """Play stops before any roll that bears on the goal, because a lucky roll would make a poor
        choice look good.
        """
        return self._is_over(state) or not isinstance(self._game.rules.pending(state), Throw)

    def comment(self, state: Any, move: str, end: Match) -> Text:
        if self.is_played_out(end.state):
            return end.status_text if end.over and self._challenge.lasts == "game" else ""
        is_right = move in self.best(state)
        return msg("That gives you the best chance.") if is_right else msg("Another move has a better chance.")

    def solution(self, state: Any, move: str) -> None:
        """Nothing is revealed, since a challenge can always be tried again."""

    def decision(self, match: Match, events: int) -> Decision | None:
        (state, seat, move), id = match.steps[events], self._challenge.id
        best = self.best(state)
        if len(best) == len(match.copy(events=events).legal_moves):
            return None
        mistake = (0.0, None) if move in best else (_LOSS, id)
        return Decision(digest(id, state), events, seat, move, *mistake)

    def value(self, state: Any) -> float:
        """The expected value of the challenge's goal under best play."""
        if state not in self._known:
            self._known[state] = self._searched(state)
        return self._known[state]

    def _searched(self, state: Any) -> float:
        rules = self._game.rules
        pending = rules.pending(state)
        if isinstance(pending, End) or self._is_over(state):
            return float(self._challenge.goal(self.start.state, state))
        if isinstance(pending, Throw):
            return sum(
                chance * self.value(rules.after_roll(state, dice)) for dice, chance in chances_of(pending).items()
            )
        pick = max if pending.seat == self.start.to_move or self._game.is_cooperative else min
        return pick(self.value(rules.after_move(state, move)) for move in pending.moves)

    def _is_over(self, state: Any) -> bool:
        rules, lasts, start = self._game.rules, self._challenge.lasts, self.start.state
        if isinstance(rules.pending(state), End) or self._game.is_settled(state):
            return True
        return bool(state != start) if lasts == "move" else lasts == "turn" and rules.turn(state) != rules.turn(start)
