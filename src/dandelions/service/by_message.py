"""The requests of a game by message. Its moves, takebacks and names are the ordinary requests of a table.

A table's id is made from its game's key, its seat and a number. The number tells apart the copies of one game: it may
have gone two ways, and on a server several browsers may open one link. Restoring saved games finds a game's other
copies by the same rule (`webapp/site/merge.js`).
"""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from ..language import msg
from ..links.messages import fragment_of, message_in
from ..tables import by_message, seating, tokens
from ..tables.by_message import Leg, Message, leads_to, own_seat
from ..tables.refusals import Conflict
from ..tables.table import Table
from . import table_shapes as shapes
from .shapes import Count, GameOptions, Name, SeatToken, Within, Word
from .tables import MadeTable, Tables, Version

_MOST_COPIES = 99
_MOST_HELD = 1000
_LONGEST_TEXT = 20_000

News: TypeAlias = Literal["moved", "own", "old", "forked"]
_Held = Annotated[
    Mapping[Word, str],
    Within(most=_MOST_HELD),
    "The token for each table by message that this browser holds, by the table's id.",
]
_Pasted = Annotated[
    str,
    Within(most=_LONGEST_TEXT, refusal=msg("That text is too long. Paste only the message that holds the link.")),
    "The link, or any text that holds it.",
]


class HeldTable(MadeTable):
    seat: int


class OpenedLink(TypedDict):
    table: HeldTable
    news: News
    """`moved`: the friend sent it. `own`: this player sent it. `old`: the game here has gone further. `forked`: the
    game here went another way, and both are kept.
    """
    is_seat_guessed: bool
    """Whether the player was seated opposite the link's sender only because this browser does not know their seat."""
    previous: HeldTable | None
    """The game before, if the link carries it."""
    previous_has_news: bool
    """Whether this link brought the end of a game that was unfinished here."""


class GameLink(TypedDict):
    fragment: str
    """The end of the link, from its `#`. A page adds it to Home's address."""


async def begin(
    tables: Tables,
    game: Word,
    options: GameOptions | None = None,
    seat: Annotated[int, Within(0, 1)] = 0,
    name: Name = "",
    hints: bool = False,
    pair: bool = False,
) -> HeldTable:
    """Start a game by message, for two players."""
    token = tokens.new_token()
    start = seating.fresh_match(game, options or {}, 2)
    table = by_message.begin(start, tokens.hashed(token), seat, name, hints=hints, pair=pair)
    return _held(await _added(tables, table), token)


async def open_link(tables: Tables, link: _Pasted, held: _Held | None = None, name: Name = "") -> OpenedLink:
    """Bring a link's moves to this browser's table of that game, or make the table. No move is ever removed."""
    current, previous = await tables.context.runner("reading")(message_in, link)
    before = previous and await _take_in(tables, previous, held or {}, name, None)
    now = await _take_in(tables, current, held or {}, name, before)
    if before and before.table.next not in (held or {}):
        await tables.change(before.table.id, lambda table: [_followed_by(table, now.table.id)])
    return {
        "table": _held(now.table, now.token),
        "news": now.news,
        "is_seat_guessed": by_message.known_seat(now.table) is None,
        "previous": before and _held(before.table, before.token),
        "previous_has_news": before is not None and before.was_unfinished,
    }


async def link(tables: Tables, id: str, token: SeatToken) -> GameLink:
    """The link that carries the game as it stands."""
    table = (await tables.load(id)).table
    table.require(tokens.hashed(token))
    current, before = by_message.leg_of(table), by_message.state_of(table).previous
    found = (await tables.context.tables.load([before])).views if before and by_message.needs_previous(table) else []
    legs = (by_message.leg_of(view.table) for view in found)
    # The earlier table may since have been restored from a copy that went another way.
    previous = next((leg for leg in legs if by_message.next_key(leg.key, leg.match, leg.pair) == current.key), None)
    return {"fragment": fragment_of(Message(current, previous))}


