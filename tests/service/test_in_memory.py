"""The service needs no server: here it runs on a dictionary, with no thread, process or event loop."""

import json
import subprocess
import threading

import pytest

from dandelions.language import Viewer, rendered
from dandelions.service import analysis, exercises, records
from dandelions.service.context import Context
from dandelions.service.ports import Found, run_here
from dandelions.service.rows import row_of, table_of
from dandelions.service.tables import Tables
from dandelions.service.views import LiveState, View
from dandelions.tables.refusals import Conflict, NoSuchTable, NotYours
from tests.service.memory import done


class MemoryStore:
    def __init__(self):
        self.rows = {}

    async def load(self, ids):
        return Found([View(table_of(self.rows[id])) for id in ids if id in self.rows], {})

    async def save(self, changed, new):
        if changed and self.rows[changed.id]["version"] != changed.version - 1:
            return []
        tables = [table for table in (changed, *new) if table]
        self.rows |= {table.id: row_of(table) for table in tables}
        return list(map(View, tables))

    def cached(self, id):
        return None

    def live_state(self, table):
        return LiveState([])


@pytest.fixture(autouse=True)
def alone(monkeypatch):
    for kind, start in [(threading.Thread, "start"), (subprocess.Popen, "__init__")]:
        monkeypatch.setattr(kind, start, lambda *_, **__: pytest.fail("The service started a thread or a process."))


@pytest.mark.parametrize(("game", "options"), [("meadow", {"size": 4}), ("garden", {}), ("symbols", {"rounds": 2})])
def test_a_whole_game_with_its_hint_review_and_rematch(game, options):
    tables = Tables(Context(MemoryStore()))
    made = done(tables.make(seats=["me", "beginner"], game=game, options=options))
    id, token = made["id"], made["token"]
    opening = done(tables.look(id))
    assert analysis.hint(opening["record"], 0.01)
    while not (table := done(tables.look(id)))["over"]:
        if table["computer"]:
            done(tables.play_for_computer(done(tables.load(id)).table, run_here))
        else:
            done(tables.move(id, token, table["version"], table["legal_moves"][0]))
    seen = json.loads(json.dumps(done(tables.view(id, token))))
    assert all(told["text"].startswith("You ") == (told["seat"] == 0) for told in seen["log"])
    assert rendered(records.line(table["record"]), Viewer(seat=0))["log"] == seen["log"]
    review = rendered(analysis.review(table["record"], 0.01), Viewer(seat=0))
    assert review["summary"][0] == seen["status"]
    for mistake in review["mistakes"]:
        position = review["positions"][str(mistake["event"])]
        assert position["move"] in position["best"]
        assert mistake["advice"] == position["advice"]
    following = done(tables.rematch(id, token))["id"]
    assert done(tables.you(following, token))["seats"] == [1]
    assert [summary["id"] for summary in done(tables.summaries(f"{following},none,{id}"))["tables"]] == [following, id]


def test_refusals_change_nothing():
    store = MemoryStore()
    tables = Tables(Context(store))
    made = done(tables.make(seats=["1", "me"], game="meadow"))
    before = dict(store.rows)
    for refusal, id, version in [(NotYours, made["id"], 1), (Conflict, made["id"], 7), (NoSuchTable, "none", 1)]:
        with pytest.raises(refusal):
            tables.move(id, made["token"], version, "c3").send(None)
    assert store.rows == before


def test_a_puzzle_is_set_and_judged():
    puzzle = exercises.opened("puzzle:Game: meadow\nRules: flyover\nc3 SW c5 W e3 N")
    assert [exercises.judged(puzzle["exercise"], move)["verdict"] for move in ("b1", "e5")] == ["right", "wrong"]
