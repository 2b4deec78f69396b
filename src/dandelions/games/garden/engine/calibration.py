"""Correcting the search's estimates, so that the chances shown come true about as often as they say.

The correction is Platt scaling. It stretches or shrinks a chance's log-odds around an even share, so it never changes
the order of a position's moves. `tools/calibrate_garden.py` fits the numbers, and `benchmarks/garden_chances.py` tests
them on other games.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..rules import DICE

_USUAL_NODES = 20_000
_FEWEST_NODES, _MOST_NODES = 300, 500_000
"""The range of nodes a move that the fit covers. A search outside it is corrected as at the nearer end."""


class Fit(NamedTuple):
    """One setup's fitted numbers. With all of them 0, no chance changes.

    The first three give the logarithm of the slope: its value in the `opening` and at the `end` of a game, and what
    `tenfold` nodes add to it. `mover` is added to the log-odds of the seat that moves.
    """

    opening: float = 0.0
    end: float = 0.0
    tenfold: float = 0.0
    mover: float = 0.0


FITS = {
    ("homing", 2): Fit(opening=0.07, end=0.093, tenfold=-0.004, mover=-0.008),
    ("homing", 3): Fit(opening=-0.02, end=0.009, tenfold=0.0, mover=-0.004),
    ("roaming", 2): Fit(opening=0.183, end=-0.052, tenfold=-0.03, mover=0.005),
    ("roaming", 3): Fit(opening=-0.494, end=0.055, tenfold=0.004, mover=-0.027),
    ("simple", 2): Fit(opening=0.06, end=0.045, tenfold=-0.004, mover=-0.003),
    ("simple", 3): Fit(opening=0.03, end=0.027, tenfold=-0.007, mover=-0.001),
}
ROUGH_FROM = {("roaming", 3): 0.6}
"""Chances this high are rare in that setup, and came true less often than they said. They are shown as ranges."""


class Calibration:
    """The correction for one position, with `left` moves left, after a search of `nodes` nodes for each move."""

    def __init__(self, fit: Fit, players: int, mover: int, left: int, nodes: int) -> None:
        self._mover = mover
        decades = math.log10(min(max(nodes, _FEWEST_NODES), _MOST_NODES) / _USUAL_NODES)
        earliness = left / (DICE * players)
        self._slope = math.exp(fit.end + (fit.opening - fit.end) * earliness + fit.tenfold * decades)
        # Without `fit.mover`, this factor on the odds would leave an even share unchanged.
        self._odds_factor = math.exp(fit.mover) * math.pow(players - 1, self._slope - 1)

    def share(self, estimate: float) -> float:
        """The mover's share of the win. It rises with the search's `estimate`."""
        estimate = min(max(estimate, 0.0), 1.0)
        wins = self._odds_factor * math.pow(estimate, self._slope)
        return wins / (wins + math.pow(1 - estimate, self._slope))

    def outlook(self, estimates: Sequence[float]) -> tuple[float, ...]:
        """Every seat's share. The rivals divide what the mover leaves, in proportions corrected by the same slope."""
        own = self.share(estimates[self._mover])
        rivals = {seat: math.pow(share, self._slope) for seat, share in enumerate(estimates) if seat != self._mover}
        if not any(rivals.values()):
            rivals = dict.fromkeys(rivals, 1.0)
        scale = (1 - own) / sum(rivals.values())
        return tuple(scale * rivals[seat] if seat in rivals else own for seat in range(len(estimates)))

    def noise(self, best: float, error: float) -> float:
        """Convert the search's `error`, given its estimate of the `best` move.

        A move's corrected loss exceeds the result just when its uncorrected loss exceeds `error`, so calibration never
        changes which moves are mistakes.
        """
        return min(self.share(best) - self.share(best - error) + max(error - best, 0.0), 1.0)
