"""What the mover can do, and what the mover wants."""

from collections.abc import Callable

from ....core.rules import Choice
from ..rules import WIND, Meadow, pending


def legal_moves(meadow: Meadow) -> tuple[str, ...]:
    choice = pending(meadow)
    return choice.moves if isinstance(choice, Choice) else ()


def wish(meadow: Meadow) -> Callable[..., int]:
    """Picks the mover's favourite among values."""
    return max if meadow.mover == WIND else min
