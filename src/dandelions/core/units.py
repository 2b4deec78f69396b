"""How the numbers of an engine's objective are put into words."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..language import Text, decimal, msg
from .odds import percent, percent_range


def _leaders(forecast: Sequence[float]) -> tuple[int, ...]:
    return tuple(seat for seat, value in enumerate(forecast) if math.isclose(value, max(forecast)))


def _all_or_none(chances: Sequence[float]) -> tuple[int, ...]:
    return tuple(range(len(chances))) if chances[0] >= 0.5 else ()


@dataclass(frozen=True)
class Unit:
    """The words and number formats for one objective, such as points or a share of the win.

    `value` is a noun phrase for what a move's value measures, and `forecast` is one for what a seat can expect at the
    end of the game. `value_heading` and `forecast_heading` are their capitalised forms.

    `figure` formats a number for a table, and `amount` formats it with its unit for a sentence such as "That cost 2
    points". `favoured` takes each seat's forecast and returns the seats that are ahead.

    `is_shared` means that all seats have the same forecast: either one seat raises the number that the other lowers, or
    a team works on it together.
    """

    value: Text
    value_heading: Text
    forecast: Text
    forecast_heading: Text
    figure: Callable[[float], Text] = decimal
    amount: Callable[[float], Text] = decimal
    favoured: Callable[[Sequence[float]], tuple[int, ...]] = _leaders
    is_shared: bool = False

    def figure_or_range(self, value: float, rough_from: float) -> Text:
        """The figure for a move's value or a seat's forecast. `rough_from` is that of its analysis."""
        return percent_range(value) if value >= rough_from else self.figure(value)

    def signed(self, change: float) -> Text:
        size = self.figure(round(abs(change), 9))
        if size == self.figure(0):
            return size
        return msg("+{figure}", figure=size) if change > 0 else msg("-{figure}", figure=size)


def to_hundredths(amount: Callable[[float], Text]) -> Callable[[float], Text]:
    """Wrap an `amount` so that it rounds to two decimals. A tiny amount reads "under 0.01" and never "0"."""
    return lambda count: msg("under {amount}", amount=amount(0.01)) if 0 < count < 0.005 else amount(round(count, 2))


def is_over_a_win(share: float) -> bool:
    """Only a sum over a game can be so large, when chances are lost, come back and are lost again."""
    return round(share, 2) > 1


def _share_lost(share: float) -> Text:
    if is_over_a_win(share):
        return msg("more than a whole win")
    return msg("{percent} of a win", percent=percent(share, int(share < 0.095)))


_SHARE = msg("share of the win"), msg("Share of the win")
WIN = Unit(*_SHARE, *_SHARE, lambda share: percent(share, 1, short=True), _share_lost)
"""The unit of the objective `win`, which any game can have."""

_CHANCE = msg("chance to win"), msg("Chance to win")
TEAM_WIN = Unit(*_CHANCE, *_CHANCE, WIN.figure, WIN.amount, _all_or_none, is_shared=True)
"""The unit of the objective `win` in a co-operative game."""
