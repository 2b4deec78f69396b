"""Reading a record. It forgives whatever cannot change the game, and never guesses."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, pairwise, takewhile
from typing import Any, NamedTuple, Self

from ...language import listed, msg
from .. import events
from ..errors import MoveError, RecordError
from ..game import POSITION, Game
from ..match import Match
from ..notation import AboutRecord
from ..text import half_width, quoted
from .headers import FREE_TEXT, Header, game_named, header_on, is_diagram, match_from, resembles_header, uncommented
from .lines import lines_of
from .pasting import unwrapped, visible, with_hyphens

_WORD = re.compile(r"(?P<turn>[0-9]{1,9})[.)]|[^\s,;=]+(?:\s*+=\s*[^\s,;]*)?|=[^\s,;]*")
_MOST_WRAPS = 3
_TOO_LATE = msg("headers must come before the first event")

Numbered = tuple[int, str]


class Word(NamedTuple):
    """An event or a turn number, as typed. `gap` is what separates it from the word before on its line."""

    line: int
    typed: str
    turn: int | None
    gap: str


class NoGameError(RecordError):
    @classmethod
    def at(cls, line: int, games: Mapping[str, Game[Any]]) -> Self:
        return cls(
            line, msg('there is no "Game:" header; a record needs one that says {games}', games=listed(games, "or"))
        )


class SecondGameError(RecordError):
    """More games than one. Only programmers see `reason` and `str`, so only those name the function that they need."""

    @classmethod
    def at(cls, line: int, typed: str) -> Self:
        problem = msg("a second game begins here, and a record holds only one")
        error = cls(line, msg("{typed}: {reason}", typed=quoted(typed), reason=problem))
        error.reason += "; dandelions.loads_all reads every game in a text"
        return error


def read(record: str | bytes, games: Mapping[str, Game[Any]], seed: int | None = None, first: int = 1) -> Match:
    """The match exactly as recorded, or a RecordError. Errors count the record's first line as line `first`."""
    lines = unwrapped(lines_of(record), cache(lambda line: _may_be_record(line, games)))
    titles, headers, body = _sections(lines, first)
    game = game_named(headers, games)
    if game is not None:
        headers, body = _with_position_joined(game, headers, body)
    _check_layout(headers, body, games)
    if game is None:
        _check_nothing_before_game(lines, first, games)
    if headers:
        _check_titles(titles, game, games)
    if game is None:
        raise NoGameError.at(first, games)
    match = match_from(game, headers, seed)
    _replay(match, body)
    return match


def _sections(lines: Sequence[str], first: int) -> tuple[list[Numbered], list[Header], list[Numbered]]:
    titles: list[Numbered] = []
    headers: list[Header] = []
    body: list[Numbered] = []
    for number, line in enumerate(lines, first):
        # A line of bare separators is as good as blank: spreadsheets write them for empty rows.
        if not re.search(r"[^\s,;]", half_width(uncommented(line))):
            continue
        if not body and (header := header_on(number, line)):
            headers.append(header)
        else:
            (body if headers else titles).append((number, line))
    return titles, headers, body


def _may_be_record(line: str, games: Mapping[str, Game[Any]]) -> bool:
    if header := header_on(0, line):
        return header.key in ("game", *FREE_TEXT) or any(header.key in game.settings for game in games.values())
    return begins_with_event(line, games) or any(resembles_header(line, game, games) for game in games.values())


def begins_with_event(line: str, games: Mapping[str, Game[Any]]) -> bool:
    word = next(words_of(0, uncommented(line)), None)
    return bool(word and (word.turn is not None or any(events.spelling(game, word.typed) for game in games.values())))


def _with_position_joined(
    game: Game[Any], headers: list[Header], body: list[Numbered]
) -> tuple[list[Header], list[Numbered]]:
    """Rejoin a long `Position` that a mail program or a terminal wrapped over several lines.

    Those lines were taken for the start of the body, so any headers after them are moved back among the headers.
    """
    position = headers[-1]
    if position.key != POSITION or (is_diagram(game, position.value) and not position.value.endswith(",")):
        return headers, body
    value = position.value
    for count, (number, line) in enumerate(body[:_MOST_WRAPS], 1):
        if number != position.line + count:
            break
        rest = half_width(uncommented(line))
        value += f" {rest}" if rest[:1].isalpha() else rest
        if is_diagram(game, value) and not value.endswith(","):
            later = [header_on(*numbered) for numbered in body[count:]]
            more = list(filter(None, takewhile(bool, later)))
            return [*headers[:-1], position._replace(value=value), *more], body[count + len(more) :]
    return headers, body


def _check_layout(headers: Sequence[Header], body: Sequence[Numbered], games: Mapping[str, Game[Any]]) -> None:
    """Refuse a record whose headers are interrupted, naming the likely cause: a wrapped line, or a second game."""
    if second := [header for header in headers if header.key == "game"][1:]:
        raise SecondGameError.at(second[0].line, second[0].typed)
    if not body:
        return
    (number, line), late = body[0], list(filter(None, (header_on(*numbered) for numbered in body)))
    has_game, has_late_game = (any(header.key == "game" for header in some) for some in (headers, late))
    if has_game and has_late_game:
        raise SecondGameError.at(late[0].line, late[0].typed)
    for at, text in body if has_game else ():
        # A file with no final line break leaves the next file's `Game` header at the end of its last line.
        if _game_header(games).search(half_width(uncommented(text))):
            raise SecondGameError.at(at, text.strip())
    follows_free_text = headers[-1].key in FREE_TEXT and headers[-1].line == number - 1
    if (has_late_game or follows_free_text) and not begins_with_event(line, games):
        raise RecordError(
            number,
            msg(
                "{typed} is neither a header nor events; if it is the end of the line above, join the two",
                typed=quoted(line.strip()),
            ),
        )
    if has_late_game:
        raise late[0].error(_TOO_LATE)


