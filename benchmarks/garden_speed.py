"""Garden's searches on one core, in the positions of some games between strong players.

    python benchmarks/garden_speed.py

It checks the game's `pace`, STEPS_PER_NODE, and the sizes of solves that `engine/endgame.py` expects.
"""

import time
from statistics import median

import dandelions
from dandelions.games.garden import engine
from dandelions.games.garden.engine.endgame import Solver, reach
from dandelions.games.garden.engine.layout import SETUPS
from dandelions.games.garden.engine.tree import Tree
from dandelions.games.garden.engine.turns import moves_left, moves_of
from dandelions.games.garden.rules import Garden

GAMES = 15
NODES = 2000
STEPS = 200_000


def searched(garden: Garden) -> int:
    tree = Tree(garden, moves_of(garden), 0, NODES)
    tree.grow(NODES)
    return tree.nodes


def solved(garden: Garden) -> int:
    solver = Solver(garden, 5 * STEPS)
    for move in moves_of(garden):
        solver.outlook(move)
    return solver.steps


def report(rules: str, players: int) -> None:
    positions = []
    for seed in range(GAMES):
        match = dandelions.new("garden", rules=rules, players=players, seed=seed)
        while not match.over:
            positions.append(match.state)
            match.play(dandelions.choose(match, "strong", seed))
    left, began = reach(positions[0], STEPS), time.process_time()
    nodes = sum(searched(garden) for garden in positions if moves_left(garden) > left)
    midway = time.process_time()
    steps = [solved(garden) for garden in positions if moves_left(garden) == left]
    print(
        f"{rules} for {players}: {nodes / (midway - began):,.0f} nodes a second; the solver "
        f"{sum(steps) / (time.process_time() - midway):,.0f} positions a second, "
        f"and a median of {median(steps):,.0f} with {left} moves left",
        flush=True,
    )


if __name__ == "__main__":
    engine.warm_up()
    for setup in SETUPS:
        report(*setup)
