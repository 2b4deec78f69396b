"""Where a data set's positions come from: games that the engine's values steer, and a search of all the rest."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Set
from itertools import combinations_with_replacement
from typing import TypeAlias

from ...core import dice
from ...core.engine import Analysis
from ...core.events import ROLL
from ...core.match import Match
from ...core.rules import Throw
from .rows import Labeller, Row, key_of

_Winners: TypeAlias = tuple[int, ...]

_RANDOM_MOVES = 0.15
"""The chance that any move is random. The other moves are best, apart from blunders."""
_BLUNDER_RATES = (0, 0.5, 1, 1, 1)
"""Each game picks one of these, as the chance that a seat which is expected to win plays its worst move."""
_OPENING_SHARE = 1 / 4
_DRAWS_PER_BRANCH = 60
_MOST_BRANCHES = 12
_MOST_REPLAYS = 8


def draw(labeller: Labeller, seed: int, number: int) -> list[Row]:
    """The distinct positions of one opening and of the games that branch from it. `number` counts the draws, from 0.

    Openings are the fewest positions and the slowest to solve. So the early draws play one game from each opening,
    and later draws, which would more often repeat an opening, play more.
    """
    chance = random.Random(f"{seed:x} {number}")
    games, opening = _Games(labeller, chance), labeller.opening
    opening_moves = math.ceil(_OPENING_SHARE * opening.game.encoding.most_moves(opening.options))
    trunk, _ = games.play(opening, chance.choice(_BLUNDER_RATES), opening_moves)
    for _ in range(min(1 + number // _DRAWS_PER_BRANCH, _MOST_BRANCHES)):
        branch, firsts = games.play(trunk, chance.choice(_BLUNDER_RATES))
        # If the expected winner changed, careful play from where the rarer result began evens out the results.
        rarest = min(firsts, key=games.results.__getitem__, default=())
        for _ in range(_MOST_REPLAYS if len(firsts) > 1 else 0):
            if 2 * games.results[rarest] < max(games.results.values()):
                games.play(branch.copy(0, events=firsts[rarest]), blunder_rate=0)
    # A set usually ends in the middle of a draw. Shuffling keeps that from favouring the start of the game.
    return chance.sample(list(games.rows.values()), len(games.rows))


class _Games:
    """Plays games, and keeps a row for each distinct position. `results` counts those by their expected winners."""

    def __init__(self, labeller: Labeller, chance: random.Random) -> None:
        self._labeller, self._chance = labeller, chance
        self.rows: dict[bytes, Row] = {}
        self.results: Counter[_Winners] = Counter()

    def play(self, start: Match, blunder_rate: float, moves: float = math.inf) -> tuple[Match, dict[_Winners, int]]:
        """Play on from `start` with fresh dice, for at most `moves` moves or until none can change the score.

        Returns the new match, and for each expected result the number of events after which it first appeared.
        """
        match, firsts = start.copy(self._chance.getrandbits(64)), dict[_Winners, int]()
        match.roll()
        while moves > 0 and not match.over and not match.game.is_settled(match.state):
            key, analysis, winners = self._labeller.label(match.state)
            if winners not in firsts:
                firsts[winners] = len(match.steps)
            if key not in self.rows:
                self.rows[key] = self._labeller.row(match)
                self.results[winners] += 1
            match.enter(self._move(analysis, blunder_rate if match.to_move in winners else 0))
            match.roll()
            moves -= 1
        return match, firsts

    def _move(self, analysis: Analysis, blunder_rate: float) -> str:
        chance, losses = self._chance, analysis.losses
        if chance.random() < _RANDOM_MOVES:
            return chance.choice(list(losses))
        wanted = max(losses.values()) if chance.random() < blunder_rate else 0
        return chance.choice([move for move, loss in losses.items() if loss == wanted])


def unseen(opening: Match, seen: Set[bytes], seed: int) -> Iterator[Match]:
    """Every position with a move to make whose key is not in `seen`, once each, by a depth-first search."""
    game, chance = opening.game, random.Random(f"{seed:x}")
    waiting = {key_of(game, opening.state): opening}
    reached = set(waiting)
    while waiting:
        key, match = waiting.popitem()
        if match.to_move is not None and key not in seen:
            yield match
        events = _events(match)
        for event in chance.sample(events, len(events)):
            after = match.copy(0)
            after.enter(event)
            if (key := key_of(game, after.state)) not in reached:
                reached.add(key)
                waiting[key] = after


def _events(match: Match) -> list[str]:
    """Every move or roll that can come next."""
    throw = match.pending
    if not isinstance(throw, Throw):
        return match.legal_moves
    rolls = combinations_with_replacement(dict.fromkeys(throw.faces), throw.count)
    return [ROLL + dice.joined(roll, throw.faces) for roll in rolls]
