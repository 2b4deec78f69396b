"""Results in columns."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from rich.table import Column, Table
from rich.text import Text as Styled

from ..language import Text
from . import output
from .fitting import least_width

Rows: TypeAlias = Sequence[Sequence[Text | float]]

_GAP = 3
_USUAL_WIDTH = 80


def columns(headings: Sequence[Text], rows: Rows, words: int = 1) -> None:
    """Print a table whose first `words` columns are words and the rest figures. Nothing in it is ever cut off.

    In a window so narrow that its words or numbers would be split, each row is printed as a list instead.
    """
    out = output.console()
    least = [
        max(least_width(output.shown_on_one_line(row[index])) for row in (headings, *rows) if index < len(row))
        for index in range(len(headings))
    ]
    is_narrow = out.is_terminal and out.width < _USUAL_WIDTH
    if is_narrow and out.width < sum(least) + _GAP * (len(least) - 1):
        for first, *rest in rows:
            output.result(output.shown_on_one_line(first), "bold")
            _pairs(zip(headings[1:], rest, strict=False), "faint")
        return
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, _GAP - 1), header_style="faint")
    for index, heading in enumerate(headings):
        # Rich would squeeze every column alike, so in a narrow window the figures get just the room that they need.
        width = least[index] if is_narrow and index >= words else None
        table.add_column(_cell(heading), justify="left" if index < words else "right", overflow="fold", width=width)
    for row in rows:
        table.add_row(*map(_cell, row))
    out.print(table)


def definitions(meanings: Mapping[Text, Text]) -> None:
    """Print an indented list of terms, each with its meaning beside it."""
    _pairs(meanings.items(), "bold")


def _pairs(pairs: Iterable[tuple[Text, Text | float]], style: str) -> None:
    table = Table.grid(Column(style=style, no_wrap=True), Column(overflow="fold"), padding=(0, 2), pad_edge=True)
    for term, meaning in pairs:
        table.add_row(_cell(term), _cell(meaning))
    output.console().print(table)


def _cell(text: Text | float) -> Styled:
    return Styled(output.shown_on_one_line(text))
