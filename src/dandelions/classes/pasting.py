"""Finding the names in a roster that was pasted from a spreadsheet. The other columns are never kept."""

import csv
import re
import unicodedata
from collections.abc import Sequence

from ..core.errors import OptionError
from ..language import msg

LONGEST = 100_000

_NUMBERING = re.compile(r"^(?:\d+[.):]\s*|\d+\s+(?:-\s+)?|[-*•]\s+)(?=\D)")
# Headings as `_heading` writes them, in the app's languages.
_FIRST_NAME = {"firstname", "first", "forename", "givenname", "preferredname", "nickname", "名"}
_SURNAME = {"surname", "lastname", "last", "familyname", "apellido", "apellidos", "姓", "名字", "苗字"}
_NAME = {
    *("name", "names", "fullname", "pupil", "pupils", "pupilname", "student", "students", "studentname"),
    *("nombre", "nombres", "nombrecompleto", "alumno", "alumna", "alumnos", "estudiante", "氏名", "名前", "生徒名"),
}
_HEADINGS = _FIRST_NAME | _SURNAME | _NAME
_MOST_TITLE_LINES = 5

Rows = Sequence[Sequence[str]]


def names_in(text: str) -> list[str]:
    """A first name and a surname are joined. Without headings, the first two columns that hold names are used."""
    if len(text) > LONGEST:
        raise OptionError(msg("that is too much text; paste only the columns with names"), "text")
    rows = _rows(text)
    if (header := _header(rows)) is not None:
        rows, columns = rows[header + 1 :], _headed_columns(rows[header])
    elif len(rows) == 1 and len(rows[0]) > 2 and all(map(_is_plain_name, rows[0])):
        rows, columns = [[cell] for cell in rows[0]], [0]
    else:
        columns = _likely_columns(rows)
    found = [" ".join(filter(None, (_cell(row, column) for column in columns))) for row in rows]
    if not any(found):
        raise OptionError(msg("there are no names in that text; put each pupil on a line"), "text")
    return list(filter(None, found))


def _rows(text: str) -> Rows:
    lines = [line for line in text.removeprefix("\ufeff").splitlines() if line.strip()]
    # Under a lone heading there is one column, so a comma is part of a name.
    is_one_column = bool(lines) and _heading(lines[0]) in _HEADINGS and not re.search("[;,]", lines[0])
    delimiter = "\t" if is_one_column else next((mark for mark in "\t;" if mark in text), ",")
    # Line by line, so that a stray quote spoils only its own.
    rows = (next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines)
    return [[_NUMBERING.sub("", " ".join(cell.split())) for cell in row] for row in rows]


def _header(rows: Rows) -> int | None:
    """Further down, a lone "First" or "Last" is a pupil's nickname."""
    for number, row in enumerate(rows[: _MOST_TITLE_LINES + 1]):
        if set(map(_heading, row)) & (_HEADINGS if number == 0 or len(row) > 1 else _NAME):
            return number
    return None


def _headed_columns(header: Sequence[str]) -> list[int]:
    def columns(headings: set[str]) -> list[int]:
        return [column for column, cell in enumerate(header) if _heading(cell) in headings][:1]

    first, surname = columns(_FIRST_NAME) or columns(_NAME), columns(_SURNAME)
    is_japanese = any(not _heading(header[column]).isascii() for column in surname)
    return surname + first if is_japanese else first + surname


def _likely_columns(rows: Rows) -> list[int]:
    """Numbers, dates, addresses and a form's name such as 7B are no names. Nicknames may have digits."""
    columns = [[_cell(row, column) for row in rows] for column in range(max(map(len, rows), default=0))[:50]]
    plain = [
        number for number, cells in enumerate(columns) if 2 * sum(map(_is_plain_name, cells)) > sum(map(bool, cells))
    ]
    lettered = [number for number, cells in enumerate(columns) if any(map(_has_letter, cells))]
    return plain[:2] or lettered[:1]


def _cell(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _heading(cell: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", cell).casefold()))


def _has_letter(cell: str) -> bool:
    return any(unicodedata.category(character) in ("Lu", "Ll", "Lt", "Lo", "So") for character in cell)


def _is_plain_name(cell: str) -> bool:
    return _has_letter(cell) and not re.search(r"[\d@]", cell)
