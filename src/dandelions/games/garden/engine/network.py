"""The value network of each setup, where the kernels can reach it."""

from functools import cache

from ...backends import Buffer, Kernels
from .layout import SETUPS

_KERNELS = Kernels("garden")


@cache
def network(rules: str, players: int) -> Buffer:
    setup = SETUPS.index((rules, players))
    weights = _KERNELS.allocate(_KERNELS.call("unpack_network", setup, 0))
    _KERNELS.call("unpack_network", setup, weights)
    return weights
