"""The opening book: the exact values of the moves in the first positions of every setup.

A line of the file is a position in its standard orientation, a colon, and its moves' values in their legal order.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ...field.geometry import EMPTY, FLOWER, SEED, square_names
from ...field.symmetry import Symmetry, standard
from .. import diagrams
from ..rules import Meadow
from .turns import legal_moves

PATH = Path(__file__).with_name("book.txt")
MOST_MOVES = 3
"""No position in the book has had more moves than this."""


def look_up(meadow: Meadow) -> dict[str, int] | None:
    if meadow.moves_made > MOST_MOVES or not _is_named_by_heading(meadow):
        return None
    turned, way = as_listed(meadow)
    entry = _entries().get(_heading(turned))
    if entry is None:
        return None
    values = dict(zip(legal_moves(turned), map(int, entry.split()), strict=True))
    return {move: values[way.moves[move]] for move in legal_moves(meadow)}


def as_listed(meadow: Meadow) -> tuple[Meadow, Symmetry]:
    """The meadow in its standard orientation, and the symmetry that turns it so."""
    image, way = standard(meadow)
    return meadow._replace(squares=image.squares, winds=image.winds), way


def after_first_flower(meadow: Meadow) -> int | None:
    """The book's value of a meadow that holds one flower and nothing else, or None for any other meadow."""
    if meadow.moves_made != 1 or SEED in meadow.squares:
        return None
    values = look_up(meadow._replace(squares=EMPTY * len(meadow.squares)))
    return values[square_names(meadow.size)[meadow.squares.index(FLOWER)]] if values else None


def line_for(meadow: Meadow, values: Mapping[str, int]) -> str:
    return f"{_heading(meadow)}:{' '.join(str(values[move]) for move in legal_moves(meadow))}\n"


def _is_named_by_heading(meadow: Meadow) -> bool:
    """Whether a book heading describes the whole state. It would not if `Meadow` gained a field that is in use here."""
    return meadow == Meadow(meadow.rules, meadow.size, meadow.planting, meadow.squares, meadow.winds)


def _heading(meadow: Meadow) -> str:
    return f"{meadow.rules} {meadow.planting} {diagrams.write(meadow)}"


@cache
def _entries() -> dict[str, str]:
    return dict(line.split(":") for line in PATH.read_text("ascii").splitlines())
