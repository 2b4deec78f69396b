"""A plain Monte Carlo tree search (UCT with random playouts). It needs only a game's rules, so it can play any game."""

import math
import random
import time
from collections.abc import Callable, Mapping, Sequence
from threading import Event
from typing import Any

from ..core.dice import in_order
from ..core.engine import MASTER, Analysis, Limits, Opinion, losses_of
from ..core.game import Game
from ..core.rules import Choice, End, Throw

MASTER_EVENTS = 25_600
"""How many moves and rolls level 10 tries out. Each level below it has half as many."""

_EXPLORATION = 0.7
_NODES_PER_EVENT = 25
"""One event simulated in plain Python takes about as long as this many nodes at a game's default pace."""
_UNLIMITED_EVENTS = 20 * MASTER_EVENTS


class _Branch:
    """A move, with the payoffs of the games that went through it, summed for each seat."""

    def __init__(self, seats: int) -> None:
        self.games, self.payoffs = 0, [0.0] * seats

    def promise(self, seat: int, log_games: float) -> float:
        return self.payoffs[seat] / self.games + _EXPLORATION * math.sqrt(log_games / self.games)


class Tree:
    """The search tree, which grows by one position with each playout.

    Rolls are drawn afresh in every playout, and equal positions share one entry.
    """

    def __init__(self, game: Game[Any], state: object, seed: int) -> None:
        self._game, self._root, self._chance = game, state, random.Random(seed)
        self._seats = len(game.words.roles(state))
        self._positions: dict[object, dict[str, _Branch]] = {}
        self.events = 0
        self._play()

    @property
    def branches(self) -> Mapping[str, _Branch]:
        return self._positions[self._root]

    def grow(self, is_done: Callable[["Tree"], bool]) -> "Tree":
        while not is_done(self):
            self._play()
        return self

    def opinion(self) -> Opinion:
        """An opinion that prefers the most visited move, and breaks ties by mean payoff."""
        choice = self._game.rules.pending(self._root)
        assert isinstance(choice, Choice)
        tried = ((move, branch) for move, branch in self.branches.items() if branch.games)
        return Opinion({move: one.games + one.payoffs[choice.seat] / (one.games + 1) for move, one in tried})

    def _play(self) -> None:
        rules, state, is_in_tree = self._game.rules, self._root, True
        path: list[_Branch] = []
        while not isinstance(pending := rules.pending(state), End):
            self.events += 1
            if isinstance(pending, Throw):
                dice = self._chance.choices(pending.faces, k=pending.count)
                state = rules.after_roll(state, in_order(dice, pending.faces))
                continue
            if is_in_tree:
                if state not in self._positions:
                    self._positions[state] = {move: _Branch(self._seats) for move in pending.moves}
                move = self._most_promising(self._positions[state], pending.seat)
                path.append(self._positions[state][move])
                is_in_tree = path[-1].games > 0
            else:
                move = self._chance.choice(pending.moves)
            state = rules.after_move(state, move)
        payoffs = self._game.payoffs(pending, self._seats)
        for branch in path:
            branch.games += 1
            branch.payoffs = [total + payoff for total, payoff in zip(branch.payoffs, payoffs, strict=True)]

    def _most_promising(self, branches: Mapping[str, _Branch], seat: int) -> str:
        if untried := [move for move, branch in branches.items() if not branch.games]:
            return self._chance.choice(untried)
        log_games = math.log(sum(branch.games for branch in branches.values()))
        return max(branches, key=lambda move: branches[move].promise(seat, log_games))


class TreeEngine:
    """The engine of a game that has none of its own. It only ever estimates."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game

    @property
    def BASELINES(self) -> Mapping[str, Callable[[Any, int], Opinion]]:
        return {}

    def warm_up(self) -> None:
        """There is nothing to compile."""

    def analyse(self, state: object, limits: Limits, /) -> Analysis:
        limits.require_objective("win")
        start, choice = time.monotonic(), self._game.rules.pending(state)
        assert isinstance(choice, Choice)
        events = _UNLIMITED_EVENTS if limits.nodes is None else limits.nodes / _NODES_PER_EVENT
        deadline = math.inf if limits.seconds is None else start + limits.seconds
        tree = Tree(self._game, state, limits.seed)
        tree.grow(lambda tree: all(branch.games for branch in tree.branches.values()))
        tree.grow(lambda tree: tree.events >= events or limits.stop.is_set() or time.monotonic() >= deadline)
        outlooks = {move: _means(branch.payoffs, branch.games) for move, branch in tree.branches.items()}
        values = {move: outlook[choice.seat] for move, outlook in outlooks.items()}
        noise = 1 / math.sqrt(min(branch.games for branch in tree.branches.values()))
        seconds, nodes = time.monotonic() - start, tree.events * _NODES_PER_EVENT
        return Analysis(values, losses_of(values), False, "win", seconds, nodes, outlooks, noise)

    def opinion(self, state: object, level: int, seed: int, stop: Event, /) -> Opinion:
        events = MASTER_EVENTS >> (MASTER - level)
        return Tree(self._game, state, seed).grow(lambda tree: tree.events >= events or stop.is_set()).opinion()


def _means(totals: Sequence[float], games: int) -> tuple[float, ...]:
    return tuple(total / games for total in totals)
