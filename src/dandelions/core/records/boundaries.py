"""Finding where one record ends and the next begins.

Each record has one `Game` header, so the boundary lies between two of them. Events belong to the game above, and the
headers that follow the last event belong to the game below. Any line that could belong to either is refused.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ...language import msg
from .. import events
from ..errors import RecordError
from ..game import POSITION, Game
from ..text import half_width, quoted
from .headers import FREE_TEXT, header_on, resembles_header, uncommented
from .pasting import unquoted, visible
from .reading import begins_with_event, words_of

BYTE_ORDER_MARK = "\ufeff"
_GLUED_FORMAT = re.compile(r"(?<=\S)Format: [0-9]+\s*$")
_MISTYPED_MOVE = re.compile(r"[a-z]?[0-9]{1,2}[a-z]{0,3}", re.IGNORECASE)
_LONGEST_SHORT_MOVE = 3


class Line(NamedTuple):
    """A line of the text or, where one file ran into the next, a part of a line.

    `bare` is its text without mail's quoting and code fences. `key` is empty unless the line is a header.
    """

    number: int
    text: str
    bare: str
    key: str
    value: str

    @classmethod
    def of(cls, number: int, text: str) -> "Line":
        bare = unquoted(text)
        header = header_on(number, bare)
        return cls(number, text, bare, header.key if header else "", header.value if header else "")

    @property
    def is_blank(self) -> bool:
        """Whether it says nothing about a game. Comments and rules such as `=====` count as blank."""
        return not any(map(str.isalnum, uncommented(self.bare)))


class Boundaries:
    def __init__(self, games: Mapping[str, Game[Any]]) -> None:
        self._games = games
        self._settings = {key for game in games.values() for key in game.settings}
        keys, names = sorted({*self._settings, *FREE_TEXT, "format"}), "|".join(games)
        self._header = re.compile(rf"(?:{'|'.join(keys)})\s*+:|game\s*+:\s*+(?={names})", re.IGNORECASE)
        self._hidden_header = re.compile(rf"[^\s#](?:{'|'.join(map(str.capitalize, keys))}):")
        self._hidden_game = re.compile(rf"[^\s#]Game:\s*+(?i:{names})\s*+$")

    def parts_of(self, number: int, text: str) -> Iterator[Line]:
        """Split a line wherever a file with no final line break must have run into the next file."""
        before, mark, after = text.rpartition(BYTE_ORDER_MARK)
        is_marked = visible(unquoted(before)).strip() and visible(after).strip()
        for part in (before, mark + after) if is_marked else (text,):
            start = 0
            for found in self._header.finditer(half_width(part).partition("#")[0]):
                first = Line.of(number, part[start : found.start()])
                if first.is_blank:
                    continue
                if first.key not in ("game", *self._settings) and not begins_with_event(first.bare, self._games):
                    break
                yield first
                start = found.start()
            yield Line.of(number, part[start:])

    def hidden_game(self, record: Sequence[Line]) -> RecordError | None:
        """The error for a comment or free text that ends in a `Game` header, which may begin another file.

        Free text that Dandelions wrote is let through, because a saved record must always open.
        """
        is_written = any(line.key == "format" for line in record)
        for line, below in zip(record, [*record[1:], None], strict=True):
            is_as_written = is_written and line.key in FREE_TEXT and (not below or below.key or below.is_blank)
            if self._hidden_game.search(line.bare) and not is_as_written:
                return _run_together(line)
        return None

    def divided(
        self, held: list[Line], header: Line, keys_below: Callable[[], list[str]]
    ) -> tuple[list[Line], list[Line]]:
        """Share the lines above a `Game` header between the game that they hold and the game that it names.

        `keys_below` gives the later headers that are surely the new game's. Raises RecordError for an unclear line.
        """
        if glued := _GLUED_FORMAT.search(text := held[-1].text):
            parts = (text[: glued.start()], text[glued.start() :])
            if not Line.of(0, parts[0]).is_blank or "#" in parts[0]:
                held = [*held[:-1], *(Line.of(held[-1].number, part) for part in parts)]
        top = next(at for at, line in enumerate(held) if line.key == "game")
        game = self._games.get(held[top].value.lower())
        last = next((at for at in range(len(held) - 1, top, -1) if self._may_be_events(held, at, game)), top)
        lines = [*held, header]
        starts = [at for at in range(last + 1, len(lines)) if lines[at].key]
        if last > top:
            start = starts[0]
            _check_headers_after_events(lines, top, last, starts)
        else:
            start = self._start_among_headers(lines, top, starts, keys_below)
        end = max(at for at in (last, *starts) if at < start) + 1
        # Where one file ran into the next, the start of that line is the earlier file's, even if it is only a comment.
        if seams := [at for at in range(end, start + 1) if lines[at].number == lines[at - 1].number]:
            end = seams[-1]
        elif lines[start].key != "format":
            for line in lines[end - 1 : start]:
                if self._hidden_header.search(visible(line.bare).lstrip()) and (line.key or "#" in line.bare):
                    raise _run_together(line)
        return held[:end], lines[end:]

    def _may_be_events(self, lines: Sequence[Line], at: int, game: Game[Any] | None) -> bool:
        """Whether a line may be events, even mistyped ones. Any other plain text is a title, which reading skips."""
        line = lines[at]
        if line.key or line.is_blank:
            return False
        text = uncommented(line.bare)
        if begins_with_event(text, {game.name: game} if game else self._games) or "=" in half_width(text):
            return True
        if line.text.startswith(BYTE_ORDER_MARK) or game is None:
            return False
        words = [half_width(word.typed).lower() for word in words_of(0, text)]
        is_lone_word = len(words) == 1 and words[0].isascii()
        return bool(
            _MISTYPED_MOVE.fullmatch(words[0])
            or (is_lone_word and (len(words[0]) <= _LONGEST_SHORT_MOVE or not lines[at - 1].is_blank))
            or any(events.spelling(game, word) for word in ("=".join(words[:2]), *words) if not word.isdigit())
            or (lines[at - 1].key and resembles_header(text, game, {}))
        )

    def _start_among_headers(
        self, lines: Sequence[Line], top: int, starts: Sequence[int], keys_below: Callable[[], list[str]]
    ) -> int:
        """Which of the headers at `starts` begins the new game, when the game above has no events to end it."""
        starts = starts[self._options_written(lines, top) :]
        if len(starts) == 1:
            return starts[0]
        below = keys_below()

        def fits(game_header: Line, keys: list[str]) -> bool:
            game = self._games.get(game_header.value.lower())
            known = {"game", "format", *FREE_TEXT, *(game.settings if game else ())}
            return len(set(keys)) == len(keys) and known.issuperset(keys)

        headers = [(at, line.key) for at, line in enumerate(lines) if line.key]
        possible = [
            start
            for start in starts[: len(self._settings) + len(FREE_TEXT) + 2]
            if fits(lines[top], [key for at, key in headers if at < start])
            and fits(lines[-1], [*(key for at, key in headers if at >= start), *below])
        ] or list(starts)
        new_files = [at for at in possible if lines[at].text.startswith(BYTE_ORDER_MARK)]
        marked = [at for at in possible if _is_set_apart(lines, at) or _begins_as_written(lines, at)]
        likely = new_files or marked or possible
        if len(likely) > 1:
            raise _either_game(lines[likely[0]])
        return likely[0]

    def _options_written(self, lines: Sequence[Line], top: int) -> int:
        """How many options follow a `Game` header, if they are all there just as Dandelions writes them, or else 0."""
        game = self._games.get(lines[top].value.lower())
        options = [option.name for option in game.options] if game else []
        keys = [line.key for line in lines[max(top - 1, 0) : top + 1 + len(options)]]
        return len(options) if keys == ["format", "game", *options] else 0


def _check_headers_after_events(lines: Sequence[Line], top: int, last: int, starts: Sequence[int]) -> None:
    """Refuse a header that is neither clearly a late one of the game above, nor clearly the first of the game below."""
    first = starts[0]
    if _begins_as_written(lines, first) or lines[first].text.startswith(BYTE_ORDER_MARK):
        return
    if first == last + 1 and any(_is_set_apart(lines, at) and not lines[at - 1].bare.strip() for at in starts[1:]):
        raise _either_game(lines[first])
    # A header just above the last line of events may be the new game's, if that line is really its wrapped end.
    body = next(at for at in range(top, last + 1) if not lines[at].key and not lines[at].is_blank)
    for at in range(first - 1, body, -1):
        if not lines[at].bare.strip():
            return
        if lines[at].key in (POSITION, *FREE_TEXT) or (lines[at].key and at == last - 1):
            raise _either_game(lines[at])


def _begins_as_written(lines: Sequence[Line], at: int) -> bool:
    """Whether a header is a `Format` just above the new `Game`, as in every record that Dandelions writes."""
    return lines[at].key == "format" and at == len(lines) - 2


def _is_set_apart(lines: Sequence[Line], at: int) -> bool:
    """Whether a gap or a title lies above a header. A comment may be about the header, so it counts only for `Game`."""
    above = at - 1
    while at < len(lines) - 1 and visible(half_width(lines[above].bare)).lstrip().startswith("#"):
        above -= 1
    return not lines[above].key


def _either_game(line: Line) -> RecordError:
    problem = msg(
        "{typed} could belong to the game above or to the game below; leave a blank line between the games, and none "
        "among a game's headers",
        typed=quoted(line.bare.strip()),
    )
    return RecordError(line.number, problem)


def _run_together(line: Line) -> RecordError:
    problem = msg(
        "{typed} looks like the end of one file and the start of another; put a line break between them",
        typed=quoted(line.bare.strip()),
    )
    return RecordError(line.number, problem)
