"""How the numbers of each objective are put into words."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from ..core.odds import percent
from ..core.text import counted, number


def _leaders(outlook: Sequence[float]) -> Hashable:
    return tuple(seat for seat, value in enumerate(outlook) if value == max(outlook))


@dataclass(frozen=True)
class Unit:
    """`value` and `outlook` say what those numbers measure. `figure` is a bare number; `amount` reads as a cost.

    `result` is the same for two outlooks that promise the game to the same seats. With `is_shared`, an outlook
    is one number that all the seats pull at.
    """

    value: str
    outlook: str
    figure: Callable[[float], str] = number
    amount: Callable[[float], str] = number
    result: Callable[[Sequence[float]], Hashable] = _leaders
    is_shared: bool = False

    def signed(self, change: float) -> str:
        size = self.figure(round(abs(change), 9))
        return size if size == self.figure(0) else ("+" if change > 0 else "-") + size


def _share(share: float) -> str:
    return percent(share, 1).replace("under ", "<").replace("over ", ">")


def _share_lost(share: float) -> str:
    if round(share, 2) > 1:
        return counted(round(share, 2), "win")
    return f"{percent(share, int(share < 0.095))} of a win"


def _count_of(thing: str) -> Callable[[float], str]:
    return lambda count: f"under 0.01 {thing}s" if 0 < count < 0.005 else counted(round(count, 2), thing)


_UNITS = {
    "win": Unit("share of the win", "share of the win", _share, _share_lost),
    "points": Unit("expected points this turn", "expected final total", amount=_count_of("point")),
    "empty": Unit(
        "squares left empty",
        "number of squares that best play leaves empty",
        amount=_count_of("square"),
        result=lambda outlook: round(outlook[0]) == 0,
        is_shared=True,
    ),
}


def unit_of(objective: str) -> Unit:
    """An objective that is new here is simply called by its name."""
    return _UNITS.get(objective) or Unit(objective, objective)
