"""Fitting text and boards to the width of a terminal."""

import re
from collections.abc import Iterator, Sequence

from rich.cells import cell_len, chop_cells
from rich.text import Text as Styled

# Japanese has no spaces, so a line may break beside any of its characters, but not after an opening bracket, and not
# before closing punctuation or a small kana. Latin words inside it, such as c3 or Ctrl-C, stay whole, and so does a
# Spanish percentage, such as "28 %".
_JAPANESE = "\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef"
_OPENING = "「『\uff08"
_CLOSING = "、。」』\uff09\uff01\uff1f\uff1a・ーぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_UNBREAKABLE = re.compile(f" *[{_OPENING}]*(?:[{_JAPANESE}]|[^ {_JAPANESE}]+(?: %[.,]?)?)[{_CLOSING}]*")
_LEAST_GUTTER = 2


def wrapped(text: str, width: int) -> list[str]:
    """The text in lines of at most `width` columns. Its own line breaks and indents are kept."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in _UNBREAKABLE.findall(paragraph):
            if line and cell_len(line + piece) > width:
                lines.append(line)
                line, piece = "", piece.lstrip(" ")
            line += piece
            if cell_len(line) > width:
                *full, line = chop_cells(line, width)
                lines += full
        lines.append(line)
    return lines


def least_width(text: str) -> int:
    """The fewest columns in which the text can be wrapped without splitting a word or a number."""
    return max((cell_len(piece.lstrip(" ")) for piece in _UNBREAKABLE.findall(text)), default=0)


def stacked(drawing: Sequence[Styled], width: int) -> list[Styled]:
    """A drawing with the panels that do not fit beside it, such as a compass or a key, moved below it.

    Panels are parted by a gutter of blank columns. A panel that is too wide by itself is left whole.
    """
    too_wide = [number for number, line in enumerate(drawing) if line.cell_len > width]
    if not too_wide:
        return list(drawing)
    # The last lines, such as the scores, may run across the gutter. They are left out until one is found.
    for height in range(len(drawing), too_wide[-1], -1):
        if column := _end_of_gutter(drawing[:height], width):
            halves = [_halves(line, column) for line in drawing[:height]]
            beside = [Styled("  ") + right for _, right in halves if right]
            return [*(left for left, _ in halves), *drawing[height:], Styled(), *stacked(beside, width)]
    return list(drawing)


def _end_of_gutter(lines: Sequence[Styled], width: int) -> int | None:
    """The column just after the widest gutter that begins within `width`. Of equal ones, the last is taken.

    A gutter in the first quarter of the lines does not count, because it only parts the rows from their labels.
    """
    inked = {column for line in lines for column, character in _columns(line.plain) if character != " "}
    columns = "".join("#" if column in inked else " " for column in range(max(inked) + 1))
    gaps = re.finditer(f"(?<=#) {{{_LEAST_GUTTER},}}", columns)
    gutters = [gap for gap in gaps if len(columns) / 4 <= gap.start() <= width]
    return max(reversed(gutters), key=lambda gap: len(gap[0])).end() if gutters else None


def _halves(line: Styled, column: int) -> tuple[Styled, Styled]:
    cut = sum(1 for at, character in _columns(line.plain) if character and at < column)
    left = line[:cut]
    left.rstrip()
    return left, line[cut:]


def _columns(line: str) -> Iterator[tuple[int, str]]:
    """Each character with its column. The second column of a wide character comes with an empty string."""
    column = 0
    for character in line:
        yield column, character
        if cell_len(character) == 2:
            yield column + 1, ""
        column += cell_len(character)
