"""Who sits where. A computer seat's name ends in its level, so a saved game says who was playing."""

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any, TypeAlias

from ...core.engine import Level
from ...core.errors import OptionError
from ...core.game import PLAYERS, Game
from ...core.match import Match
from ...core.records.names import of_computer, split_level
from ...core.records.pasting import split_names
from ...core.text import half_width, quoted
from ...language import listed, msg, plural
from ...study.arena.bots import BOT_NAME, Entrant, imported
from ...study.levels import ALLOWED, checked_level
from .. import output
from ..flags import PERSON

DEFAULT_LEVEL: Level = "casual"

Occupant: TypeAlias = Level | Entrant | None
"""The computer's level, somebody's bot, or None for a person."""
Seats: TypeAlias = list[Occupant]


@dataclass(frozen=True)
class SeatFlags:
    """What --seats, --level and --names asked for."""

    seats: Seats | None
    level: Level | None
    names: list[str]

    @classmethod
    def read(cls, seats: str | None, level: str | None, names: str | None) -> "SeatFlags":
        if seats is not None and level is not None:
            raise OptionError(msg("--seats gives each seat its own level, so leave out --level"))
        return cls(
            None if seats is None else [_seat(word) for word in half_width(seats).split(",")],
            None if level is None else checked_level(level),
            split_names(names or "", is_typed=True),
        )

    def implied_options(self, game: Game[Any]) -> dict[str, int]:
        """The `players` option that the flags imply, so that three seats or names need no `--players 3`."""
        for option in game.options:
            if option.name == PLAYERS:
                return {PLAYERS: len(self.seats) if self.seats else max(len(self.names), int(option.default))}
        return {}

    def for_new(self, match: Match) -> Seats:
        """The seats of a new game. Without --seats, each name is a person, or one person plays if there are no names.

        The computer takes the remaining seats.
        """
        seats = len(match.roles)
        if self.level and seats == 1:
            raise OptionError(msg("you play this game alone, so leave out --level"))
        people = max(min(len(self.names), seats - bool(self.level)), 1)
        return self.seats or [None if seat < people else self.level or DEFAULT_LEVEL for seat in range(seats)]

    def for_saved(self, match: Match) -> Seats:
        """The seats of a saved game, as its record gives them.

        --level changes the computer's level, or seats the computer in a game that had only people.
        """
        before = [level for _, level in map(split_level, match.players)]
        if self.seats or (self.level and not any(before)):
            return self.for_new(match)
        if not match.over and (bots := [name for name in match.names if BOT_NAME.fullmatch(name)]):
            # A bot named in a record is never imported, because the record may come from anybody.
            output.message(msg("A person now plays for {bots}. Only --seats can seat a bot.", bots=listed(bots)))
        return [level and (self.level or level) for level in before]

    def name_seats(self, match: Match, seats: Seats) -> None:
        """Check that everybody fits, and write the names into the match."""
        roles = match.roles
        for flag, count in (("--seats", len(seats)), ("--names", max(len(self.names), len(roles)))):
            if count != len(roles):
                problem = plural(
                    "this game has {count} seat ({roles}), but {flag} lists {given}",
                    "this game has {count} seats ({roles}), but {flag} lists {given}",
                    len(roles),
                    roles=listed(match.game.words.roles(match.state)),
                    flag=flag,
                    given=count,
                )
                raise OptionError(problem)
        given = dict(enumerate(self.names))
        names = [given.get(seat) or name for seat, name in enumerate(match.players)]
        match.names = map(_recorded, map(_own_name, names, roles), roles, seats)


def rotated(match: Match, seats: Seats) -> tuple[list[str], Seats]:
    """The names and the occupants for a rematch, in which the first seat's player goes last."""
    names, seats = list(map(_own_name, match.players, match.roles)), [*seats[1:], seats[0]]
    return list(map(_recorded, [*names[1:], names[0]], match.roles, seats)), seats


def flags_to_resume(seats: Seats) -> list[str]:
    """The flags needed to resume with these seats. Only bots need any, since the record gives the other seats."""
    if not any(isinstance(seat, Entrant) for seat in seats):
        return []
    return ["--seats", ",".join(seat.name if isinstance(seat, Entrant) else seat or PERSON for seat in seats)]


def _own_name(recorded: str, role: str) -> str:
    name = split_level(recorded)[0]
    return "" if name == role else name


def _recorded(name: str, role: str, occupant: Occupant) -> str:
    if occupant is None:
        return name
    name = "" if BOT_NAME.fullmatch(name) else name
    return name or occupant.name if isinstance(occupant, Entrant) else of_computer(occupant, name or role)


def _seat(word: str) -> Occupant:
    if word.strip().lower() == PERSON:
        return None
    if ":" in word:
        # A bot's own printing goes to standard error, so that standard output holds only results.
        with redirect_stdout(sys.stderr):
            return imported(word.strip())
    try:
        return checked_level(word)
    except OptionError:
        allowed = listed([PERSON, *ALLOWED, msg("your own module:function")], "or")
        raise OptionError(msg("a seat must be {allowed}, not {typed}", allowed=allowed, typed=quoted(word))) from None


def lone_person(seats: Seats) -> int | None:
    """The seat that is called "you". Where several people share the terminal, each goes by name."""
    return seats.index(None) if seats.count(None) == 1 else None
