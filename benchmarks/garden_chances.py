"""How often garden's estimated chances come true, in tenths, with 95% intervals.

    python -m benchmarks.garden_chances [--games N] [--first SEED] [--keep FOLDER] [RULES-PLAYERS ...]

`tools/garden_trials.py` describes the games. None of them was used to fit the calibration. Each setup gets a table
for a quick search, one for the effort of a review, and one for the longer searches of a hint and of `analyse`. Beside
each tenth's gap is the baseline: the gap of the same tenth without calibration. The intervals treat only whole games as
independent.

The target is a gap of at most 3 points in every tenth that has 1,000 chances. All the setups take about a quarter of an
hour of one core.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

from dandelions.games.garden.engine.calibration import FITS, Fit
from dandelions.study.arena.intervals import Estimate, mean_of
from tools.garden_trials import Trial, games

SEEDS = {
    "homing-2": range(200_000, 201_170),
    "homing-3": range(200_000, 200_630),
    "simple-2": range(200_000, 201_240),
    "simple-3": range(200_000, 200_550),
    "roaming-2": range(200_200, 200_600),
    "roaming-3": range(200_000, 200_560),
}
TABLES = {"quick search": ("quick",), "review": ("review",), "hint and analyse": ("hint", "analyse")}


class Tenth(NamedTuple):
    """How many chances fell in a tenth, and how much more often they came true than they said."""

    chances: int
    gap: Estimate


def tenths(played: list[list[Trial]], efforts: tuple[str, ...], fit: Fit) -> dict[int, Tenth]:
    gaps = [[[] for _ in played] for _ in range(10)]
    for game, trials in enumerate(played):
        for trial in trials:
            if trial.effort in efforts:
                for chance, result in zip(trial.shown(fit), trial.result, strict=True):
                    gaps[min(int(10 * chance), 9)][game].append(result - chance)
    return {tenth: Tenth(sum(map(len, sets)), mean_of(sets)) for tenth, sets in enumerate(gaps) if any(sets)}


def report(title: str, played: list[list[Trial]], efforts: tuple[str, ...], fit: Fit) -> None:
    print(title)
    uncalibrated = tenths(played, efforts, Fit())
    for tenth, (chances, gap) in tenths(played, efforts, fit).items():
        reach = "" if gap.high is None else f"±{100 * (gap.high - gap.mean):.1f}"
        baseline = f"{100 * uncalibrated[tenth].gap.mean:+.1f}" if tenth in uncalibrated else "none"
        print(
            f"  {10 * tenth:2}% to {10 * tenth + 10:3}%: {chances:5} chances, a gap of {100 * gap.mean:+5.1f} "
            f"{reach:5} points; uncalibrated {baseline}",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="RULES-PLAYERS", help=", ".join(SEEDS))
    parser.add_argument("--games", type=int)
    parser.add_argument("--first", type=int, metavar="SEED")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="save the games there, and reuse those it has")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(SEEDS):
        parser.error(f"no such setup: {', '.join(sorted(unknown))}")
    for name in asked.names or SEEDS:
        rules, players = name.split("-")
        first = SEEDS[name].start if asked.first is None else asked.first
        seeds = range(first, first + (asked.games or len(SEEDS[name])))
        played = list(games(rules, int(players), seeds, asked.keep))
        for table, efforts in TABLES.items():
            report(f"{rules} for {players}, {table}, {len(played)} games", played, efforts, FITS[rules, int(players)])
