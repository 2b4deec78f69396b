"""Garden's side of a `Batch`. The work is done in `engine/kernels/batch.py`."""

from ..backends import Kernels
from .engine.layout import pack
from .rules import Garden

_KERNELS = Kernels("garden")


def packed(garden: Garden) -> tuple[int, ...]:
    """The board, then the space where the mover's token last landed.

    Observations show that space. In homing the board has lost it, because it sends the token home as the turn begins.
    """
    return *pack(garden), garden.tokens[garden.mover]


def step(count: int, width: int, key: int, *addresses: int) -> None:
    _KERNELS.call("step_batch", count, width, key, *addresses)
