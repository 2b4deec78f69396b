"""Whose move it is, in a meadow where someone has one."""

from collections.abc import Callable

from ....core.rules import Choice
from ..rules import ORDERS, WIND, Meadow, pending


def legal_moves(meadow: Meadow) -> tuple[str, ...]:
    choice = pending(meadow)
    return choice.moves if isinstance(choice, Choice) else ()


def is_gust_due(meadow: Meadow) -> bool:
    return ORDERS[meadow.planting][meadow.moves_made] == WIND


def wish(meadow: Meadow) -> Callable[..., int]:
    """Picks the mover's favourite among values."""
    return max if is_gust_due(meadow) else min
