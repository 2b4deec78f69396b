"""A meadow as bits. Every size sits in the bottom left corner of the same 64 squares:

56 57 .. 63      A set of squares is a signed 64-bit number, and a set of winds has a bit for each,
 :        :      clockwise from north. One step downwind is a rotation, whichever way the wind blows;
 8  9 .. 15      masking with `ENTRIES` drops what went over an edge.
 0  1 ..  7
"""

from collections.abc import Callable, Iterable
from typing import Any

import numba
import numpy as np
from llvmlite import ir

from ...compiling import inlined, instruction
from ..rules import WINDS, Meadow, line

SIDE = 8
SQUARES = SIDE * SIDE


def packed(places: Iterable[int]) -> int:
    bits = sum(1 << place for place in places)
    return bits - (bits >> 63 << 64)


def place_of(square: int, size: int) -> int:
    """The bit that stands for one of the rules' squares."""
    return square // size * SIDE + square % size


def squares_with(growth: str, meadow: Meadow) -> int:
    return packed(place_of(square, meadow.size) for square, found in enumerate(meadow.squares) if found == growth)


BOARDS = np.array([packed(place_of(square, size) for square in range(size * size)) for size in range(SIDE + 1)])
"""For each size, all its squares."""
STEPS = np.array([(up * SIDE + across) % SQUARES for across, up in WINDS.values()])
RAYS = np.array([[packed(line(SIDE, square, wind)) for square in range(SQUARES)] for wind in WINDS])
"""For each wind and square, the squares downwind."""
ENTRIES = np.bitwise_or.reduce(RAYS, axis=1)
"""For each wind, the squares that are downwind of another."""


def _rotation(_: Any, bits: Any, places: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        word = args[0].type
        shift = builder.module.declare_intrinsic("llvm.fshl", [word], ir.FunctionType(word, [word] * 3))
        return builder.call(shift, [args[0], args[0], args[1]])

    return numba.int64(numba.int64, numba.int64), build


rotated: Callable[[int, int], int] = instruction(_rotation)
"""Bits moved up by some places, with those that leave the top coming in at the bottom."""


@inlined
def downwind(squares: int, wind: int) -> int:
    """The next square downwind of each."""
    return rotated(squares, STEPS[wind]) & int(ENTRIES[wind])


@inlined
def upwind(squares: int, wind: int) -> int:
    """The next square upwind of each."""
    return rotated(squares & ENTRIES[wind], -STEPS[wind])


@inlined
def blown(flowers: int, clear: int, wind: int) -> int:
    """The squares that a wind carries seeds to, if they can only cross `clear` squares."""
    step = STEPS[wind]
    clear &= int(ENTRIES[wind])
    reached = rotated(flowers, step) & clear
    reached |= rotated(reached, step) & clear
    clear &= rotated(clear, step)
    reached |= rotated(reached, 2 * step) & clear
    clear &= rotated(clear, 2 * step)
    return reached | rotated(reached, 4 * step) & clear
