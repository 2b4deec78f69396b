"""Results in columns."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from rich.table import Column, Table
from rich.text import Text as Styled

from ..language import Text
from . import output

Rows: TypeAlias = Sequence[Sequence[Text | float]]


def columns(headings: Sequence[Text], rows: Rows, words: int = 1) -> None:
    """Print a table whose first `words` columns are words and the rest figures. Nothing in it is ever cut off."""
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 2), header_style="faint")
    for index, heading in enumerate(headings):
        table.add_column(_cell(heading), justify="left" if index < words else "right", overflow="fold")
    for row in rows:
        table.add_row(*map(_cell, row))
    output.console().print(table)


def definitions(meanings: Mapping[Text, Text]) -> None:
    """Print an indented list of terms, each with its meaning beside it."""
    table = Table.grid(Column(style="bold", no_wrap=True), Column(overflow="fold"), padding=(0, 2), pad_edge=True)
    for term, meaning in meanings.items():
        table.add_row(_cell(term), _cell(meaning))
    output.console().print(table)


def _cell(text: Text | float) -> Styled:
    return Styled(output.shown_on_one_line(text))
