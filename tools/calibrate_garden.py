"""Fit the calibration of garden's chances: `python -m tools.calibrate_garden [--keep FOLDER] [RULES-PLAYERS ...]`.

It prints the lines of `FITS` in `engine/calibration.py`. Run it after changing a network or the search, and then test
the result with `benchmarks/garden_chances.py`, which plays other games. All the setups take about eight minutes of one
core.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dandelions.games.garden.engine.calibration import Fit

from .garden_trials import Trial, games

SEEDS: dict[str, Sequence[int]] = {
    "homing-2": range(100_000, 100_200),
    "homing-3": range(100_000, 100_250),
    "roaming-2": [*range(100_000, 100_100), *range(200_000, 200_200)],
    "roaming-3": range(100_000, 100_300),
    "simple-2": range(100_000, 100_200),
    "simple-3": range(100_000, 100_200),
}
"""The games that are fitted. The benchmark must not use them."""

_PRIORS = {"roaming-3": Fit(opening=0.5, end=0.5, tenfold=0.1, mover=0.1)}
_USUAL_PRIOR = Fit(opening=0.1, end=0.1, tenfold=0.03, mover=0.03)
"""How far from 0 each number is expected to be. A number that the games say little about stays near 0.

Most networks were trained on play much like that of these games, so they should need little correction. In roaming for
three, the search assumes that every seat often errs, which can put it further out.
"""
_LEAST_VARIANCE = 0.01
_ROUNDS = 5
_STEP = 1e-5


def fitted(played: list[list[Trial]], prior: Fit) -> Fit:
    """The fit with the least weighted squared error, by ridge regression with Gauss-Newton steps."""
    trials = [trial for game in played for trial in game]
    results = np.array([trial.result for trial in trials]).ravel()

    def shown(numbers: NDArray[np.float64]) -> NDArray[np.float64]:
        fit = Fit(*numbers.tolist())
        return np.array([trial.shown(fit) for trial in trials]).ravel()

    numbers = np.zeros(len(prior))
    estimates = shown(numbers)
    # A result varies less the more certain its chance was, so such a result gets more weight.
    weights = 1 / (estimates * (1 - estimates) + _LEAST_VARIANCE)
    # A game's chances share one result, so a game is weighed against the prior as only a few observations.
    ridge = weights @ (results - estimates) ** 2 / (4 * len(played)) * np.diag(np.array(prior, float) ** -2)
    for _ in range(_ROUNDS):
        chances = shown(numbers)
        slopes = np.array([shown(numbers + step) - chances for step in _STEP * np.eye(len(numbers))]) / _STEP
        weighted = weights * slopes
        numbers += np.linalg.solve(weighted @ slopes.T + ridge, weighted @ (results - chances) - ridge @ numbers)
    return Fit(*numbers.round(3).tolist())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="RULES-PLAYERS", help=", ".join(SEEDS))
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="save the games there, and reuse those it has")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(SEEDS):
        parser.error(f"no such setup: {', '.join(sorted(unknown))}")
    for name in asked.names or SEEDS:
        rules, players = name.split("-")
        fit = fitted(list(games(rules, int(players), SEEDS[name], asked.keep)), _PRIORS.get(name, _USUAL_PRIOR))
        print(f'("{rules}", {players}): {fit},', flush=True)
