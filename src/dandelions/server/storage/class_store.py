"""Classes in the database: the service's `ClassStore`. A class and its tables change in one transaction."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from typing import cast
from weakref import WeakValueDictionary

import sqlalchemy as sql

from ...classes.rounds import Change
from ...classes.school_class import SchoolClass
from ...service import rows as table_rows
from ...service.classes.entries import ANSWERS, HOMEWORK, REVIEW, TALLY
from ...service.classes.ports import Entry, Stamp
from ...service.classes.rows import class_of, row_of
from ...tables.refusals import Unavailable
from ..live import class_news, pubsub
from ..live.registry import Registry
from .database import is_postgresql
from .schema import CLASSES, ENTRIES, TABLES

_CACHE_SECONDS = 60
"""A class that is deleted through another process stays no longer than this in memory."""
_VERSION = sql.select(CLASSES.c.version).where(CLASSES.c.id == sql.bindparam("id"))
_VERSIONS = sql.select(CLASSES.c.id, CLASSES.c.version).where(CLASSES.c.id.in_(sql.bindparam("ids", expanding=True)))
# A stamp includes the time of creation, because an entry that is deleted and made again repeats its version numbers.
_STAMPS = sql.select(ENTRIES.c.kind, ENTRIES.c.key, ENTRIES.c.pupil, ENTRIES.c.created + ENTRIES.c.version).where(
    ENTRIES.c.class_id == sql.bindparam("id"), ENTRIES.c.kind.in_([HOMEWORK, ANSWERS, REVIEW])
)
_PUPILS_STAMPS = _STAMPS.where(sql.or_(ENTRIES.c.pupil == sql.bindparam("pupil"), ENTRIES.c.pupil == ""))


class _LostRace(Exception):
    """Rolls a transaction back."""


class ClassStore:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._store = registry, registry.store
        self.news = class_news.ClassNews()
        self._store.on_notice = self.news.hear
        self._cache: dict[str, SchoolClass] = {}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def load(self, id: str) -> SchoolClass | None:
        versions = [row.version for row in await self._store.query(_VERSION, id=id)]
        if id in self._cache and versions == [self._cache[id].version]:
            return self._cache[id]
        rows = await self._store.query(sql.select(CLASSES).where(CLASSES.c.id == id)) if versions else []
        if not rows:
            return None
        # A class's pupils all ask at once when a round begins, and only the first of them need parse it.
        known = self._cache.get(id)
        return known if known and known.version == rows[0].version else self._cached(class_of(rows[0]._asdict()))

    async def ids(self) -> list[str]:
        """Every class, the most recently used first."""
        return [row.id for row in await self._store.query(sql.select(CLASSES.c.id).order_by(CLASSES.c.updated.desc()))]

    async def versions(self, ids: Sequence[str]) -> dict[str, int]:
        return {row.id: row.version for row in await self._store.listed(_VERSIONS, ids)}

    async def id_of(self, code: str) -> str | None:
        rows = await self._store.query(sql.select(CLASSES.c.id).where(CLASSES.c.code == code))
        return rows[0].id if rows else None

    async def teacher_of(self, id: str) -> str | None:
        rows = await self._store.query(sql.select(CLASSES.c.teacher).where(CLASSES.c.id == id))
        return rows[0].teacher if rows else None

    async def add(self, school_class: SchoolClass) -> bool:
        def insert(connection: sql.Connection) -> None:
            try:
                connection.execute(sql.insert(CLASSES), row_of(school_class))
            except sql.exc.IntegrityError:
                raise _LostRace from None

        return await self._won(insert)

    async def save(self, before: SchoolClass, change: Change) -> bool:
        self._registry.computer.require_room(change.new)
        school_class = change.school_class
        new = [table_rows.row_of(table) for table in change.new]
        # Tables are locked in order of id, as they are for moves, so that this and a move cannot deadlock.
        changed = [table_rows.row_of(table) for table in sorted(change.changed, key=lambda table: table.id)]
        gone = [*(table.id for table in change.deleted), *change.damaged]
        removed = {pupil.id for pupil in before.pupils} - {pupil.id for pupil in school_class.pupils}

        def write(connection: sql.Connection) -> None:
            _require_one(
                connection,
                _at(CLASSES, school_class.id, before.version, sql.update(CLASSES).values(row_of(school_class))),
            )
            for row in changed:
                _require_one(connection, _at(TABLES, row["id"], row["version"] - 1, sql.update(TABLES).values(row)))
            for table in change.deleted:
                _require_one(connection, _at(TABLES, table.id, table.version, sql.delete(TABLES)))
            if change.damaged:
                connection.execute(sql.delete(TABLES).where(TABLES.c.id.in_(change.damaged)))
            if new:
                connection.execute(sql.insert(TABLES), new)
            if removed:
                connection.execute(
                    sql.delete(ENTRIES).where(_entries_of(school_class.id), ENTRIES.c.pupil.in_(removed))
                )
            _announce(connection, [["changed", row["id"], row["version"]] for row in changed])
            _announce(connection, [["gone", id] for id in gone])

        if not await self._won(write, class_news.of_change(before, school_class)):
            return False
        self._cached(school_class)
        for id in gone:
            self._registry.forget(id)
        for table in change.new:
            self._registry.computer.notice(table)
        # The change is stored, so a failure to push its tables must not fail the request. The next sweep pushes them.
        with suppress(Unavailable):
            await self._registry.load([table.id for table in change.changed])
        if removed:
            await self._store.erase_log()
        return True

    async def delete(self, id: str) -> None:
        for table in await self._store.transact(
            lambda connection: delete_class(connection, id), class_news.of_class(id)
        ):
            self._registry.forget(table)
        self._cache.pop(id, None)
        await self._store.erase_log()

    def turn(self, id: str) -> asyncio.Lock:
        return self._turns.setdefault(id, asyncio.Lock())

    def batch(self, id: str) -> nullcontext[None]:
        return nullcontext()

    async def tables_of(self, id: str, token_hash: str) -> list[str]:
        query = sql.select(TABLES.c.id).where(TABLES.c.class_id == id, TABLES.c.details.contains(token_hash))
        return [row.id for row in await self._store.query(query)]

    async def entries(
        self, id: str, kind: str, key: str | None = None, pupil: str | None = None, containing: str = ""
    ) -> list[Entry]:
        # Keys may come from a request's path, and PostgreSQL refuses a NUL even in a comparison.
        if not f"{key}{pupil}".isprintable():
            return []
        query = sql.select(ENTRIES).where(_entries_of(id, kind=kind, key=key, pupil=pupil)).order_by(ENTRIES.c.created)
        rows = await self._store.query(
            query.where(ENTRIES.c.data.contains(containing, autoescape=True)) if containing else query
        )
        return [Entry(row.kind, row.key, row.pupil, row.data, row.version) for row in rows]

    async def stamps(self, id: str, pupil: str | None = None) -> Sequence[Stamp]:
        rows = await (
            self._store.query(_PUPILS_STAMPS, id=id, pupil=pupil) if pupil else self._store.query(_STAMPS, id=id)
        )
        return cast(Sequence[Stamp], rows)

    async def put(self, id: str, entry: Entry) -> bool:
        names = {"kind": entry.kind, "key": entry.key, "pupil": entry.pupil}
        values = {"version": entry.version + 1, "data": entry.data}
        # The server makes reviews and tallies by itself, so they are no sign that the class is still in use.
        updated = CLASSES.c.updated if entry.kind in (REVIEW, TALLY) else int(time.time())

        def write(connection: sql.Connection) -> None:
            # This also locks the class, so that neither it nor the pupil can be deleted before the commit.
            touch = sql.update(CLASSES).where(CLASSES.c.id == id, CLASSES.c.pupils.contains(entry.pupil))
            _require_one(connection, touch.values(updated=updated))
            is_this = _entries_of(id, **names)
            if entry.version:
                replace = sql.update(ENTRIES).where(is_this, ENTRIES.c.version == entry.version)
                _require_one(connection, replace.values(values))
            elif connection.scalar(sql.select(ENTRIES.c.version).where(is_this)):
                raise _LostRace
            else:
                connection.execute(sql.insert(ENTRIES), {"class_id": id, "created": time.time_ns(), **names, **values})

        return await self._won(write, class_news.of_entry(id, entry.kind, entry.pupil))

    async def drop(self, id: str, kind: str, key: str, pupil: str | None = None) -> None:
        delete = sql.delete(ENTRIES).where(_entries_of(id, kind=kind, key=key, pupil=pupil))
        await self._store.transact(lambda connection: connection.execute(delete), class_news.of_entry(id, kind))

    async def _won(self, write: Callable[[sql.Connection], None], news: Sequence[pubsub.Notice] = ()) -> bool:
        try:
            await self._store.transact(write, news)
        except _LostRace:
            return False
        return True

    def _cached(self, school_class: SchoolClass) -> SchoolClass:
        if school_class.id not in self._cache:
            asyncio.get_running_loop().call_later(_CACHE_SECONDS, self._cache.pop, school_class.id, None)
        self._cache[school_class.id] = school_class
        return school_class


def delete_class(connection: sql.Connection, id: str) -> list[str]:
    """Delete a class with all that belongs to it, and give its tables' ids."""
    connection.execute(sql.delete(CLASSES).where(CLASSES.c.id == id))
    connection.execute(sql.delete(ENTRIES).where(_entries_of(id)))
    tables: list[str] = []
    # This repeats until no table is left, since another server may have been committing a rematch.
    while some := connection.scalars(sql.delete(TABLES).where(TABLES.c.class_id == id).returning(TABLES.c.id)).all():
        tables += some
    _announce(connection, [["gone", table] for table in tables])
    return tables


def _entries_of(id: str, **names: str | None) -> sql.ColumnElement[bool]:
    given = (ENTRIES.c[name] == value for name, value in names.items() if value is not None)
    return sql.and_(ENTRIES.c.class_id == id, *given)


def _at(table: sql.Table, id: str, version: int, statement: sql.Update | sql.Delete) -> sql.Update | sql.Delete:
    return statement.where(table.c.id == id, table.c.version == version)


def _require_one(connection: sql.Connection, statement: sql.Update | sql.Delete) -> None:
    if connection.execute(statement).rowcount != 1:
        raise _LostRace


def _announce(connection: sql.Connection, notices: Sequence[pubsub.Notice]) -> None:
    if is_postgresql(connection.engine):
        pubsub.send(connection, notices)
