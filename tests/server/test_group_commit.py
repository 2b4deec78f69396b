"""Writes that share a commit."""

import asyncio

import pytest

from dandelions import catalog
from dandelions.server.storage.database import opened
from dandelions.server.storage.store import Store
from dandelions.service.rows import row_of
from dandelions.tables import seating


@pytest.mark.parametrize("has_loser", [False, True])
def test_each_write_in_a_commit_wins_or_loses_by_itself(database, has_loser):
    one, two, added, unwanted = (row_of(seating.new_table(catalog.new("meadow"), ["me", "me"], "a")) for _ in range(4))

    def after(row, record):
        return {**row, "version": row["version"] + 1, "record": record}

    async def race(store):
        await store.save(None, [one, two])
        writes = [(after(one, "first"), []), (after(two, "other"), []), (None, [added])]
        writes += [(after(one, "second"), [unwanted])] * has_loser
        outcomes = await asyncio.gather(*(store.save(*write) for write in writes))
        rows = await store.rows([row["id"] for row in (one, two, added, unwanted)])
        await store.close()
        return outcomes, {row["id"]: row["record"] for row in rows}

    with opened(database) as engine:
        outcomes, records = asyncio.run(race(Store(engine)))
    assert outcomes == [True, True, True] + [False] * has_loser
    assert records == {one["id"]: "first", two["id"]: "other", added["id"]: added["record"]}
