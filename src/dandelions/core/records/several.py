"""Reading every game in a text, each as soon as it has ended.

The text holds records one after another, or lines of JSON that each have a `record`, as the commands print them.
"""

import codecs
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, tee
from typing import Any, NamedTuple

from ...language import msg
from ..dice import checked_seed
from ..errors import RecordError
from ..game import Game
from ..match import Match
from ..text import quoted
from ..text_files import LINE_END, not_text
from .boundaries import BYTE_ORDER_MARK, Boundaries, Line
from .lines import LONGEST_RECORD, check_type, too_large
from .reading import begins_with_event, read

_JSON = re.compile(r'[\s\ufeff]*+\[?\{\s*+(?:"[^"]*+"\s*+:|$)')
_FENCE = re.compile(r"^[\s>]*+(?:`++|~{3,}+)|(?<![`~])(?:`++|~{3,}+)\s*+$")
_CHUNK = 64 * 1024
_AS_NUL = "dandelions.nul"
# Bytes that cannot be decoded become NULs, which no text holds, so that they spoil only the game that they are in.
codecs.register_error(_AS_NUL, lambda error: ("\0", getattr(error, "end", 0)))


class Entry(NamedTuple):
    """One game of a text. `number` counts the games from 1, and `line` is where this one begins.

    `found` is the match, or the reason why it cannot be read. `is_alone` is true if the text is just this record.
    `fields` are those of the JSON object that the record came in, if it did.
    """

    number: int
    line: int
    found: Match | RecordError
    is_alone: bool
    fields: Mapping[str, Any]


class _Piece(NamedTuple):
    lines: Sequence[Line]
    error: RecordError | None = None
    is_last: bool = False
    is_json: bool = False


def read_all(text: str | bytes, games: Mapping[str, Game[Any]], seed: int | None = None) -> list[Match]:
    """Every match in the text, or the RecordError of the first that cannot be read."""
    check_type(text)
    if seed is not None:
        checked_seed(seed)
    starts = range(0, len(text), _CHUNK)
    if isinstance(text, str):
        entries = _entries((text[at : at + _CHUNK] for at in starts), games, seed, is_from_bytes=False)
    else:
        entries = entries_in((bytes(text[at : at + _CHUNK]) for at in starts), games, seed)
    matches = []
    for entry in entries:
        if isinstance(entry.found, RecordError):
            raise entry.found
        matches.append(entry.found)
    return matches


def entries_in(chunks: Iterable[bytes], games: Mapping[str, Game[Any]], seed: int | None = None) -> Iterator[Entry]:
    """Each game of a file. A bad game spoils no other, but one that is too large may never end, so it is the last."""
    import webencodings  # Imported late, so that reading a string needs only the standard library.

    return _entries(webencodings.iter_decode(chunks, "utf-8", errors=_AS_NUL)[0], games, seed, is_from_bytes=True)


def _entries(
    chunks: Iterable[str], games: Mapping[str, Game[Any]], seed: int | None, *, is_from_bytes: bool
) -> Iterator[Entry]:
    for number, piece in enumerate(_pieces(_lines(chunks), games), 1):
        fields: Mapping[str, Any] = {}
        found: Match | RecordError
        try:
            if is_from_bytes and (spoilt := [line for line in piece.lines if "\0" in line.text]):
                raise not_text(spoilt[0].number)
            if piece.error:
                raise piece.error
            if piece.is_json:
                fields = _fields_of(piece.lines[0])
                found = _match_in_json(piece.lines[0], fields["record"], games, seed)
            else:
                found = read(_text_of(piece.lines), games, seed, piece.lines[0].number)
        except RecordError as error:
            found = error
        begins = next((line for line in piece.lines if line.key), piece.lines[0]).number
        yield Entry(number, begins, found, number == 1 and piece.is_last, fields)


