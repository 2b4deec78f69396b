"""The names that a paste seems to hold, and the first reason to doubt them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.errors import OptionError
from ...core.text import quoted
from ...language import Text, msg, paragraph
from . import cells, columns, vocabulary
from .cells import Row
from .columns import Grid

_MOST_UNKNOWN_TITLES = 4


class Proposal(NamedTuple):
    """A paste as a grid, with the `columns` that seem to make a name, in the order of the name's parts.

    `is_name` has an entry for each cell of the grid, so that a page can propose rows for any other choice of columns.
    `are_lists` is true if a second column is more likely another list of pupils than another part of their names.
    """

    grid: list[list[str]]
    is_name: list[list[bool]]
    columns: list[int]
    are_lists: bool
    doubt: Text | None

    @property
    def names(self) -> list[str]:
        return [
            " ".join(row[column] for column in filled)
            for row, is_name in zip(self.grid, self.is_name, strict=True)
            if (filled := [column for column in self.columns if row[column]])
            and all(is_name[column] for column in filled)
        ]


def names_in(text: str) -> list[str]:
    """The names in a paste that leaves no doubt. Any other paste is refused, with the doubt."""
    proposal = proposal_for(text)
    if proposal.doubt:
        advice = msg("Nothing was added. Send the names as a list, rather than as text.")
        raise OptionError(paragraph(proposal.doubt, advice), "text")
    return proposal.names


def proposal_for(text: str) -> Proposal:
    rows, sheet_doubt = cells.sheet_of(text)
    width = max((len(row.cells) for row in rows), default=0)
    raw = [row.cells + [""] * (width - len(row.cells)) for row in rows]
    grid = [list(map(cells.tidied, row)) for row in raw]
    top = columns.heading_row(grid)
    body = [number for number, row in enumerate(grid) if top is None or (number > top and row != grid[top])]
    if not any(character.isalpha() for number in body for character in "".join(grid[number])):
        raise OptionError(msg("there are no names in that text; put each pupil on a line"), "text")

    body_grid = [grid[number] for number in body]
    choice = columns.by_contents(body_grid) if top is None else columns.by_headings(grid[top], body_grid)
    remark_doubt = _move_remarks(raw, grid, body, top, choice.columns)
    strays = set(_stray_rows(rows, grid, body, top, choice.columns))
    is_name = [[False] * len(row) for row in grid]
    for column in range(len(grid[0])):
        for number in _rows_with_names(grid, body, column):
            is_name[number][column] = number not in strays

    doubts = [sheet_doubt, choice.doubt, remark_doubt]
    doubts += _row_doubts(rows, grid, is_name, body, top, choice.columns)
    doubt = next(filter(None, doubts), None)
    # If the teacher chooses a column in which nothing looks like a name, the names are unusual, so offer them all.
    for column in range(len(grid[0])):
        if not any(row[column] for row in is_name):
            for number in body:
                is_name[number][column] = not vocabulary.is_label(grid[number][column])

    shown = [column for column in range(len(grid[0])) if column in choice.columns or any(row[column] for row in grid)]
    return Proposal(
        [[row[column] for column in shown] for row in grid],
        [[row[column] for column in shown] for row in is_name],
        [shown.index(column) for column in choice.columns],
        choice.are_lists,
        doubt,
    )


def _move_remarks(raw: Grid, grid: list[list[str]], body: list[int], top: int | None, chosen: list[int]) -> Text | None:
    """Move whatever follows a name inside its cell to a new last column of `grid`, and return the doubt if any did."""
    doubt = None
    for column in chosen:
        texts = [grid[number][column] for number in body]
        at_comma = not _has_surnames_first(texts, "" if top is None else grid[top][column])
        has_unspaced = any(" " not in text and vocabulary.is_japanese(text) for text in texts)
        remarks = [""] * len(grid)
        for number in body:
            name, remark = map(cells.tidied, cells.without_remark(raw[number][column], at_comma))
            # Where other Japanese names have no space, four characters before a space are a whole name too.
            if not remark and has_unspaced and (whole := re.fullmatch("([一-鿿々]{4}) (.+)", name)):
                name, remark = whole.groups()
            if not remark and not vocabulary.is_name(name):
                name, remark = cells.without_last_words(name)
            if remark and vocabulary.is_name(name) and (len(name) > 1 or vocabulary.is_japanese(name)):
                doubt = doubt or msg("{typed} seems to hold more than a name.", typed=quoted(grid[number][column]))
                remarks[number] = remark
            if remarks[number] or not remark:
                grid[number][column] = name
        for row, remark in zip(grid, remarks, strict=True):
            row.append(remark)
    return doubt


def _has_surnames_first(texts: Sequence[str], heading: str) -> bool:
    """Whether the commas in a column belong to its names, as in "Halloway, Wren".

    Two words before every comma are two surnames in Spanish, but under an English heading they are a whole name.
    """
    starts = [text.partition(", ")[0] for text in texts if ", " in text]
    is_english = re.search("name|pupil|student|child", heading, re.IGNORECASE)
    return 2 * len(starts) > len(texts) and not (is_english and all(" " in start for start in starts))


def _rows_with_names(grid: Grid, body: list[int], column: int) -> list[int]:
    """The rows that have a name in this column.

    Names have no digits, unless the whole column is a series such as "Pupil 1", "Pupil 2".
    """
    filled = [number for number in body if grid[number][column]]
    numbered = [re.fullmatch(r"([^\W\d]+)[ _-]?\d{1,3}", grid[number][column]) for number in filled]
    stems = {match[1] for match in numbered if match and not vocabulary.heading_of(match[1])}
    if all(numbered) and len(stems) <= 1 and not any(map(vocabulary.is_label, stems)):
        return filled
    return [number for number in filled if vocabulary.is_name(grid[number][column])]


def _stray_rows(rows: list[Row], grid: Grid, body: list[int], top: int | None, chosen: list[int]) -> Iterator[int]:
    """The rows that are unlike the pupils' rows around them, even if they have something like a name in them."""
    usual_mark = Counter(rows[number].mark for number in body).most_common(1)[0][0]
    is_table = 2 * sum(len(rows[number].cells) > 1 for number in body) > len(body)
    headings = {grid[top][column] for column in chosen} - {""} if top is not None else set()
    # A name in a column of figures shows that the row's cells have slipped to the left.
    figures = [
        column
        for column in range(min(chosen))
        if 2 * sum(vocabulary.is_figures(grid[number][column]) for number in body) > len(body)
    ]
    roles = [
        column
        for column in range(len(grid[0]))
        if column not in chosen
        and 2 * sum(vocabulary.says_a_pupil(grid[number][column]) for number in body) > len(body)
    ]
    for number in body:
        row = grid[number]
        if (
            rows[number].mark != usual_mark
            or (is_table and len(rows[number].cells) == 1)
            or any(map(vocabulary.says_not_a_pupil, row))
            or any(row[column] and not vocabulary.says_a_pupil(row[column]) for column in roles)
            or not headings.isdisjoint(row)
            or any(not vocabulary.is_figures(row[column]) and vocabulary.is_name(row[column]) for column in figures)
        ):
            yield number
    yield from _totals(grid, body, chosen)
    if top is None:
        yield from _unannounced_titles(rows, grid, chosen[0])
    yield from _readings([grid[number][chosen[0]] for number in body], body)