async def mark_sent(tables: Tables, id: str, token: SeatToken, events: Count) -> shapes.Table:
    """Note that a link with the first `events` events has been sent, after which those moves cannot be taken back."""
    return await tables.act(id, token, by_message.mark_sent, events)


async def switch_seat(tables: Tables, id: str, token: SeatToken, version: Version) -> shapes.Table:
    """Take the other seat of a game by message, and leave one's own to the friend."""
    return await tables.act(id, token, by_message.switch_seat, version)


async def rematch(tables: Tables, table: Table, token: str, pair: bool) -> str:
    """The id of the next game. `Tables.rematch` passes a game by message on to this."""
    changed, *new = by_message.rematch(table, tokens.hashed(token), pair)
    if not new:
        return str(changed.next)
    following = replace(new[0], id=await _free_id(tables, new[0]))
    tables.context.spend("tables")
    if await tables.context.tables.save(replace(changed, next=following.id), [following]):
        return following.id
    return (await tables.rematch(table.id, token, pair))["id"]


class _Taken(NamedTuple):
    """A table after a link has been taken into it."""

    table: Table
    token: str
    news: News
    was_unfinished: bool = False


async def _take_in(tables: Tables, leg: Leg, held: Mapping[str, str], name: str, before: _Taken | None) -> _Taken:
    views = (await tables.context.tables.load([id for id in held if id.startswith(_stem(leg.key))])).views
    copies = [
        view.table for view in views if view.table.by_message and view.table.knows(tokens.hashed(held[view.table.id]))
    ]
    copies.sort(key=lambda table: -len(table.match.steps))
    same_way = [table for table in copies if leads_to(leg.match, table.match) or leads_to(table.match, leg.match)]
    if same_way:
        table = (await tables.change(same_way[0].id, lambda table: [by_message.merged(table, leg)])).table
        news: News = "old" if len(leg.match.steps) < len(table.match.steps) else _news_of(leg, table)
        return _Taken(table, held[table.id], news, not same_way[0].match.over)
    if copies:
        token, seat = held[copies[0].id], by_message.known_seat(copies[0])
    elif before:
        token, seat = before.token, by_message.known_seat(before.table)
        seat = None if seat is None else 1 - seat
    else:
        token, seat = tokens.new_token(), None
    table = by_message.received(leg, tokens.hashed(token), name, seat, before.table.id if before else None)
    return _Taken(await _added(tables, table), token, "forked" if copies else _news_of(leg, table), bool(copies))


def _news_of(leg: Leg, table: Table) -> News:
    return "own" if leg.sender == own_seat(table) else "moved"


def _followed_by(table: Table, id: str) -> Table:
    return table if table.next == id else table.changed(next=id)


async def _added(tables: Tables, table: Table) -> Table:
    tables.context.spend("tables")
    table = replace(table, id=await _free_id(tables, table))
    if not await tables.context.tables.save(None, [table]):
        raise Conflict(msg("The table is changing too quickly. Try again."))
    return table


async def _free_id(tables: Tables, table: Table) -> str:
    stem = f"{_stem(by_message.state_of(table).key)}{own_seat(table)}"
    ids = [f"{stem}{copy:04}" for copy in range(1, _MOST_COPIES + 1)]
    views, unreadable = await tables.context.tables.load(ids)
    taken = {*unreadable, *(view.table.id for view in views)}
    for id in ids:
        if id not in taken:
            return id
    raise Conflict(msg("This game has been opened in too many browsers. Open the link in one that already has it."))


def _stem(key: int) -> str:
    """The start of the ids of a game's tables. Pages know a table by message by its first four characters."""
    return f"msg-{hashlib.sha256(f'table {key}'.encode()).hexdigest()[:13]}"


def _held(table: Table, token: str) -> HeldTable:
    return {"id": table.id, "token": token, "seat": own_seat(table)}
