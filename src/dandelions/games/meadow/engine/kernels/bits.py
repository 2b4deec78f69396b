"""Bitboard operations: moving sets of squares with the wind.

One step downwind is a bit rotation, whichever way the wind blows. Masking with `ENTRIES` drops the squares that wrapped
round an edge.
"""

from typing import Any, TypeAlias

import numpy as np

from ....backends.compiling import inlined, rotated
from ....field.geometry import WINDS, line
from ..layout import SIDE, SQUARES, packed

Work: TypeAlias = Any
"""A record with the fields of `layout.Work`."""

STEPS = np.array([(up * SIDE + across) % SQUARES for across, up in WINDS.values()])
RAYS = np.array([[packed(line(SIDE, square, wind)) for square in range(SQUARES)] for wind in WINDS])
"""For each wind and square, the squares downwind."""
ENTRIES = np.bitwise_or.reduce(RAYS, axis=1)
"""For each wind, the squares that are downwind of another."""


@inlined
def downwind(squares: int, wind: int) -> int:
    """Shift a set of squares one step downwind."""
    return rotated(squares, STEPS[wind]) & int(ENTRIES[wind])


@inlined
def upwind(squares: int, wind: int) -> int:
    """Shift a set of squares one step upwind."""
    return rotated(squares & ENTRIES[wind], -STEPS[wind])


@inlined
def blown(flowers: int, clear: int, wind: int) -> int:
    """The squares that a wind seeds from `flowers`, if seeds can only cross `clear` squares (a Kogge-Stone fill)."""
    step = STEPS[wind]
    clear &= int(ENTRIES[wind])
    reached = rotated(flowers, step) & clear
    reached |= rotated(reached, step) & clear
    clear &= rotated(clear, step)
    reached |= rotated(reached, 2 * step) & clear
    clear &= rotated(clear, 2 * step)
    return reached | rotated(reached, 4 * step) & clear


@inlined
def after_move(flowers: int, empty: int, winds: int, crossed: int, is_gust: int, move: int) -> tuple[int, int, int]:
    """The flowers, the empty squares and the unused winds after a move.

    `move` is the bit index of a wind or a square. Seeds fly over the `crossed` squares even when they are not empty.
    """
    if is_gust:
        return flowers, empty & ~blown(flowers, empty | crossed, move), winds ^ 1 << move
    return flowers | 1 << move, empty & ~(1 << move), winds
