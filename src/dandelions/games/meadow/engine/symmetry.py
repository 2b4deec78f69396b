"""The eight ways to turn and mirror a meadow, none of which changes a value."""

from functools import cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from ...field.geometry import WINDS, square_names
from ..rules import Meadow
from .turns import legal_moves


class Symmetry(NamedTuple):
    moves: dict[str, str]
    """What each square and wind becomes."""
    sources: tuple[int, ...]
    """Where each square comes from."""

    def of(self, meadow: Meadow) -> Meadow:
        unused = {self.moves[wind] for wind in meadow.winds}
        squares = "".join(itemgetter(*self.sources)(meadow.squares))
        return meadow._replace(squares=squares, winds=tuple(wind for wind in WINDS if wind in unused))


@cache
def symmetries(size: int) -> tuple[Symmetry, ...]:
    """The first leaves everything where it is."""
    return tuple(_symmetry(size, *way) for way in product((1, -1), repeat=3))


def _symmetry(size: int, axes: int, across: int, up: int) -> Symmetry:
    def turned(x: int, y: int) -> tuple[int, int]:
        return (x * across, y * up) if axes > 0 else (y * up, x * across)

    # Counted from the centre in half squares, a square turns just as a wind does.
    spots = [(x, y) for y in range(1 - size, size, 2) for x in range(1 - size, size, 2)]
    targets = [spots.index(turned(*spot)) for spot in spots]
    names = square_names(size)
    moves = {name: names[target] for name, target in zip(names, targets, strict=True)}
    moves |= {wind: other for wind, other in product(WINDS, WINDS) if turned(*WINDS[wind]) == WINDS[other]}
    return Symmetry(moves, tuple(targets.index(square) for square in range(len(spots))))


def standard(meadow: Meadow) -> tuple[Meadow, Symmetry]:
    """The one meadow that stands for all its turns and mirrors, and the way to it."""
    return min(((way.of(meadow), way) for way in symmetries(meadow.size)), key=itemgetter(0))


def mirrors(meadow: Meadow) -> list[dict[str, str]]:
    """What each square and wind becomes, under every symmetry that leaves this meadow as it is."""
    return [
        way.moves
        for way in symmetries(meadow.size)
        if all(way.moves[wind] in meadow.winds for wind in meadow.winds) and way.of(meadow) == meadow
    ]


def twins(meadow: Meadow) -> dict[str, str]:
    """For each legal move, the one that stands for it and its mirror images."""
    ways = mirrors(meadow)
    return {move: min(way[move] for way in ways) for move in legal_moves(meadow)}