def _totals(grid: Grid, body: list[int], chosen: list[int]) -> Iterator[int]:
    """The last rows of a table, if they lack the pupils' numbering, or have one word where the pupils have more."""
    texts = {number: " ".join(grid[number][column] for column in chosen).strip() for number in body}
    named = [number for number in body if texts[number]]
    tests = [[grid[number][0].isdecimal() for number in named]]
    if any(grid[number][column] for number in body for column in range(len(grid[0])) if column not in chosen):
        tests.append([" " in texts[number] for number in named])
    for is_usual in tests:
        count = sum(is_usual)
        if count >= 2 and all(is_usual[:count]):
            yield from named[count:]


def _unannounced_titles(rows: list[Row], grid: Grid, column: int) -> Iterator[int]:
    """In a list with no known heading, the rows whose place or shape suggests a title, a heading or a note."""
    names = [row[column] for row in grid]
    # Words above a column of figures are its heading.
    for number, row in enumerate(grid[:_MOST_UNKNOWN_TITLES]):
        for at, cell in enumerate(row):
            below = [other[at] for other in grid[number + 1 :] if other[at]]
            is_full = 2 * len(below) > len(grid) - number
            if is_full and not vocabulary.is_figures(cell) and all(map(vocabulary.is_figures, below)):
                yield from range(number + 1)
    if len(rows) > 3 and [number for number, row in enumerate(rows[1:], 1) if row.follows_gap] == [1]:
        yield 0
    single_words = [number for number, name in enumerate(names) if name and " " not in name]
    stand_apart = all(number == 0 or rows[number].follows_gap or names[number].islower() for number in single_words)
    if stand_apart and len(names) - len(single_words) >= max(3, len(single_words)):
        yield from single_words


def _readings(names: Sequence[str], body: list[int]) -> Iterator[int]:
    """The rows that only give a name's reading in kana, as every other line of a Japanese register may."""
    for start in (0, 1):
        readings, written = names[start::2], names[1 - start :: 2]
        is_paired = len(readings) == len(written) > 1 and all(
            len(text) > 3 and vocabulary.is_kana(text) for text in readings
        )
        if is_paired and not any(map(vocabulary.is_kana, written)):
            yield from body[start::2]


def _row_doubts(
    rows: list[Row], grid: Grid, is_name: list[list[bool]], body: list[int], top: int | None, chosen: list[int]
) -> Iterator[Text]:
    """A doubt for each row that may be a pupil and is left out, or that is taken and may be something else."""
    width = max(len(row.cells) for row in rows) if top is None else len(rows[top].cells)
    needed = [
        column
        for column in chosen
        if top is None or vocabulary.heading_of(grid[top][column]) != vocabulary.Heading.SECOND_SURNAME
    ]
    titles = [number for number in range(top or 0) if any(map(vocabulary.is_name, grid[number]))]
    for number in titles + body:
        row, length = grid[number], len(rows[number].cells)
        filled = [cell for cell in row if cell]
        if len(filled) == 1 and filled[0].rstrip(".").isdecimal() and not any(row[column] for column in chosen):
            continue  # A numbered line that nobody has filled in.
        typed = quoted(" ".join(filled))
        is_note = not any(row[column] for column in chosen) and any(map(vocabulary.is_label, filled))
        if not all(is_name[number][column] for column in chosen if row[column]) or number in titles or is_note:
            yield msg("It is not clear whether {typed} is a pupil.", typed=typed)
        elif not all(row[column] for column in needed):
            yield msg("A name, or a part of one, is missing from the row {typed}.", typed=typed)
        elif length == 1 < width or any(rows[number].cells[width:]):
            yield msg("The row {typed} does not have the same columns as the others.", typed=typed)
        elif top is None and ("," in row[chosen[0]] or vocabulary.is_long_for_a_name(row[chosen[0]])):
            yield msg("{typed} seems to hold more than a name.", typed=quoted(row[chosen[0]]))
