"""The eight ways to turn and mirror a meadow, and which positions and moves they make alike.

None of them changes the value of a position, as long as the winds turn with the squares.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from ...core.events import ROLL
from ...core.options import Options
from .geometry import WINDS, Field, square_names


class Symmetry(NamedTuple):
    moves: dict[str, str]
    """What each square and each wind becomes."""
    rearrange: Callable[[str], tuple[str, ...]]
    """Takes a character for each square, and returns them in their new places."""
    swaps_axes: bool
    """Whether rows become columns."""

    def squares(self, squares: str) -> str:
        """The turned form of any text that has a character for each square."""
        return "".join(self.rearrange(squares))

    def winds(self, winds: Sequence[str]) -> tuple[str, ...]:
        """The turned winds, clockwise from north."""
        turned = {self.moves[wind] for wind in winds}
        return tuple(filter(turned.__contains__, WINDS))


class Image(NamedTuple):
    """A position after turning or mirroring."""

    squares: str
    winds: tuple[str, ...]
    owners: str = ""


@cache
def symmetries(size: int) -> tuple[Symmetry, ...]:
    """The eight symmetries of a meadow of this size. The first is the identity."""
    return tuple(_symmetry(size, *way) for way in product((1, -1), (1, -1), (False, True)))


def symmetries_keeping(meadow: Field) -> list[Symmetry]:
    """The symmetries that leave this position as it is, its unused winds included."""
    ways = _keeping_winds(meadow.size, meadow.winds)
    return [ways[0], *(way for way in ways[1:] if way.squares(meadow.squares) == meadow.squares)]


def standard(meadow: Field, owners: str = "") -> tuple[Image, Symmetry]:
    """The image that stands for a position and all its mirror images, and the symmetry that leads to it.

    In a game with colours, `owners` gives the owner of each square.
    """
    ways = symmetries(meadow.size)
    turned = [way.squares(meadow.squares) for way in ways]
    least = min(turned)
    tied = [way for way, squares in zip(ways, turned, strict=True) if squares == least]
    images = [(Image(least, way.winds(meadow.winds), owners and way.squares(owners)), way) for way in tied]
    return min(images, key=itemgetter(0))


def representatives(meadow: Field, moves: Sequence[str]) -> dict[str, tuple[str, Symmetry]]:
    """For each legal move, the first of `moves` that is its mirror image, and the symmetry from that one to this one.

    A search needs to try only those first moves. A move that has no earlier image stands for itself.
    """
    found: dict[str, tuple[str, Symmetry]] = {}
    for move, way in product(moves, symmetries_keeping(meadow)):
        found.setdefault(way.moves[move], (move, way))
    return found


@cache
def _keeping_winds(size: int, winds: tuple[str, ...]) -> list[Symmetry]:
    return [way for way in symmetries(size) if set(way.winds(winds)) == set(winds)]


def _symmetry(size: int, across: int, up: int, swaps_axes: bool) -> Symmetry:
    def turned(x: int, y: int) -> tuple[int, int]:
        return (y * up, x * across) if swaps_axes else (x * across, y * up)

    # Squares are measured from the centre, in half squares, so that a square turns by the same formula as a wind.
    spots = [(x, y) for y in range(1 - size, size, 2) for x in range(1 - size, size, 2)]
    square_at = {spot: square for square, spot in enumerate(spots)}
    wind_with = {step: wind for wind, step in WINDS.items()}
    targets, names = [square_at[turned(*spot)] for spot in spots], square_names(size)
    moves = {name: names[target] for name, target in zip(names, targets, strict=True)}
    moves |= {wind: wind_with[turned(*step)] for wind, step in WINDS.items()}
    return Symmetry(moves, itemgetter(*sorted(range(len(spots)), key=targets.__getitem__)), swaps_axes)


def turnings(options: Options) -> list[dict[str, str]]:
    """What each event becomes under each symmetry but the identity. A wind may be chosen or rolled."""
    return [
        way.moves | {ROLL + wind: ROLL + way.moves[wind] for wind in WINDS}
        for way in symmetries(int(options["size"]))[1:]
    ]
