"""Who made each move at a table whose seats have changed hands. A record holds only each seat's latest name."""

from itertools import groupby

from ..core.events import is_roll
from ..core.match import Match
from ..core.records.names import level_in
from ..language import Player, Text, msg, plural
from . import names
from .table import FormerPlayer, Seat, Table

_NOBODYS_SEAT = -1
"""The seat that sentences give to a former player, so that the present player never reads their moves as "You"."""


def narration(table: Table, index: int) -> Text:
    """The event at `index` in words, naming the players who had the seats at that time."""
    match = table.match
    players = [_player_at(table, player, index) for player in match.labels]
    return match.narration(match.steps[index], players)


def shared_seats(table: Table) -> list[int]:
    """The seats in which somebody other than the present player has moved or rolled."""
    return sorted({each.seat for each in table.former_players if not _is_seated(each, table.seats[each.seat])})


def record_to_review(table: Table) -> str:
    """The record without the name of any seat in which another player has played, so a review blames the role."""
    match, shared = table.draft(), shared_seats(table)
    # A seat that changed hands after the game has kept the name under which it was played.
    mixed = {
        each.seat
        for each in table.former_players
        if each.seat in shared and (each.until < len(match.steps) or not table.seats[each.seat].played_by)
    }
    match.names = ["" if seat in mixed else name for seat, name in enumerate(match.names)]
    return match.record()


def shares(table: Table) -> list[Text]:
    """For each seat that has changed hands, a sentence on each of its players in turn, with their number of moves."""
    match, told = table.match, list[Text]()
    present = dict(enumerate(match.names))
    for seat in shared_seats(table):
        moves = (index for index, step in enumerate(match.steps) if step.seat == seat and not is_roll(step.event))
        for former, made in groupby(_former_at(table, seat, index) for index in moves):
            name = present.get(seat) if former is None else msg("Computer") if former.is_computer else former.name
            told.append(
                plural(
                    "{name} made {count} move as {role}.",
                    "{name} made {count} moves as {role}.",
                    len(list(made)),
                    name=name or msg("Somebody"),
                    role=match.game.words.roles(match.state)[seat],
                )
            )
    return told


def after_leaving(table: Table, seat: int) -> tuple[FormerPlayer, ...]:
    """The table's former players, once the player in `seat` has left it."""
    leaver, former = table.seats[seat], table.former_players
    if leaver.is_open:
        return former
    left = FormerPlayer(seat, len(table.match.steps), leaver.name, is_computer=bool(leaver.level))
    return _who_played((*former, left), table.match)


def after_takeback(table: Table, match: Match) -> tuple[FormerPlayer, ...]:
    """The table's former players, once its game has gone back to `match`."""
    events = len(match.steps)
    return _who_played(tuple(each._replace(until=min(each.until, events)) for each in table.former_players), match)


def from_record(start: Match) -> tuple[FormerPlayer, ...]:
    """The players whom the record of an unfinished game names. Other people may play on in their seats."""
    if start.over:
        return ()
    former = []
    for seat, (name, role) in enumerate(zip(start.names, start.roles, strict=False)):
        if level_in(name, role):
            former.append(FormerPlayer(seat, len(start.steps), "", is_computer=True))
        elif name:
            former.append(FormerPlayer(seat, len(start.steps), name[: names.LONGEST], is_computer=False))
    return _who_played(tuple(former), start)


def without_those_seated(former: tuple[FormerPlayer, ...], seats: tuple[Seat, ...]) -> tuple[FormerPlayer, ...]:
    """Leave out the players who play on, so that a new name for one of them applies to their earlier moves too."""
    return tuple(each for each in former if not _is_seated(each, seats[each.seat]))


def _who_played(former: tuple[FormerPlayer, ...], match: Match) -> tuple[FormerPlayer, ...]:
    """Leave out the players who neither moved nor rolled, which keeps the list no longer than the game."""
    steps, kept, starts = match.steps, [], dict[int, int]()
    for each in former:
        if any(step.seat == each.seat for step in steps[starts.get(each.seat, 0) : each.until]):
            kept.append(each)
            starts[each.seat] = each.until
    return tuple(kept)


def _former_at(table: Table, seat: int, index: int) -> FormerPlayer | None:
    """Who had the seat at the event `index`. None if it was the present player."""
    former = next((each for each in table.former_players if each.seat == seat and index < each.until), None)
    return None if former is None or _is_seated(former, table.seats[seat]) else former


def _player_at(table: Table, present: Player, index: int) -> Player:
    former = _former_at(table, present.seat, index)
    if former is None:
        return present
    role = table.match.game.words.roles(table.match.state)[present.seat]
    # "Computer" would be unclear while the computer plays another seat.
    is_only_computer = former.is_computer and not table.has_computer
    return Player(_NOBODYS_SEAT, former.name or (msg("Computer") if is_only_computer else role))


def _is_seated(former: FormerPlayer, seat: Seat) -> bool:
    """Whether the former player is back in the seat. A person with no name is never recognised."""
    return bool(seat.level) if former.is_computer else bool(former.name) and former.name == seat.name
