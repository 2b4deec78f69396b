"""Solve the openings and write the book: `python -m dandelions.games.meadow.engine.make_book`."""

import argparse
import os
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from rich.console import Console
from rich.progress import track

from ....core.engine import Limits, usable_cores
from ..rules import ORDERS, Meadow, after_move, start
from . import book
from .analysis import search_values
from .turns import legal_moves

SIZES = range(4, 9)
DEPTHS = {
    "single": {4: book.MOST_MOVES, 5: book.MOST_MOVES, 6: book.MOST_MOVES, 7: 1, 8: 1},
    "double": {4: 2, 5: 2, 6: 1, 7: 0, 8: 0},
}
"""By planting and size, the book has every position with up to this many moves made."""


def openings(rules: str, size: int, planting: str) -> Iterator[Meadow]:
    """The book's positions for one setup, each in its standard orientation."""
    layer = [start({"rules": rules, "size": size, "planting": planting})]
    yield from layer
    for _ in range(DEPTHS[planting][size]):
        later = (after_move(meadow, move) for meadow in layer for move in legal_moves(meadow))
        layer = sorted({book.as_listed(meadow)[0] for meadow in later})
        yield from layer


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve meadow's openings and write the book.")
    parser.add_argument("file", nargs="?", type=Path, default=book.PATH, help="where to write (default: the book)")
    parser.add_argument("--sizes", nargs="+", type=int, choices=SIZES, help="only these, into a file of your own")
    given = parser.parse_args()
    if given.sizes and given.file == book.PATH:
        parser.error("--sizes needs a file to write to, so that the whole book is not lost")
    if given.file.is_dir() or not os.access(given.file.parent, os.W_OK):
        parser.error(f"cannot write {given.file}")
    limits, lines = Limits(threads=usable_cores()), []
    for size, planting, rules in product(given.sizes or SIZES, ORDERS, ("blocking", "flyover")):
        meadows = list(openings(rules, size, planting))
        for meadow in track(meadows, f"{size}×{size} {rules:8} {planting}", console=Console(stderr=True)):
            lines.append(book.line_for(meadow, search_values(meadow, limits).values))
    given.file.write_text("".join(lines), "ascii", newline="\n")
    print(f"{len(lines)} positions, {given.file.stat().st_size} bytes: {given.file}")


if __name__ == "__main__":
    main()
