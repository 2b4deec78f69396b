"""Games that set garden's estimates beside what then happened, for fitting and testing the calibration.

A game opens with a random number of `casual` moves, so that its positions are as uneven as people's. From then on every
seat plays strongly. The last casual move and the strong moves are estimated just as `analyse` estimates them, at
several efforts. `analyse` gives each move a tree of its own, so only the tree of the move that was played is grown.

Most of a game's result is luck. The luck of each later roll is estimated and subtracted from the result. That luck
averages zero however poor the estimate is, so subtracting it narrows the intervals without moving the means.
"""

import json
import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from threading import Event
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import dandelions
from dandelions.core.engine import Limits
from dandelions.core.events import is_roll
from dandelions.games.garden import rules
from dandelions.games.garden.engine.analysis import tries_to_solve
from dandelions.games.garden.engine.calibration import Calibration, Fit
from dandelions.games.garden.engine.levels import END_IN_SIGHT, master
from dandelions.games.garden.engine.tree import Tree
from dandelions.games.garden.engine.turns import moves_left, moves_of
from dandelions.games.garden.rules import DICE, FACES, Garden

EFFORTS = {"tiny": 2000, "quick": 15_000, "review": 120_000, "hint": 600_000, "analyse": 3_000_000}
"""The nodes for a whole position. The last three are about what a review, a hint and `dandelions analyse` spend."""

_ESTIMATED = {
    ("roaming", 2): (1, 1, 1, 1 / 4, 1 / 60),
    ("roaming", 3): (1, 1, 1 / 2, 1 / 8, 1 / 120),
}
"""The fraction of moves that are estimated at each effort. Moves of one game share a result, so more games tell more
than more moves do.
"""
_USUALLY_ESTIMATED = (1, 1, 1 / 5, 1 / 25, 1 / 400)
_PLAYING_NODES = {("roaming", 2): (25_000, 100_000), ("roaming", 3): (300, 45_000)}
"""The nodes for a strong move, before and after the end is in sight."""
_USUAL_PLAYING_NODES = (1000, 1000)
_OTHER_ROLLS = 32
"""A roll's luck is measured against this many other rolls."""


class Trial(NamedTuple):
    """The search's uncalibrated `outlook` after one move, and the `result`: each seat's share of the win, less luck.

    `nodes` is the size of the move's tree, and `effort` is a key of EFFORTS.
    """

    mover: int
    left: int
    effort: str
    nodes: int
    outlook: tuple[float, ...]
    result: tuple[float, ...]

    def shown(self, fit: Fit) -> tuple[float, ...]:
        """The chances that `analyse` would show for the move, if it used this fit."""
        return Calibration(fit, len(self.outlook), self.mover, self.left, self.nodes).outlook(self.outlook)


def games(rule_set: str, players: int, seeds: Iterable[int], folder: Path | None = None) -> Iterator[list[Trial]]:
    """Yield each game's trials. With a `folder`, games are saved there, and those already there are not replayed."""
    for seed in seeds:
        file = folder and folder / f"{rule_set}-{players}-{seed}.json"
        if file and file.exists():
            yield [Trial(*trial) for trial in json.loads(file.read_text(encoding="utf-8"))]
            continue
        trials = _trials(rule_set, players, seed)
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(trials), encoding="utf-8")
        yield trials


def strong_move(garden: Garden, nodes: tuple[int, int], seed: int) -> str:
    """The move of master's search, given its nodes before and after the end is in sight."""
    appeal = master(garden, nodes[moves_left(garden) <= END_IN_SIGHT], seed, Event()).appeal
    return max(appeal, key=appeal.__getitem__)


def _trials(rule_set: str, players: int, seed: int) -> list[Trial]:
    setup, chance = (rule_set, players), random.Random(seed)
    last_casual = chance.randint(12 if rule_set == "roaming" else 8, DICE * players)
    match = dandelions.new("garden", rules=rule_set, players=players, seed=seed)
    while not match.over:
        if moves_left(match.state) >= last_casual:
            match.play(dandelions.choose(match, "casual", seed))
        else:
            match.play(strong_move(match.state, _PLAYING_NODES.get(setup, _USUAL_PLAYING_NODES), seed))
    # Go backwards, so that `result` has lost the luck of the later rolls and of no others.
    trials, result = [], np.array(match.payoffs)
    for step, event in reversed(list(zip(match.steps, match.history, strict=True))):
        garden = step.state
        if moves_left(garden) > last_casual or (is_roll(event) and not garden.moves_made):
            break
        if is_roll(event):
            result -= _luck(garden, event.partition("=")[2], chance)
            continue
        for effort, nodes, outlook in _estimates(garden, event, chance.random()):
            trials.append(Trial(garden.mover, moves_left(garden), effort, nodes, outlook, tuple(result.tolist())))
    return trials


def _estimates(garden: Garden, move: str, draw: float) -> Iterator[tuple[str, int, tuple[float, ...]]]:
    """Yield the effort, the move's nodes and its outlook, for each effort whose fraction is above `draw`."""
    fractions = _ESTIMATED.get((garden.rules, garden.players), _USUALLY_ESTIMATED)
    goals = {
        effort: nodes // len(moves_of(garden))
        for (effort, nodes), fraction in zip(EFFORTS.items(), fractions, strict=True)
        if draw < fraction and not tries_to_solve(garden, Limits(nodes=nodes))
    }
    tree = Tree(garden, [move], 0, max(goals.values(), default=0))
    for effort, goal in goals.items():
        tree.grow(goal)
        yield effort, min(goal, tree.nodes), tree.outlooks()[move]


def _luck(garden: Garden, dice: str, chance: random.Random) -> NDArray[np.float64]:
    """How much better each seat stands after these dice than after an average roll."""
    others = ["".join(sorted(chance.choices(FACES, k=len(dice)))) for _ in range(_OTHER_ROLLS)]
    actual, *imagined = (_glance(rules.after_roll(garden, roll)) for roll in (dice, *others))
    return np.asarray(np.subtract(actual, np.mean(imagined, axis=0)))


def _glance(garden: Garden) -> tuple[float, ...]:
    nodes = 300 if garden.rules == "roaming" else 1
    tree = Tree(garden, moves_of(garden), 0, nodes)
    tree.grow(nodes)
    return max(tree.outlooks().values(), key=lambda outlook: outlook[garden.mover])
