"""How far garden's estimates overstate a move's loss, beside the `noise` that they admit to.

    python benchmarks/garden_noise.py

Endgames are checked against their exact values. Earlier positions are checked against a search with another
seed and six times the playouts. It takes about two minutes of one core, and every run prints the same.
"""

import random
from collections.abc import Iterator, Mapping

import numpy as np

import dandelions
from dandelions.core.engine import Limits, losses_of
from dandelions.games.garden import engine
from dandelions.games.garden.engine.endgame import reach
from dandelions.games.garden.engine.noise import noise
from dandelions.games.garden.engine.tree import Branch
from dandelions.games.garden.engine.turns import moves_left, moves_of
from dandelions.games.garden.rules import TRACKS, Garden

GAMES = 25
PLAYOUTS = (32, 250, 2000, 8000)
SOLVING_NODES = 100_000


def estimates(garden: Garden, seed: int, stages: tuple[int, ...]) -> Iterator[dict[str, float]]:
    """Every move's loss, after each of some numbers of playouts."""
    branches = [Branch(garden, move, seed, stages[-1]) for move in moves_of(garden)]
    for playouts in stages:
        for branch in branches:
            branch.grow(playouts - branch.playouts)
        yield losses_of({branch.move: branch.outlook[garden.mover] for branch in branches})


def judged(rules: str, players: int, seed: int) -> Iterator[tuple[Garden, Mapping[str, float]]]:
    """An early position and two late ones from a game, each with its moves' true losses."""
    match, positions = dandelions.new("garden", rules=rules, players=players, seed=seed), {}
    while not match.over:
        positions[moves_left(match.state)] = match.state
        match.play(dandelions.choose(match, "strong", seed))
    solvable = reach(positions[1], 10 * SOLVING_NODES)
    early = positions[random.Random(seed).randint(solvable + 1, len(positions))]
    yield early, next(estimates(early, -1, (6 * PLAYOUTS[-1],)))
    for left in (solvable, solvable - 1):
        if (analysis := engine.analyse(positions[left], Limits(nodes=SOLVING_NODES))).exact:
            yield positions[left], analysis.losses


def report(rules: str, players: int) -> None:
    excess: dict[int, list[float]] = {playouts: [] for playouts in PLAYOUTS}
    bounds: dict[int, list[float]] = {playouts: [] for playouts in PLAYOUTS}
    for seed in range(GAMES):
        for garden, truth in judged(rules, players, seed):
            for playouts, losses in zip(PLAYOUTS, estimates(garden, seed, PLAYOUTS), strict=True):
                excess[playouts] += [losses[move] - truth[move] for move in truth]
                bounds[playouts] += [noise(garden, playouts)] * len(truth)
    for playouts, found in excess.items():
        usual, rare = np.percentile(found, [95, 99])
        print(
            f"{rules} for {players}, {playouts:4} playouts a move: overstated by {usual:.3f} (95th percentile), "
            f"{rare:.3f} (99th); noise {np.mean(bounds[playouts]):.3f}, "
            f"exceeded by {np.greater(found, bounds[playouts]).sum()} of {len(found)} moves",
            flush=True,
        )


if __name__ == "__main__":
    for rules in TRACKS:
        for players in (2, 3):
            report(rules, players)