def _game_header(games: Mapping[str, Game[Any]], after: str = "") -> re.Pattern[str]:
    return re.compile(rf"{after}game[\s*_]*+:[\s*_]*+(?:{'|'.join(games)})", re.IGNORECASE)


def _check_nothing_before_game(lines: Sequence[str], first: int, games: Mapping[str, Game[Any]]) -> None:
    header = _game_header(games, "(?<![a-z])")
    for number, line in enumerate(lines, first):
        if found := header.search(half_width(visible(line))):
            name = re.split(r"[\W_]", found[0])[-1].lower()
            raise RecordError(
                number,
                msg('{typed} must be a line that says only "Game: {game}"', typed=quoted(line.strip()), game=name),
            )


def _check_titles(titles: Sequence[Numbered], game: Game[Any] | None, games: Mapping[str, Game[Any]]) -> None:
    first_lines = {uncommented(line): number for number, line in reversed(titles)}
    for title, number in sorted(first_lines.items(), key=lambda seen: seen[1]):
        words, typed = [word.typed for word in words_of(number, title) if word.turn is None], quoted(title)
        if resembles_header(title, game, games):
            problem = msg(
                '{typed} looks like a header, which is written "Key: value"; if it is a title, put "Title:" before it',
                typed=typed,
            )
        elif "\x1b" in title:
            problem = msg("{typed} holds a terminal's colour codes; copy the record again as plain text", typed=typed)
        elif "=" in title:
            problem = msg(
                '{typed} holds "=", which belongs in events, after the headers; if it is a title, put "Title:" '
                "before it",
                typed=typed,
            )
        elif game and words and all(events.spelling(game, word) for word in words):
            problem = msg(
                '{typed} is made of events, which belong after the headers; if it is a title, put "Title:" before it',
                typed=typed,
            )
        else:
            continue
        raise RecordError(number, problem)


def words_of(number: int, text: str) -> Iterator[Word]:
    end = 0
    for found in _WORD.finditer(half_width(text)):
        typed, gap = text[found.start() : found.end()], text[end : found.start()]
        yield Word(number, with_hyphens(typed), int(found["turn"]) if found["turn"] else None, gap)
        end = found.end()


def _body_words(body: Sequence[Numbered], game: Game[Any]) -> Iterator[Word]:
    for number, line in body:
        if header := header_on(number, line):
            raise header.error(_TOO_LATE)
        if ":" in half_width(uncommented(line)):
            raise RecordError(
                number,
                msg('{typed} is neither a known header nor events; "#" starts a comment', typed=quoted(line.strip())),
            )
        if resembles_header(uncommented(line), game, {}):
            raise RecordError(
                number, msg('{typed} looks like a header, which is written "Key: value"', typed=quoted(line.strip()))
            )
        yield from words_of(number, uncommented(line))


def _replay(match: Match, body: Sequence[Numbered]) -> None:
    last_turn: int | None = None
    for word, following in pairwise(chain(_body_words(body, match.game), [None])):
        assert word
        if word.turn is not None:
            _check_turn(match, word, last_turn, following)
            last_turn = word.turn
            continue
        if following and following.gap.isspace():
            _check_apart(match.game, word, following)
        try:
            match.enter(word.typed)
        except MoveError as error:
            if not match.is_idle(word.typed):
                raise RecordError(word.line, AboutRecord(error.message)) from None


def _check_turn(match: Match, word: Word, last_turn: int | None, following: Word | None) -> None:
    could_be_move, typed = events.spelling(match.game, str(word.turn)), quoted(word.typed)
    if last_turn is not None and word.turn != last_turn + 1:
        problem = msg(
            "{typed} reads as a turn number, but turn numbers rise by one, so {next} comes next",
            typed=typed,
            next=str(last_turn + 1),
        )
    elif last_turn is None and word.turn != 1 and POSITION not in match.options:
        problem = msg("{typed} reads as a turn number, but turn numbers start at 1", typed=typed)
    elif last_turn is None and could_be_move and not all(map(events.is_roll, match.history)):
        problem = msg("{typed} reads as a turn number, but turn numbers start before the first move", typed=typed)
    elif following is None or following.turn is not None:
        problem = msg("{typed} reads as a turn number, but no event follows it", typed=typed)
    else:
        return
    if could_be_move:
        problem = msg("{reason}; as a move it is written {move}", reason=problem, move=could_be_move)
    raise RecordError(word.line, problem)


def _check_apart(game: Game[Any], first: Word, second: Word) -> None:
    """Refuse two words such as `north east`, which could be two moves or one."""
    if joined := game.rules.spelling(half_width(f"{first.typed}-{second.typed}").lower()):
        problem = msg(
            "{typed} could be one move or two; write {move} for one, or put a comma between two",
            typed=quoted(first.typed + second.gap + second.typed),
            move=joined,
        )
        raise RecordError(first.line, problem)
