"""The trail's challenges, solved by trying every line of play. They are small enough to need no engine."""

from collections import Counter
from itertools import product
from typing import Any

from .. import catalog
from ..core.challenges import Challenge
from ..core.dice import in_order
from ..core.errors import DandelionsError
from ..core.game import Game
from ..core.match import Match
from ..core.rules import Choice, End, Throw
from ..core.text import quoted
from ..language import msg

_ROUNDING = 1e-9


def challenges() -> dict[Game[Any], list[Challenge[Any]]]:
    """In the trail's order, which leaves other ways to play a game until last."""
    games = sorted(catalog.GAMES.values(), key=lambda game: game.variant_of is not None)
    return {game: list(game.challenges.CHALLENGES) for game in games if game.challenges}


def find(id: str) -> "Lookahead":
    for game, own in challenges().items():
        for challenge in own:
            if challenge.id == id:
                return Lookahead(game, challenge)
    raise DandelionsError(msg("the trail has no challenge {typed}", typed=quoted(id)))


class Lookahead:
    """Exact play within one challenge. Rivals play against its goal, and partners for it."""

    def __init__(self, game: Game[Any], challenge: Challenge[Any]) -> None:
        self.game, self.challenge = game, challenge
        start = self.begin()
        assert start.to_move is not None
        self.seat, self._start = start.to_move, start.state
        self._known: dict[Any, float] = {}

    def begin(self) -> Match:
        match = Match(self.game, self.challenge.options)
        for event in self.challenge.events.split():
            match.enter(event)
        return match

    def is_over(self, state: Any) -> bool:
        rules = self.game.rules
        if isinstance(rules.pending(state), End) or self.game.is_settled(state):
            return True
        if self.challenge.lasts == "move":
            return bool(state != self._start)
        return self.challenge.lasts == "turn" and rules.turn(state) != rules.turn(self._start)

    def mover(self, state: Any) -> int | None:
        """The seat to move, unless the challenge is over or waits for dice."""
        pending = self.game.rules.pending(state)
        return pending.seat if isinstance(pending, Choice) and not self.is_over(state) else None

    def best(self, state: Any) -> list[str]:
        """The mover's best moves."""
        pending, value = self.game.rules.pending(state), self.value(state)
        assert isinstance(pending, Choice)
        after = self.game.rules.after_move
        return [move for move in pending.moves if abs(self.value(after(state, move)) - value) < _ROUNDING]

    def defence(self, state: Any) -> str:
        return self.best(state)[0]

    natural = defence

    def value(self, state: Any) -> float:
        """The goal under best play, averaged over the dice."""
        if state not in self._known:
            self._known[state] = self._searched(state)
        return self._known[state]

    def _searched(self, state: Any) -> float:
        rules = self.game.rules
        pending = rules.pending(state)
        if isinstance(pending, End) or self.is_over(state):
            return float(self.challenge.goal(self._start, state))
        if isinstance(pending, Throw):
            return sum(chance * self.value(rules.after_roll(state, dice)) for dice, chance in _rolls(pending).items())
        pick = max if pending.seat == self.seat or self.game.is_cooperative else min
        return pick(self.value(rules.after_move(state, move)) for move in pending.moves)


def _rolls(throw: Throw) -> dict[str, float]:
    """Each roll as it is written, and its chance."""
    ways = Counter(in_order(dice, throw.faces) for dice in product(throw.faces, repeat=throw.count))
    return {dice: count / ways.total() for dice, count in ways.items()}
