"""Records that a release wrote open whole in every later one. Add to these files; never change them."""

import json
from pathlib import Path

import pytest

import dandelions

RECORDS = sorted((Path(__file__).parents[1] / "data" / "released").glob("records-*/*.txt"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_record_opens_whole(path):
    match = dandelions.loads(path.read_bytes())
    expected = json.loads(path.with_suffix(".json").read_bytes())
    assert match.game.name == expected.pop("game")
    assert {name: getattr(match, name) for name in expected} == expected
