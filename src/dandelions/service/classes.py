"""Every request about a class. `docs/http-api.md` describes the values.

A result lives in its tables, so a move never changes the class. Requests read the results that the class lacks, and a
new round stores them.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..classes import pasting, results, roster, rounds, seats, standings
from ..classes.group import Group, Pupil
from ..classes.rounds import Change
from ..core.showing import Json
from ..language import ENGLISH, Viewer, msg, rendered
from ..tables import pairs, tokens
from ..tables.refusals import Conflict, NotFound
from ..tables.table import Table
from . import classes_views as views
from .classes_ports import ClassStore
from .ports import TableStore
from .tables import Tables

_MOST_TRIES = 100
_NO_SUCH_CLASS = msg("There is no such class here. It may have been deleted.")

Spend = Callable[[int], None]
"""Called with the number of tables that are about to be added, and may refuse."""


class ClassGame(NamedTuple):
    """`pupils` has the id of the pupil in each seat. None is the computer, or a pupil who was removed."""

    round: int
    table: Table
    pupils: tuple[str | None, ...]


class Classes:
    """The classes in a store, as someone who reads `language` asks about them. Refusals change nothing."""

    def __init__(
        self, store: ClassStore, tables: TableStore, language: str = ENGLISH, spend: Spend = lambda count: None
    ) -> None:
        self.store, self.language = store, language
        self._tables, self._spend = tables, spend

    async def as_teacher(self, id: str, token: str) -> Group:
        group = await self._load(id)
        group.require_teacher(tokens.hashed(token))
        return group

    async def as_pupil(self, id: str, token: str) -> tuple[Group, Pupil]:
        group = await self._load(id)
        return group, group.bearer_of(tokens.hashed(token))

    async def games(
        self, group: Group, is_wanted: Callable[[str, str], bool], only: Pupil | None = None
    ) -> list[ClassGame]:
        """The games, finished or not, for which `is_wanted(table, pupil)` holds. No rematch after a result is one."""
        group, _ = await self._with_results(group, only)
        round_of = {
            id: round.number
            for round, board in group.boards()
            for id in board.tables
            if any(is_wanted(id, pupil) for pupil in board.pupils)
        }
        tables = await self._tables_by_id(round_of)
        return [ClassGame(round_of[id], table, seats.pupils_at(group, table)) for id, table in tables.items()]

    async def make(self, name: str) -> Json:
        token = tokens.new_token()
        while not await self.store.add(group := roster.new_group(name, tokens.hashed(token))):
            pass
        return {"id": group.id, "code": group.code, "token": token}

    async def welcome(self, id: str) -> Json:
        """What someone who knows the code may see before they join."""
        group = await self._load(id)
        names = [pupil.name for pupil in roster.claimable(group)]
        return {"class": id, "name": group.name, "is_open": group.is_open, "names": names}

    async def join(self, id: str, name: str, token: str | None = None) -> Json:
        token_hash = tokens.hashed(token := token or tokens.new_token())
        group = await self._edit(id, lambda group: roster.join(group, name, token_hash))
        return {"class": id, "pupil": group.bearer_of(token_hash).id, "token": token}

    async def overview(self, id: str, token: str) -> Json:
        return self._rendered(views.for_teacher(await self._current(id, token)))

    async def round(self, id: str, token: str, number: int) -> Json:
        group = await self._current(id, token)
        return self._rendered(views.of_round(group, group.round(number)))

    async def standings(self, id: str, token: str) -> Json:
        return self._rendered(views.of_standings(await self._current(id, token)))

    async def standings_csv(self, id: str, token: str) -> bytes:
        return standings.as_csv(standings.standings(await self._current(id, token)))

    async def change(self, id: str, token: str, name: str | None = None, is_open: bool | None = None) -> None:
        def step(group: Group) -> Group:
            group = group if name is None else replace(group, name=roster.checked_name(name))
            return group if is_open is None else replace(group, is_open=is_open)

        await self.as_teacher(id, token)
        await self._edit(id, step)

    async def delete(self, id: str, token: str) -> None:
        await self.as_teacher(id, token)
        await self.store.delete(id)

    async def paste(self, id: str, token: str, text: str) -> Json:
        await self.as_teacher(id, token)
        names, reply = pasting.names_in(text), {}

        def step(group: Group) -> Group:
            after, reply["skipped"] = roster.add_names(group, names)
            reply["added"] = [pupil.name for pupil in after.pupils[len(group.pupils) :]]
            return after

        await self._edit(id, step)
        return reply

    async def change_pupil(
        self, id: str, token: str, pupil: str, name: str | None = None, is_absent: bool | None = None
    ) -> None:
        async def step(group: Group) -> Change:
            group = group if name is None else roster.rename(group, pupil, name)
            before = group.pupil(pupil)
            if is_absent is not None:
                group = roster.with_pupil(group, before._replace(is_absent=is_absent))
            if not is_absent or before.is_absent:
                return Change(group)
            group, tables = await self._with_results(group)
            return rounds.withdraw(group, pupil, tables, for_good=False)

        await self.as_teacher(id, token)
        await self._change(id, step)

    async def remove_pupil(self, id: str, token: str, pupil: str) -> None:
        async def step(group: Group) -> Change:
            group, tables = await self._with_results(roster.remove(group, pupil))
            return rounds.withdraw(group, pupil, tables, for_good=True)

        await self.as_teacher(id, token)
        await self._change(id, step)

    async def release_pupil(self, id: str, token: str, pupil: str) -> tuple[str, str]:
        """The code and the name with which their new device joins."""
        await self.as_teacher(id, token)
        group = await self._edit(id, lambda group: roster.release(group, pupil))
        return group.code, group.pupil(pupil).name

    async def start_round(
        self,
        id: str,
        token: str,
        game: str,
        options: Mapping[str, object] | None = None,
        number: int | None = None,
        pair: bool | None = None,
        hints: bool | None = None,
    ) -> Json:
        """Requests for the same `number` make one round. Without it, so do requests that overlap."""
        begun = len((await self.as_teacher(id, token)).rounds)
        wanted = begun + 1 if number is None else number

        async def step(group: Group) -> Change:
            if wanted != len(group.rounds) + 1:
                group.round(wanted)
                return Change(group)
            group, _ = await self._with_results(group)
            return rounds.start(group, game, options or {}, pair, hints)

        await self._change(id, step)
        return await self.round(id, token, wanted)

    async def seat_late(self, id: str, token: str) -> None:
        async def step(group: Group) -> Change:
            return rounds.seat_late((await self._with_results(group))[0])

        await self.as_teacher(id, token)
        await self._change(id, step)

    async def correct(self, id: str, token: str, number: int, board: int, points: Sequence[float] | None) -> Json:
        await self.as_teacher(id, token)
        await self._edit(id, lambda group: rounds.correct(group, number, board, points))
        return await self.round(id, token, number)

    async def pupils_view(self, id: str, token: str) -> Json:
        group, pupil = await self.as_pupil(id, token)
        group, _ = await self._with_results(group, pupil)
        return self._rendered(views.for_pupil(group, pupil))

    async def place(self, id: str, token: str) -> Json:
        """Where a pupil should be playing. At a pair's half-time this begins its second game."""
        group, pupil = await self.as_pupil(id, token)
        group, tables = await self._with_results(group, pupil)
        board = group.current_board(pupil.id)
        table = tables.get(board.tables[-1]) if board and board.state == "playing" else None
        if table and table.match.over and pairs.score_to_beat(table) is not None:
            await Tables(self._tables).rematch(table.id, token)
            group, _ = await self._with_results(group, pupil)
        return views.place_of(group, pupil)

    async def play_computer(self, id: str, token: str, level: str) -> Json:
        async def step(group: Group) -> Change:
            return rounds.play_computer(group, group.bearer_of(tokens.hashed(token)), level)

        _, pupil = await self.as_pupil(id, token)
        board = (await self._change(id, step)).current_board(pupil.id)
        return {"table": board and board.tables[0], "seat": 0}

    def _rendered(self, fields: Json) -> Json:
        reply: Json = rendered(fields, Viewer(self.language))
        return reply

    async def _load(self, id: str) -> Group:
        group = await self.store.load(id) if tokens.is_id(id) else None
        if group is None:
            raise NotFound(_NO_SUCH_CLASS)
        return group

    async def _current(self, id: str, token: str) -> Group:
        return (await self._with_results(await self.as_teacher(id, token)))[0]

    async def _tables_by_id(self, ids: Iterable[str]) -> dict[str, Table]:
        """A table that is damaged is left out, so that the class goes on and the teacher can set its result."""
        ids = list(ids)
        return {view.table.id: view.table for view in (await self._tables.load(ids)).views} if ids else {}

    async def _with_results(self, group: Group, only: Pupil | None = None) -> tuple[Group, dict[str, Table]]:
        """The class with its latest results, or one pupil's, and the tables that were read for them."""
        unknown = [
            (round, board)
            for round, board in group.boards()
            if board.played is None and (only is None or only.id in board.pupils)
        ]
        tables = await self._tables_by_id(board.tables[0] for _, board in unknown)
        firsts = [tables.get(board.tables[0]) for round, board in unknown if round.pair]
        tables |= await self._tables_by_id(first.next for first in firsts if first and first.next)
        return results.updated(group, tables) if tables else group, tables

    async def _edit(self, id: str, edit: Callable[[Group], Group]) -> Group:
        async def step(group: Group) -> Change:
            return Change(edit(group))

        return await self._change(id, step)

    async def _change(self, id: str, step: Callable[[Group], Awaitable[Change]]) -> Group:
        """`step` is called again if someone else changes the class, or one of the tables, first."""
        async with self.store.turn(id):
            for _ in range(_MOST_TRIES):
                before = await self._load(id)
                change = await step(before)
                if change.group == before:
                    return before
                if change.new:
                    self._spend(len(change.new))
                change = change._replace(
                    group=replace(change.group, version=before.version + 1),
                    changed=await self._reseated(before, change),
                )
                if await self.store.save(before, change):
                    return change.group
        raise Conflict(msg("The class is changing too quickly. Try again."))

    async def _reseated(self, before: Group, change: Change) -> list[Table]:
        """The tables at which a pupil's name or token must change with the roster."""
        moved = seats.moved_seats(before, change.group)
        ids = [id for token_hash in moved for id in await self.store.tables_of(before.id, token_hash)]
        deleted = {table.id for table in change.deleted}
        # A rematch may have begun since the list was made.
        return seats.reseated((table for table in await self._with_rematches(ids) if table.id not in deleted), moved)

    async def _with_rematches(self, ids: Iterable[str]) -> list[Table]:
        tables: dict[str, Table] = {}
        while found := await self._tables_by_id(ids):
            tables |= found
            ids = [table.next for table in found.values() if table.next and table.next not in tables]
        return list(tables.values())
