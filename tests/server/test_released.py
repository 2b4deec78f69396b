"""Databases that released versions wrote must open whole, for good. Add one with each release, and edit none.

Each SQLite dump has a JSON file beside it. For each table, that gives a token, what the table and the token's `you`
were, and a move with the record that it led to, dice included.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.players import Player, ok
from tests.servers import running_server

DUMPS = sorted((Path(__file__).parents[1] / "data" / "released").glob("*.sql"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_database_opens_whole_and_its_tokens_and_dice_still_work(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    expected = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    assert {was["table"]["game"] for was in expected} >= {"meadow", "garden", "symbols"}
    with running_server(tmp_path) as server:
        for was in expected:
            player = Player(server, was["table"]["id"], was["token"])
            assert player.table.items() >= was["table"].items()
            assert ok(player.you()).items() >= was["you"].items()
            assert (player.table["pair"] or {}).items() >= was.get("pair", {}).items()
            if "move" in was:
                assert player.play(was["move"])["record"] == was["then"]
