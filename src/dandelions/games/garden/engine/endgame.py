"""Exact values of late positions, and how late a position must be for them."""

import math
from array import array
from ctypes import sizeof
from typing import TypeAlias

from ... import backends
from ...slices import SLICE_NODES, ShouldStop, never
from ..rules import Garden
from .layout import Slot, SolverWork, code, pack
from .turns import moves_left

Shares: TypeAlias = tuple[float, ...]

_KERNELS = backends.Kernels("garden")
_GROWTH = {
    ("homing", 2): (1.6, 12),
    ("homing", 3): (2.4, 14),
    ("roaming", 2): (3.6, 6),
    ("roaming", 3): (4.4, 7),
    ("simple", 2): (1.6, 12),
    ("simple", 3): (2.4, 14),
}
"""The median solve visits `factor ** (moves left - offset)` positions, for these offsets and factors."""
_USUAL_SLOTS = 1 << 17
"""A table gets four slots for each position of the median solve, or this many if that is more and steps allow."""
_MOST_SLOTS = 1 << 22


def reach(garden: Garden, steps: int) -> int:
    """The most moves left that so many steps usually solve."""
    offset, factor = _GROWTH[garden.rules, garden.players]
    return int(offset + math.log(max(steps, 1), factor))


class Solver:
    """Values the moves of one position, on one thread, within so many steps in all.

    The tables of all `threads` take at most 128 MB together, or what the back end allows.
    """

    def __init__(self, garden: Garden, steps: int, threads: int = 1) -> None:
        offset, factor = _GROWTH[garden.rules, garden.players]
        useful = max(int(4 * factor ** (moves_left(garden) - offset)), _USUAL_SLOTS)
        most = min(_MOST_SLOTS, backends.current().most_bytes // sizeof(Slot)) // threads
        self.slots = 1 << max(8, min(steps // 8, useful, most).bit_length() - 1)
        self._table = _KERNELS.allocate(self.slots * sizeof(Slot))
        self._work = _KERNELS.buffer_of(bytes(SolverWork(boards=(pack(garden),))))
        self._allowed = steps
        self.steps = 0
        """The positions visited so far."""

    def outlook(self, move: str, should_stop: ShouldStop = never, *, careless: bool = False) -> Shares | None:
        """Each seat's share after a move, or None if the steps ran out or the search was stopped.

        With `careless`, the next player picks a reply at random, and all play well after that.
        """
        question, is_resumed = (self._work, self._table, self.slots, code(move), careless), False
        while self.steps < self._allowed and not should_stop():
            budget = min(SLICE_NODES, self._allowed - self.steps)
            left = _KERNELS.call("solve_after", *question, budget, is_resumed)
            self.steps += budget - max(left, 0)
            if left >= 0:
                return tuple(array("d", self._work.read(SolverWork.shares.size)))
            is_resumed = True
        return None
