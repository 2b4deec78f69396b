"""The memory that meadow's kernel sees. A meadow of any size sits in the bottom left corner of an 8×8 bitboard:

56 57 .. 63      A set of squares is a signed 64-bit number.
 :        :      A set of winds has a bit for each, clockwise from north.
 8  9 .. 15
 0  1 ..  7
"""

from collections.abc import Iterable
from ctypes import Structure, c_int64

from ..rules import TURNS

SIDE = 8
SQUARES = SIDE * SIDE
MOVES = 2 * TURNS

HALTED, PAUSED = -1, -2
"""What a search returns in place of a value: HALTED if it has spent all its nodes, and PAUSED at the end of a slice."""

TIERS, SLOTS, ENTRY_WORDS = 3, 1 << 16, 3
TABLE_WORDS = TIERS * SLOTS * ENTRY_WORDS
EPOCHS = 1 << 20
"""The shape of the transposition table, which `kernels/transpositions.py` explains."""


class Work(Structure):
    """The settings and the working memory of one thread of a search."""

    _fields_ = (
        # The first three fields are what Python reads back after each call.
        ("nodes", c_int64),
        ("answered", c_int64),  # How many of the call's moves have their values.
        ("answers", c_int64 * SQUARES),
        ("size", c_int64),
        ("board", c_int64),
        ("open", c_int64),  # The squares that seeds cross even when they are not empty: all in flyover, or none.
        ("flowers_left", c_int64 * (MOVES + 1)),  # How many flowers are still to plant, by the moves made.
        ("plantings", c_int64),  # How many of the likeliest plantings to try in each position.
        ("gusts", c_int64),  # How many of the likeliest gusts to try in each position.
        ("epoch", c_int64),  # Marks the entries of the transposition table that belong to this search.
        ("helper", c_int64),  # How many threads took this root move before this one. It varies the move order.
        ("halt_at", c_int64),  # The node count at which to give up.
        ("pause_at", c_int64),  # The node count at which the slice ends.
        ("plan", c_int64 * TURNS),  # Scratch for `unrefuted_plantings`: the Wind's gusts, in order.
        ("clears", c_int64 * TURNS),  # For each of those gusts, the squares that seeds might cross.
        ("killers", c_int64 * MOVES),  # By depth, the gust that last refuted a planting.
        ("queues", c_int64 * SQUARES * MOVES),  # By depth, the moves to try, likeliest first.
        # The remaining fields hold what a paused search needs in order to resume.
        ("root", c_int64 * 4),  # The root's unanswered moves, and the floor, ceiling and guess of the first.
        ("paused_in", c_int64 * MOVES),  # By depth, 1 + the index in the queue, or 0 if not paused there.
        # By depth, the bounds read from the table, whose entry may since have been overwritten.
        ("floors", c_int64 * MOVES),
        ("ceilings", c_int64 * MOVES),
    )


def packed(places: Iterable[int]) -> int:
    bits = sum(1 << place for place in places)
    return bits - (bits >> 63 << 64)


def place_of(square: int, size: int) -> int:
    """The bit index of a square that is numbered as in the rules."""
    return square // size * SIDE + square % size


BOARDS = [packed(place_of(square, size) for square in range(size * size)) for size in range(SIDE + 1)]
"""For each size of meadow, the set of all its squares."""
