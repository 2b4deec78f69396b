"""The service's two stores, on dictionaries. They hold the same rows as a database does, so a test can damage one."""

from contextlib import nullcontext

import httpx
import pytest

from dandelions.service import dispatch, rows
from dandelions.service.classes import rows as class_rows
from dandelions.service.classes.entries import ANSWERS, HOMEWORK, REVIEW
from dandelions.service.context import Context
from dandelions.service.ports import Found
from dandelions.service.views import LiveState, View
from dandelions.tables.refusals import Unavailable


def done(request):
    """The answer of a request that never has to wait."""
    with pytest.raises(StopIteration) as stop:
        request.send(None)
    return stop.value.value


class InstantServer(Context):
    """A server whose background work is all done before it replies."""

    is_server = True

    async def in_background(self, key, work):
        async for _ in work(self):
            pass


class MemoryHost:
    """Answers the HTTP API from the two stores, with no socket, so that it can stand in for a server in a test."""

    url = "http://memory"

    def __init__(self, is_server=True):
        self.is_server, self.tables = is_server, MemoryTables()
        self.classes = MemoryClasses(self.tables)
        self.client = httpx.Client(transport=httpx.MockTransport(self._answer), trust_env=False)

    def _answer(self, request):
        context = (InstantServer if self.is_server else Context)(self.tables, self.classes)
        token = request.headers.get("Authorization", "").removeprefix("Bearer ") or None
        sent = dispatch.Sent(request.method, request.url.path, dict(request.url.params), request.content, token)
        status, content, media_type = done(dispatch.answer(context, sent))
        return httpx.Response(status, content=content) if media_type else httpx.Response(status, json=content)


class MemoryTables:
    def __init__(self):
        self.rows = {}

    async def load(self, ids):
        found = Found([], {})
        for id in dict.fromkeys(ids):
            try:
                if id in self.rows:
                    found.views.append(View(rows.table_of(self.rows[id])))
            except Unavailable as refusal:
                found.unreadable[id] = refusal
        return found

    async def save(self, changed, new):
        if changed and self.version_of(changed.id) != changed.version - 1:
            return []
        tables = [table for table in (changed, *new) if table]
        self.rows |= {table.id: rows.row_of(table) for table in tables}
        return list(map(View, tables))

    def version_of(self, id):
        return self.rows.get(id, {}).get("version")

    def cached(self, id):
        return None

    def live_state(self, table):
        return LiveState([])


class MemoryClasses:
    """`stored` has the entries, oldest first, by their class, kind, key and pupil."""

    def __init__(self, tables):
        self.tables, self.rows, self.stored = tables, {}, {}

    async def load(self, id):
        return class_rows.class_of(self.rows[id]) if id in self.rows else None

    async def id_of(self, code):
        return next((id for id, row in self.rows.items() if row["code"] == code), None)

    async def teacher_of(self, id):
        return self.rows.get(id, {}).get("teacher")

    async def add(self, school_class):
        if await self.id_of(school_class.code):
            return False
        self.rows[school_class.id] = class_rows.row_of(school_class)
        return True

    async def save(self, before, change):
        expected = {table.id: table.version - 1 for table in change.changed}
        expected |= {table.id: table.version for table in change.deleted}
        if self.rows.get(before.id, {}).get("version") != before.version:
            return False
        if any(self.tables.version_of(id) != version for id, version in expected.items()):
            return False
        self.rows[before.id] = class_rows.row_of(change.school_class)
        self.tables.rows |= {table.id: rows.row_of(table) for table in (*change.new, *change.changed)}
        for id in (*(table.id for table in change.deleted), *change.damaged):
            del self.tables.rows[id]
        for pupil in {pupil.id for pupil in before.pupils} - {pupil.id for pupil in change.school_class.pupils}:
            self._drop(before.id, None, None, pupil)
        return True

    async def delete(self, id):
        self.rows.pop(id, None)
        self.tables.rows = {key: row for key, row in self.tables.rows.items() if row["class_id"] != id}
        self._drop(id, None, None, None)

    def turn(self, id):
        return nullcontext()

    def batch(self, id):
        return nullcontext()

    async def tables_of(self, id, token_hash):
        return [key for key, row in self.tables.rows.items() if row["class_id"] == id and token_hash in row["details"]]

    async def entries(self, id, kind, key=None, pupil=None, containing=""):
        found = (self.stored[name] for name in self._matching(id, kind, key, pupil))
        return [entry for entry in found if containing in entry.data]

    async def stamps(self, id, pupil=None):
        names = self._matching(id, HOMEWORK, None, None)
        names += self._matching(id, ANSWERS, None, pupil) + self._matching(id, REVIEW, None, pupil)
        return [(*name[1:], hash(self.stored[name].data)) for name in names]

    async def put(self, id, entry):
        name = (id, entry.kind, entry.key, entry.pupil)
        version = self.stored[name].version if name in self.stored else 0
        if id not in self.rows or entry.pupil not in self.rows[id]["pupils"] or entry.version != version:
            return False
        self.stored[name] = entry._replace(version=version + 1)
        return True

    async def drop(self, id, kind, key, pupil=None):
        self._drop(id, kind, key, pupil)

    def _drop(self, *wanted):
        for name in self._matching(*wanted):
            del self.stored[name]

    def _matching(self, *wanted):
        return [
            name for name in self.stored if all(one in (None, part) for one, part in zip(wanted, name, strict=True))
        ]
