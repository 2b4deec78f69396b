"""The service's `ClassStore`, on the browser's IndexedDB.

A stored class has a version of its own, which rises with every write to it or to its entries. A write names the version
that it follows and is worked out again if another tab was first, so no tab can overwrite another.
"""

import json
import zlib
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial

from ...classes import seats
from ...classes.rounds import Change
from ...classes.school_class import SchoolClass
from ...language import msg
from ...service.classes.entries import ANSWERS, HOMEWORK, REVIEW
from ...service.classes.ports import Entry, Overtaken, Stamp
from ...service.rows import Row, table_of
from ...tables.refusals import Conflict, Damaged, Unavailable
from ...tables.table import Table
from ..store import Database, entry_of
from .batch import Batch
from .copies import Copy, Dated, copy_of, dated_of, stored_class, stored_entry
from .history import History, next_time, recorded
from .merging import merged


class BrowserClasses:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._batch: Batch | None = None

    async def load(self, id: str) -> SchoolClass | None:
        if self._batch:
            return self._batch.school_class
        stored = await self._stored(id)
        return copy_of(stored).school_class if stored else None

    async def id_of(self, code: str) -> str | None:
        """Nobody joins a class on the site, so no code leads to one."""
        return None

    async def teacher_of(self, id: str) -> str | None:
        rows = [stored.get("row") for stored in await self._select("classes", id)]
        return rows[0].get("teacher") if rows and isinstance(rows[0], dict) else None

    async def add(self, school_class: SchoolClass) -> bool:
        now = next_time(0)
        return await self._write(
            stored_class(school_class, recorded(History(), None, school_class, now)) | {"version": 0}, now
        )

    async def save(self, before: SchoolClass, change: Change) -> bool:
        await self._end_batch()
        after, stored = change.school_class, await self._stored(before.id)
        if not stored or stored["row"]["version"] != before.version:
            return False
        now = next_time(stored["changed"])
        removed = {pupil.id for pupil in before.pupils} - {pupil.id for pupil in after.pupils}
        theirs = [dated for dated in await self._dated(before.id) if dated.entry.pupil in removed] if removed else []
        stored |= stored_class(after, recorded(copy_of(stored).history, before, after, now))
        return await self._write(stored, now, [dated.deleted(now) for dated in theirs], change)

    async def delete(self, id: str) -> None:
        await self._database.delete_class(id)

    def turn(self, id: str) -> AbstractAsyncContextManager[object]:
        return nullcontext()

    @asynccontextmanager
    async def batch(self, id: str) -> AsyncIterator[None]:
        """Each write waits for the disk and copies the whole class, so one for each pupil would take seconds.

        A worker answers one request at a time, so no other request can see the batch.
        """
        stored = await self._stored(id)
        self._batch = Batch(stored, partial(self._read_dated, id)) if stored else None
        try:
            yield
            await self._end_batch()
        finally:
            self._batch = None

    async def tables_of(self, id: str, token_hash: str) -> list[str]:
        return [one["id"] for one in await self._select("tables", id) if token_hash in str(one["row"].get("details"))]

    async def entries(
        self, id: str, kind: str, key: str | None = None, pupil: str | None = None, containing: str = ""
    ) -> list[Entry]:
        found = await (self._dated(id, kind) if pupil is None else self._dated(id, kind, pupil))
        oldest_first = (dated.entry for dated in sorted(found, key=lambda dated: dated.created))
        return [entry for entry in oldest_first if entry.data and key in (None, entry.key) and containing in entry.data]

    async def stamps(self, id: str, pupil: str | None = None) -> list[Stamp]:
        """A stamp is a checksum, because a restored entry's version and dates come from another device."""
        found = await self._dated(id, HOMEWORK)
        for kind in (ANSWERS, REVIEW):
            found += await (self._dated(id, kind) if pupil is None else self._dated(id, kind, pupil))
        stored = (dated.entry for dated in found if dated.entry.data)
        return [(one.kind, one.key, one.pupil, zlib.crc32(one.data.encode(errors="replace"))) for one in stored]

    async def put(self, id: str, entry: Entry) -> bool:
        while stored := await self._stored(id):
            found = await self._dated(id, entry.kind, entry.pupil, entry.key)
            if entry.pupil not in stored["row"]["pupils"] or entry.version != (found[0].entry.version if found else 0):
                break
            now = next_time(stored["changed"])
            created, cleared = found[0].created if entry.version else now, found[0].cleared if found else 0
            dated = Dated(entry._replace(version=entry.version + 1), created, now, cleared)
            if await self._write(stored, now, [dated]):
                return True
        return False

    async def drop(self, id: str, kind: str, key: str, pupil: str | None = None) -> None:
        while stored := await self._stored(id):
            now = next_time(stored["changed"])
            found = await (self._dated(id, kind) if pupil is None else self._dated(id, kind, pupil))
            gone = [dated.deleted(now) for dated in found if dated.entry.key == key]
            if await self._write(stored, now, gone):
                return

    async def _end_batch(self) -> None:
        batch, self._batch = self._batch, None
        written = list(batch.written.values()) if batch else []
        if batch and written and not await self._write(batch.stored, batch.stored["changed"], written):
            raise Overtaken

    async def _stored(self, id: str) -> Row | None:
        """The stored class, once any copies from a saved file have been merged into it."""
        if self._batch:
            return self._batch.stored
        while found := await self._select("classes", id):
            if "restored" not in found[0]:
                return found[0]
            await self._merge_restored(found[0])
        return None

    async def _merge_restored(self, stored: Row) -> None:
        """Merge the copies from saved files into the stored class, which they replace if it is damaged.

        A damaged copy is dropped, and `Conflict` is raised to say so.
        """
        id, restored = stored["id"], stored.pop("restored")
        own = {dated.name: dated for dated in await self._dated(id)}
        copies = _whole(restored)
        is_damaged = len(copies) < len(restored)
        copies[:0] = [copy._replace(entries=own) for copy in _whole([stored])]
        if copies:
            is_stored = await self._write_merged(stored, own, copies)
        elif "row" in stored:
            is_stored = await self._write(stored, stored["changed"])
        else:
            is_stored = True
            await self.delete(id)
        if is_stored and is_damaged:
            raise Conflict(msg("The file’s copy of this class is damaged, so it was not restored."))

    async def _write_merged(self, stored: Row, own: dict[tuple[str, str, str], Dated], copies: list[Copy]) -> bool:
        result = copies[0]._replace(entries={**own, **copies[0].entries})
        for copy in copies[1:]:
            result = merged(result, copy)
        # A change that another tab is working out must see that the class and its entries have moved on.
        version = max(copy.school_class.version for copy in copies) + 1
        entries = [
            dated._replace(entry=dated.entry._replace(version=_version_after(own.get(name), dated)))
            for name, dated in result.entries.items()
            if dated != own.get(name)
        ]
        changed = max([0, *result.history.times.values(), *(dated.changed for dated in result.entries.values())])
        stored |= stored_class(replace(result.school_class, version=version), result.history)
        tables = await self._reseated(copies, result.school_class)
        return await self._write(stored, changed, entries, Change(result.school_class, changed=tables))

    async def _reseated(self, copies: list[Copy], after: SchoolClass) -> list[Table]:
        """The tables whose seats must change, because one device renamed or removed a pupil who sat at the other's."""
        moved = {held: seat for copy in copies for held, seat in seats.moved_seats(copy.school_class, after).items()}
        tables = []
        for stored in await self._select("tables", after.id) if moved else ():
            if any(held in str(stored["row"].get("details")) for held in moved):
                with suppress(Unavailable):
                    tables.append(table_of(stored["row"]))
        return seats.reseated(tables, moved)

    async def _dated(self, id: str, *name: str) -> list[Dated]:
        """The entries whose `Dated.name` begins with `name`."""
        return await (self._batch.dated(*name) if self._batch else self._read_dated(id, *name))

    async def _read_dated(self, *prefix: str) -> list[Dated]:
        return list(map(dated_of, await self._select("classEntries", *prefix)))

    async def _select(self, store: str, *prefix: str) -> list[Row]:
        found: list[Row] = json.loads(await self._database.select(store, json.dumps(prefix)))
        return found

    async def _write(self, stored: Row, now: int, entries: Sequence[Dated] = (), change: Change | None = None) -> bool:
        """Store the version that follows `stored["version"]`, with these entries and the tables of `change`."""
        if self._batch:
            self._batch.write(now, entries)
            return True
        _, new, changed, deleted, damaged = change or (None, (), (), (), ())
        written = {
            "stored": stored | {"version": stored["version"] + 1, "changed": now},
            "entries": [stored_entry(stored["id"], dated) for dated in entries],
            "tables": [entry_of(table) for table in (*new, *changed)],
            "deleted": [*(table.id for table in deleted), *damaged],
            "expected": {one.id: one.version - 1 for one in changed} | {one.id: one.version for one in deleted},
        }
        return await self._database.write_class(json.dumps(written))


def _whole(stored: Sequence[Row]) -> list[Copy]:
    copies = []
    for one in stored:
        with suppress(Damaged):
            copies.append(copy_of(one))
    return copies


def _version_after(own: Dated | None, dated: Dated) -> int:
    return (own.entry.version if own else 0) + 1 if dated.entry.data else 0
