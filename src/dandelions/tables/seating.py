"""Who sits where. Each function takes a table and returns its next version, or refuses."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from .. import catalog
from ..core.dice import checked_seed
from ..core.errors import OptionError
from ..core.game import PLAYERS
from ..core.match import Match
from ..core.text import counted, one_line
from ..study.levels import checked_level
from . import pairs, tokens
from .refusals import Conflict, NotYours, Stranger
from .table import Seat, Table, Ticket

LONGEST_NAME = 40
_LONGEST_HEADER = 200
_TICKET_SECONDS = 600


def fresh_match(game: str, options: Mapping[str, object], seats: int) -> Match:
    """A game that lets the number of players vary takes it from the seats, unless the options give it."""
    found = catalog.find(game)
    return Match(found, {PLAYERS: seats, **options} if PLAYERS in found.settings else options)


def new_table(
    start: Match,
    sitters: Sequence[str],
    holder: str,
    names: Sequence[str] | None = None,
    *,
    hints: bool | None = None,
    pair: bool = False,
) -> Table:
    """A table that goes on from `start` with dice of its own. A sitter is `me`, `open` or a level."""
    if len(sitters) != len(start.roles):
        raise OptionError(f"this game has {counted(len(start.roles), 'seat')}, not {len(sitters)}", "seats")
    if names is not None and len(names) > len(sitters):
        raise OptionError("there are more names than seats", "names")
    if pair and start.game.pairing is None:
        raise OptionError(f"{start.game.name} is not played in pairs", "pair")
    # A record's free text may be of any length, and would travel with every move.
    given = dict(enumerate([name[:LONGEST_NAME] for name in start.names] if names is None else names))
    seats = tuple(_seat(sitter, holder, given.get(number, "")) for number, sitter in enumerate(sitters))
    table = _laid(start, seats)
    table.match.title, table.match.date = start.title[:_LONGEST_HEADER], start.date[:_LONGEST_HEADER]
    return replace(table, referee=None if "me" in sitters else holder, hints=hints, pair=pair)


def rematch(table: Table, holder: str) -> tuple[Table, ...]:
    """The table pointing to its successor, and the successor. Nothing, if it has one already."""
    table.require(holder)
    if table.next is not None:
        return ()
    if not table.match.over:
        raise Conflict("This game is not over yet.")
    successor = replace(
        _laid(Match(table.match.game, table.match.options), (*table.seats[1:], table.seats[0])),
        referee=table.referee,
        hints=table.hints,
        pair=table.pair,
        first_score=pairs.score_to_beat(table),
    )
    return table.changed(next=successor.id, takeback=None, tickets=()), successor


def join(table: Table, holder: str, name: str = "", seat: int | None = None) -> Table:
    sitter = _seat("me", holder, name)
    table.require_current()
    free = [number for number, other in enumerate(table.seats) if other.is_open and seat in (None, number)]
    if not free:
        raise Conflict(f"{'No seat is' if seat is None else 'That seat is not'} open, but you can watch.")
    return _reseated(table, free[0], sitter)


def may_reseat(table: Table, holder: str | None, connected: Collection[int], abandoned: int | None) -> list[int]:
    """Someone else's seat can be taken from them only once it is abandoned, or by the referee while they are away."""
    if not table.knows(holder) or table.next is not None:
        return []
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat.holder in (None, holder) or number == abandoned or (holder == table.referee and number not in connected)
    ]


def change_seat(
    table: Table, holder: str, number: int, sitter: str | None, name: str | None, allowed: Collection[int]
) -> Table:
    """Put `sitter` in a seat that is among those `allowed`, or rename one's own, or both."""
    table.require(holder)
    if not 0 <= number < len(table.seats):
        raise OptionError(f"the seats are numbered from 0 to {len(table.seats) - 1}", "seat")
    seat = table.seats[number]
    if sitter is not None:
        table.require_current()
        if number not in allowed:
            raise NotYours("That seat is someone else's, and they have not abandoned it.")
        seat = _seat(sitter, holder, seat.name if seat.holder == holder else "")
    if name is not None:
        if seat.holder != holder:
            raise NotYours("You can name only a seat of your own.")
        seat = _seat("me", holder, name)
    return table if seat == table.seats[number] else _reseated(table, number, seat)


def offer_ticket(table: Table, holder: str, code: str) -> Table:
    """Let whoever has `code` take over from `holder`. An earlier ticket of theirs lapses."""
    table.require(holder)
    table.require_current()
    ticket = Ticket(holder, tokens.hashed(code), int(time.time()) + _TICKET_SECONDS)
    return table.changed(tickets=(*(other for other in table.tickets if other.holder != holder), ticket))


def claim_ticket(table: Table, code: str, holder: str) -> Table:
    ticket = next((ticket for ticket in table.tickets if ticket.code == tokens.hashed(code)), None)
    if ticket is None or ticket.expires < time.time():
        raise Stranger("That link has been used, or is too old. Make a new one on the device that has the seat.")
    return table.changed(
        seats=tuple(seat._replace(holder=holder) if seat.holder == ticket.holder else seat for seat in table.seats),
        referee=holder if table.referee == ticket.holder else table.referee,
        tickets=tuple(other for other in table.tickets if other != ticket),
    )


def _laid(start: Match, seats: tuple[Seat, ...]) -> Table:
    seed = checked_seed(None)
    match = start.copy(seed)
    match.roll()
    return Table(tokens.new_id(), match, seed, seats).changed(seats=seats)


def _seat(sitter: str, holder: str, name: str) -> Seat:
    name = one_line(name)
    if len(name) > LONGEST_NAME:
        raise OptionError(f"a name can have at most {LONGEST_NAME} characters", "name")
    if sitter == "me":
        return Seat(holder, name=name)
    return Seat() if sitter == "open" else Seat(level=checked_level(sitter))


def _reseated(table: Table, number: int, seat: Seat) -> Table:
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    remaining = {table.referee, *(seat.holder for seat in seats)}
    is_newcomer = seat.holder is not None and not table.seats_of(seat.holder)
    return table.changed(
        seats=seats,
        tickets=tuple(ticket for ticket in table.tickets if ticket.holder in remaining),
        # Whoever sat here alone could have looked at the coming dice, by playing on and undoing.
        seed=checked_seed(None) if is_newcomer else table.seed,
    )