def _lines(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The numbered lines of a text. It ends early with any line that is too long for a record."""
    number, rest = 0, ""
    for chunk in chunks:
        text = rest + chunk
        # A last carriage return waits for the next chunk, which may begin with its line feed.
        *whole, rest = LINE_END.split(text.removesuffix("\r"))
        rest += "\r" * text.endswith("\r")
        yield from enumerate(whole, number + 1)
        number += len(whole)
        if len(rest) > LONGEST_RECORD:
            break
    if rest:
        yield number + 1, rest.removesuffix("\r")


def _pieces(lines: Iterator[tuple[int, str]], games: Mapping[str, Game[Any]]) -> Iterator[_Piece]:
    boundaries = Boundaries(games)
    held: list[Line] = []
    doubt: RecordError | None = None
    has_game, size = False, 0

    def ended(record: Sequence[Line], is_last: bool = False) -> Iterator[_Piece]:
        if not all(line.is_blank and "\0" not in line.text for line in record):
            yield _Piece(record, doubt or boundaries.hidden_game(record), is_last)

    def keys_below(unread: Sequence[Line]) -> list[str]:
        nonlocal lines
        lines, ahead = tee(lines)
        return [] if unread else _keys_before_events(ahead, games)

    while numbered := next(lines, None):
        number, text = numbered
        if _JSON.match(text) and len(text) <= LONGEST_RECORD:
            yield from ended(held)
            yield _Piece([Line(number, text, text, "", "")], is_json=True)
            if text.strip() == "{":
                return  # The object is spread over many lines, and each would be reported as a fault of its own.
            held, doubt, has_game, size = [], None, False, 0
            continue
        line = Line.of(number, text)
        parts = list(boundaries.parts_of(number, text)) if has_game or line.key == "game" else [line]
        size += _size(text) + bool(held)
        while parts and size <= LONGEST_RECORD:
            part = parts.pop(0)
            if part.key == "game" and has_game:
                try:
                    above, held = _fenced(*boundaries.divided(held, part, partial(keys_below, parts)))
                except RecordError as error:
                    yield _Piece(held, doubt or error)
                    held, doubt = [part], error
                else:
                    yield from ended(above)
                    doubt = None
                size = sum(_size(line.text) + 1 for line in held) - 1
            else:
                held.append(part)
                has_game = has_game or part.key == "game"
        if size > LONGEST_RECORD:
            first = held[0] if held else line
            yield _Piece([first], too_large(first.number), is_last=True)
            return
    yield from ended(held, is_last=True)


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _keys_before_events(lines: Iterator[tuple[int, str]], games: Mapping[str, Game[Any]]) -> list[str]:
    """The keys of the headers that come next, or none if a later game may own some of them."""
    keys: list[str] = []
    size = 0
    for number, text in lines:
        line, size = Line.of(number, text), size + len(text) + 1
        if line.key == "game" or size > LONGEST_RECORD:
            return []
        if line.key:
            keys.append(line.key)
        elif not line.is_blank:
            return keys if begins_with_event(line.bare, games) else []
    return keys


def _fenced(above: list[Line], below: list[Line]) -> tuple[list[Line], list[Line]]:
    """Two neighbouring records, each with the whole of any code fence that it is in, and without the rules between."""
    first_header = next(at for at, line in enumerate(below) if line.key)
    if sum(len(_FENCE.findall(line.text)) for line in above) % 2:
        closing = next((at for at in range(first_header) if _FENCE.search(below[at].text)), None)
        if closing is None:
            above = [*above, Line.of(above[-1].number + 1, "```")]
            below, first_header = [Line.of(below[0].number - 1, "```"), *below], first_header + 1
        else:
            above, below, first_header = above + below[: closing + 1], below[closing + 1 :], first_header - closing - 1
    for at, line in enumerate(below[:first_header]):
        if line.is_blank and "=" in line.text and "\0" not in line.text:
            below[at] = Line.of(line.number, "")
    return above, below


def _text_of(lines: Sequence[Line]) -> str:
    """The lines as one text. The parts of a line are joined again, since no game began between them."""
    return "\n".join("".join(part.text for part in parts) for _, parts in groupby(lines, lambda line: line.number))


def _fields_of(line: Line) -> Mapping[str, Any]:
    try:
        fields = json.loads(line.text.strip().lstrip(BYTE_ORDER_MARK))
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        problem = msg(
            "{typed} is not one whole JSON object; put each object on a line of its own", typed=quoted(line.text)
        )
        raise RecordError(line.number, problem)
    if not isinstance(fields.get("record"), str):
        raise RecordError(line.number, msg('this JSON object has no "record" with the text of a game'))
    return fields


def _match_in_json(line: Line, record: str, games: Mapping[str, Game[Any]], seed: int | None) -> Match:
    try:
        return read(record, games, seed)
    except RecordError as error:
        problem = msg('line {line} of its "record": {reason}', line=str(error.line), reason=error.cause)
        raise RecordError(line.number, problem) from None
