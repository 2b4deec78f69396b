"""Undoing what mail, chat and word processors do to a record. No line is removed, so errors give true numbers."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from ..text import half_width, one_line

_GAME_HEADER = re.compile(r"\s*game\s*:", re.IGNORECASE)
_QUOTING = re.compile(r"^(?:\s*+[>\uff1e])++")
_OPENING_FENCE = re.compile(r"^\s*+(?:`++|~{3,}+)(?:[\w-]*+\s*+$)?")
_CLOSING_FENCE = re.compile(r"(?<![`~])(?:`++|~{3,}+)\s*+$")
_SOFT_BREAK = re.compile("[\v\x85\u2028\u2029]")
_SIGNATURE = "-- "

_HYPHENS = "\u2010\u2011\u2012\u2212\ufe63\uff0d"
_EN_DASH, _EM_DASH = "\u2013", "\u2014"
_LETTER = "[A-Za-z\uff21-\uff3a\uff41-\uff5a]"
_DASH_IN_WORD = re.compile(f"(?<={_LETTER})[{_HYPHENS}{_EN_DASH}{_EM_DASH}](?={_LETTER})")

CURLY_QUOTES = "\u201c\u201d\u201e\u201f\u00ab\u00bb\uff02"
_QUOTE = f'["{CURLY_QUOTES}]'
WIDE_COMMAS = "\u3001\uff0c\uff64"
_NAME = (
    r'\s*+(?P<field>(?:"(?:[^"]|"")*+"|{quote}(?P<curly>(?:[^"{curly}]|{quote}{{2}})*+){quote}\s*+(?=[{commas}]|$))?'
    r"[^{commas}]*+)(?P<comma>[{commas}]?)"
)
"""One name of a list, in straight, curly or no quotes, and the comma after it."""
_MARKS = "\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\ufeff"


def visible(text: str) -> str:
    """The text without Unicode format characters, such as direction marks and soft hyphens."""
    return text if text.isascii() else "".join(c for c in text if unicodedata.category(c) != "Cf")


def with_hyphens(text: str) -> str:
    """The text with any dash between two letters replaced by a plain hyphen."""
    return _DASH_IN_WORD.sub("-", text)


def without_marks(text: str) -> str:
    """The text without the invisible marks that chat programs put at its ends. Marks inside it are kept."""
    return text.strip().strip(_MARKS).strip()


def unwrapped(lines: Sequence[str], may_be_record: Callable[[str], bool]) -> list[str]:
    """The lines of a record that was pasted inside a mail's quoting or a code fence, or above a signature.

    The lines of the surrounding message are blanked. A line for which `may_be_record` is true is always kept, so that
    a header or a move outside the quoting is never lost.
    """
    if any(_SOFT_BREAK.search(line.strip()) and any(map(_holds_game, _SOFT_BREAK.split(line))) for line in lines):
        lines = [piece for line in lines for piece in _SOFT_BREAK.split(line)]
    lines = list(lines)
    candidates = [at for at, line in enumerate(lines) if _holds_game(line)]
    if not candidates:
        return lines
    game_at = next((at for at in candidates if _GAME_HEADER.match(half_width(visible(lines[at])))), candidates[0])
    first, last = 0, len(lines) - 1
    if _QUOTING.match(visible(lines[game_at])):
        quoted = [at for at, line in enumerate(lines) if _QUOTING.match(visible(line))]
        first, last = quoted[0], quoted[-1]
        for at in quoted:
            lines[at] = _QUOTING.sub("", lines[at].lstrip(_MARKS))
    opening = next((at for at in range(game_at, -1, -1) if _OPENING_FENCE.match(lines[at])), None)
    closing = next((at for at in range(game_at, len(lines)) if _CLOSING_FENCE.search(lines[at])), None)
    if opening is not None and closing is not None:
        first, last = opening, closing
        lines[first] = _OPENING_FENCE.sub("", lines[first])
        lines[last] = _CLOSING_FENCE.sub("", lines[last])
    if _SIGNATURE in lines[game_at:]:
        last = min(last, lines.index(_SIGNATURE, game_at) - 1)
    return [line if first <= at <= last or may_be_record(line) else "" for at, line in enumerate(lines)]


def unquoted(line: str) -> str:
    """One line without mail's quoting, and without the marks of a code fence at either end."""
    return _CLOSING_FENCE.sub("", _OPENING_FENCE.sub("", _QUOTING.sub("", line.lstrip(_MARKS))))


def spellings_of(diagram: str) -> Iterator[str]:
    """Each way that a diagram may have been typed, since programs turn one, two or three hyphens into a dash."""
    common = {ord("\u2026"): "...", **dict.fromkeys(map(ord, _HYPHENS), "-")}
    for en, em in product((1, 2), (2, 3, 1)):
        yield with_hyphens(diagram).translate({**common, ord(_EN_DASH): "-" * en, ord(_EM_DASH): "-" * em})


def split_names(line: str, *, is_typed: bool) -> list[str]:
    """The names in a list that is quoted as in CSV. A name of over 128 KiB raises `csv.Error`.

    In a line that `is_typed` by a person, Japanese commas separate names too, and curly quotes count as straight ones.
    A line that Dandelions wrote may hold either inside a name. There, only `,` separates, and curly quotes count as
    straight ones only around a name that needs quoting, where a word processor must have changed them.
    """

    def as_csv(found: re.Match[str]) -> str:
        field, name = found["field"], found["curly"]
        if name is not None and (is_typed or re.search(f",|{_QUOTE}", name)):
            field = '"' + re.sub(_QUOTE, '"', name) + '"'
        return field + ("," if found["comma"] else "")

    pattern = _NAME.format(quote=_QUOTE, curly=CURLY_QUOTES, commas="," + WIDE_COMMAS if is_typed else ",")
    return next(csv.reader([one_line(re.sub(pattern, as_csv, line))]), [])


def _holds_game(line: str) -> bool:
    return _GAME_HEADER.match(_QUOTING.sub("", half_width(visible(line))).lstrip().lstrip("`~")) is not None
