"""Results in columns."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from ..core.text import one_line
from . import output


def columns(headings: Sequence[str], rows: Sequence[Sequence[str]], words: int = 1) -> None:
    """Print a table whose first `words` columns are words and the rest figures. Nothing in it is ever cut off."""
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 2), header_style="faint")
    for index, heading in enumerate(headings):
        table.add_column(Text(heading), justify="left" if index < words else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(one_line(cell)) for cell in row))
    output.result(table)
