"""Whether longer thinking helps garden's master in roaming for three, with 95% intervals.

    python -m benchmarks.garden_thinking [--games N] [CONTEST ...]

One seat thinks for longer than the other two, so 33.3% is even. Each seed is played three times, with the thinker in
each seat, and the intervals treat only whole seeds as independent. Every run plays the same games.
"""

import argparse
import time

import dandelions
from dandelions.games.garden import engine
from dandelions.study.arena.intervals import share_of
from tools.garden_trials import strong_move

FIRST_SEED = 500_000
PLAYERS = 3
RIVALS = (300, 45_000)
"""The rivals' nodes a move, before and after the end is in sight."""
CONTESTS = {"late": ((300, 300_000), 540), "throughout": ((300_000, 300_000), 114)}
"""The thinker's nodes, and the number of games."""


def played(nodes: tuple[int, int], seed: int, thinker: int, seconds: dict[bool, list[float]]) -> float:
    """The thinker's share of the win. Each move's CPU time is added to `seconds`, under whether the thinker made it."""
    match = dandelions.new("garden", rules="roaming", players=PLAYERS, seed=seed)
    while not match.over:
        is_thinker, began = match.to_move == thinker, time.process_time()
        match.play(strong_move(match.state, nodes if is_thinker else RIVALS, seed))
        seconds[is_thinker].append(time.process_time() - began)
    return match.payoffs[thinker]


def report(name: str, nodes: tuple[int, int], games: int) -> str:
    seeds, seconds = range(FIRST_SEED, FIRST_SEED + max(games // PLAYERS, 1)), {True: [], False: []}
    wins = share_of([[played(nodes, seed, thinker, seconds) for thinker in range(PLAYERS)] for seed in seeds])
    own, rivals = (1000 * sum(times) / len(times) for times in seconds.values())
    return (
        f"{name}: {wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%}); {PLAYERS * len(seeds)} games, "
        f"{own:.0f} ms a move against {rivals:.0f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("contests", nargs="*", metavar="CONTEST", help=", ".join(CONTESTS))
    parser.add_argument("--games", type=int)
    asked = parser.parse_args()
    if unknown := set(asked.contests) - set(CONTESTS):
        parser.error(f"no such contest: {', '.join(sorted(unknown))}")
    engine.warm_up()
    for key in asked.contests or CONTESTS:
        print(report(key, CONTESTS[key][0], asked.games or CONTESTS[key][1]), flush=True)
