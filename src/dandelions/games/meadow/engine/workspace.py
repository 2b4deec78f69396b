"""What one thread of a search knows and scribbles on, as a record that compiled code passes as one pointer."""

import math
from typing import Any, TypeAlias

import numpy as np

from ..rules import DANDELIONS, ORDERS, TURNS, Meadow
from .bits import BOARDS, SQUARES

MOVES = 2 * TURNS

Work: TypeAlias = Any
"""One record of `_FIELDS`."""

_FIELDS = np.dtype(
    [
        ("size", np.int64),
        ("board", np.int64),
        ("open", np.int64),  # The squares that seeds cross even when they are not empty: all in flyover, or none.
        ("flowers_left", np.int64, MOVES + 1),  # By the number of moves made.
        ("plantings", np.int64),  # How many of the likeliest plantings to try in each position,
        ("gusts", np.int64),  # and how many gusts.
        ("epoch", np.int64),  # Which of the table's entries belong to this search.
        ("skew", np.int64),  # Not 0 in a thread that helps another, so that it starts on other moves.
        ("nodes", np.int64),
        ("most_nodes", np.int64),
        ("plan", np.int64, TURNS),  # The gusts that a bound supposes,
        ("clears", np.int64, TURNS),  # and the squares that each might cross.
        ("killers", np.int64, MOVES),  # The gust that last refuted a planting.
        ("queues", np.int64, (MOVES, SQUARES)),  # The moves to try, likeliest first.
    ]
)
_FLOWERS_LEFT = {
    planting: [order[made:].count(DANDELIONS) for made in range(MOVES + 1)] for planting, order in ORDERS.items()
}


def new_workspace(meadow: Meadow, width: int, epoch: int) -> Work:
    """An array of one record, since Numba takes an array from Python faster than it takes a record."""
    space = np.zeros(1, _FIELDS)
    space["size"], space["board"] = meadow.size, BOARDS[meadow.size]
    space["open"] = BOARDS[meadow.size] if meadow.rules == "flyover" else 0
    space["flowers_left"] = _FLOWERS_LEFT[meadow.planting]
    # With three gusts to eight plantings, a narrow search flatters neither side.
    space["plantings"], space["gusts"], space["epoch"] = width, math.ceil(width * 3 / 8), epoch
    return space
