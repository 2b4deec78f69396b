"""What every part of the engine asks of a plain position."""

from ....core.rules import Choice
from .. import rules
from ..rules import Garden


def moves_of(garden: Garden) -> tuple[str, ...]:
    choice = rules.pending(garden)
    assert isinstance(choice, Choice)
    return choice.moves


def moves_left(garden: Garden) -> int:
    """Of all seats together."""
    return sum(map(len, garden.hands))
