"""Reading the top of a record: its title lines and headers."""

import csv
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .errors import OptionError, RecordError
from .game import POSITION, Game
from .match import Match
from .text import comma_separated, listed, quoted
from .writing import FORMAT

_FREE_TEXT = ("title", "date", "names")
_HEADER = re.compile(r"([A-Za-z][A-Za-z0-9_-]*)\s*:(.*)", re.DOTALL)


class Header(NamedTuple):
    line: int
    typed: str
    key: str
    value: str

    def error(self, reason: object) -> RecordError:
        return RecordError(self.line, f"{quoted(self.typed)}: {reason}")


def uncommented(line: str) -> str:
    return line.partition("#")[0].strip()


def header_on(number: int, line: str) -> Header | None:
    """The header on a line: one word, a colon and a value."""
    found = _HEADER.fullmatch(line.strip())
    if not found:
        return None
    key, value = found[1].lower(), found[2]
    return Header(number, line.strip(), key, value.strip() if key in _FREE_TEXT else uncommented(value))


def game_named(headers: Sequence[Header], games: Mapping[str, Game[Any]]) -> Game[Any] | None:
    """The record's game, once its format is known to be one that we read. None if it names none."""
    for header in headers:
        if header.key == "format" and header.value != str(FORMAT):
            if re.fullmatch("[1-9][0-9]*", header.value):
                raise header.error(f"this format is newer than format {FORMAT}; update Dandelions to read it")
            raise header.error(f"the format must be {FORMAT}")
    for header in headers:
        if header.key == "game":
            if header.value.lower() not in games:
                raise header.error(f"the game must be {listed(games, 'or')}")
            return games[header.value.lower()]
    return None


def match_from(game: Game[Any], headers: Sequence[Header], seed: int | None) -> Match:
    """The match that the headers set up, before its first event."""
    known = ["game", *game.settings, *_FREE_TEXT, "format"]
    given: dict[str, Header] = {}
    for header in headers:
        if header.key not in known:
            raise header.error(f"unknown header; {game.name} has {listed(key.capitalize() for key in known)}")
        if header.key in given:
            raise header.error(f"a header may come only once, and this one is on line {given[header.key].line}")
        given[header.key] = header
    try:
        match = Match(game, {key: given[key].value for key in game.settings if key in given}, seed)
    except OptionError as error:
        if error.option not in given:
            raise
        raise given[error.option].error(error) from None
    if "title" in given:
        match.title = given["title"].value
    if "date" in given:
        match.date = given["date"].value
    if "names" in given:
        match.names = _names(given["names"])
    return match


def resembles_header(title: str, game: Game[Any] | None, games: Mapping[str, Game[Any]]) -> bool:
    """Whether a title line may be a header gone wrong: `Rules flyover`, or `Board size: 6`."""
    key, value = [*re.split(r"\s+[-–]\s+|\s*\uff1a\s*|\s+", title.lower(), maxsplit=1), ""][:2]
    if key == "game":
        return value in games
    if key == "format":
        return value.isdigit()
    if key in _FREE_TEXT:
        return bool(value)
    if game is None:
        return False
    label, colon, after = title.rpartition(":")
    is_labelled = bool(colon) and not label[-1:].isdigit()  # The colon of a time of day labels nothing.
    return _takes(game, key, value) or (is_labelled and any(_takes(game, name, after) for name in game.settings))


def _takes(game: Game[Any], name: str, value: str) -> bool:
    try:
        if name == POSITION and game.diagrams:
            game.diagrams.implied(value)
            return True
    except OptionError:
        return False
    return value.strip().isascii() and any(
        option.name == name and option.read(value.strip()) is not None for option in game.options
    )


def _names(header: Header) -> list[str]:
    try:
        return comma_separated(header.value)
    except csv.Error:
        raise header.error(f"a name may have at most {csv.field_size_limit():,} characters") from None
