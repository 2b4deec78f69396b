"""How the numbers of an engine's objective are put into words."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .odds import percent
from .text import counted, number


def _leaders(outlook: Sequence[float]) -> tuple[int, ...]:
    return tuple(seat for seat, value in enumerate(outlook) if math.isclose(value, max(outlook)))


@dataclass(frozen=True)
class Unit:
    """`value` and `outlook` say what those numbers measure. `figure` is a bare number; `amount` reads as a cost.

    `favoured` gives the seats to which an outlook promises the game. With `is_shared`, an outlook is one number
    that all the seats pull at.
    """

    value: str
    outlook: str
    figure: Callable[[float], str] = number
    amount: Callable[[float], str] = number
    favoured: Callable[[Sequence[float]], tuple[int, ...]] = _leaders
    is_shared: bool = False

    def signed(self, change: float) -> str:
        size = self.figure(round(abs(change), 9))
        return size if size == self.figure(0) else ("+" if change > 0 else "-") + size


def count_of(thing: str) -> Callable[[float], str]:
    """An `amount` such as `2 points`."""
    return lambda count: f"under 0.01 {thing}s" if 0 < count < 0.005 else counted(round(count, 2), thing)


def _share(share: float) -> str:
    return percent(share, 1).replace("under ", "<").replace("over ", ">")


def _share_lost(share: float) -> str:
    if round(share, 2) > 1:
        return counted(round(share, 2), "win")
    return f"{percent(share, int(share < 0.095))} of a win"


WIN = Unit("share of the win", "share of the win", _share, _share_lost)
"""The unit of the objective `win`, which any game can have."""
