"""Estimated shares of the win, for games of three or more that are too long to solve."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import fsum, prod

from ..rules import KEEP_NONE, ROLLS, Symbols
from .layout import MOST_POINTS, Shares
from .spread import exactly
from .turns import FACES_CACHED, SCORES
from .values import for_points

_LEAST_WEIGHT = 1e-12
"""It keeps an estimate from calling any result certain."""


@lru_cache(maxsize=64)
def estimated_shares(faces: str, totals: Sequence[int], turns: Sequence[int], mover: int) -> list[Shares]:
    """For each score of the mover's, every seat's share if each plays its `turns` to come for points."""
    spreads = [_spread(faces, count) for count in turns]
    return [
        _shares([total + scored * (seat == mover) for seat, total in enumerate(totals)], spreads) for scored in SCORES
    ]


def _shares(totals: Sequence[int], spreads: Sequence[Sequence[float]]) -> Shares:
    """A tie with each rival is taken as a toss of a coin, which is a little off only for a tie among three or more."""
    end = max(totals) + max(map(len, spreads))
    finals = [[*[0.0] * total, *spread, *[0.0] * end][:end] for total, spread in zip(totals, spreads, strict=True)]
    beaten = [[up_to - chance / 2 for chance, up_to in zip(final, accumulate(final), strict=True)] for final in finals]
    weights = [
        fsum(map(prod, zip(final, *beaten[:seat], *beaten[seat + 1 :], strict=True))) + _LEAST_WEIGHT
        for seat, final in enumerate(finals)
    ]
    return tuple(weight / fsum(weights) for weight in weights)


@lru_cache(maxsize=20 * FACES_CACHED)
def _spread(faces: str, turns: int) -> Sequence[float]:
    """The chance of each number of points from so many turns."""
    if not turns:
        return [1.0]
    if turns == 1:
        return exactly(Symbols(faces, 1, (0,), 0, "", ROLLS), KEEP_NONE, for_points)
    spread = [0.0] * (turns * MOST_POINTS + 1)
    for earlier, chance in enumerate(_spread(faces, turns - 1)):
        for scored, part in enumerate(_spread(faces, 1)):
            spread[earlier + scored] += chance * part
    return spread
