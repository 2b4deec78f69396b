"""Meadow's side of a `Batch`. The work is done in `engine/kernels/batch.py`."""

from ..backends import Kernels
from .engine import layout
from .engine.workspace import open_squares, position_of
from .rules import ORDERS, WIND, Meadow

_KERNELS = Kernels("meadow")


def packed(meadow: Meadow) -> tuple[int, ...]:
    """The position, then the size, the squares that seeds always cross, and a bit for each move that is a gust."""
    gusts = layout.packed(made for made, seat in enumerate(ORDERS[meadow.planting]) if seat == WIND)
    return *position_of(meadow), meadow.size, open_squares(meadow), gusts


def step(count: int, width: int, key: int, *addresses: int) -> None:
    _KERNELS.call("step_batch", count, width, *addresses)
