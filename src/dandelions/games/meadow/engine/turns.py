"""What the mover can do, and what the mover wants."""

from collections.abc import Callable

from ....core.rules import Choice
from ...field.symmetry import representatives
from ..rules import ORDERS, WIND, Meadow, pending


def legal_moves(meadow: Meadow) -> tuple[str, ...]:
    choice = pending(meadow)
    return choice.moves if isinstance(choice, Choice) else ()


def twins(meadow: Meadow) -> dict[str, str]:
    """For each legal move, the move that is searched for it: the first in the alphabet among its mirror images."""
    moves = legal_moves(meadow)
    found = representatives(meadow, sorted(moves))
    return {move: found[move][0] for move in moves}


def is_answered(meadow: Meadow) -> bool:
    """Whether the coming move is followed by a move of the other seat."""
    return len(set(ORDERS[meadow.planting][meadow.moves_made :][:2])) == 2


def best_for_mover(meadow: Meadow) -> Callable[..., int]:
    """`max` for the Wind, who wants empty squares, and `min` for the Dandelions."""
    return max if meadow.mover == WIND else min
