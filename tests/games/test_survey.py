"""Node counts, values and chosen moves in seeded positions, against those on record.

A change that is meant only to reshape or speed up an engine must leave these alone.
"""

import json
import threading
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest

from dandelions.games.garden.engine import endgame
from dandelions.games.meadow.engine import workspace
from tests.games.survey import POSITIONS, findings

RECORDED = [json.loads(line) for line in Path(__file__).with_name("survey.jsonl").read_text("utf-8").splitlines()]


@cache
def on_one_thread(game, position):
    """The findings, which the tests of WebAssembly use again."""
    with (
        patch.object(threading.Timer, "start", threading.Thread.start),  # Compiling natively needs a timer.
        patch.object(threading.Thread, "start", lambda thread: pytest.fail(f"{thread.name} was started")),
    ):
        return findings(game, *POSITIONS[game][position])


def assert_as_recorded(found, recorded):
    assert [found[fact] for fact in ("nodes", "exact", "chosen")] == [recorded[f] for f in ("nodes", "exact", "chosen")]
    assert list(found["values"]) == list(recorded["values"])
    assert found["values"] == pytest.approx(recorded["values"], abs=1e-12)
    assert found["appeals"] == {name: pytest.approx(each, abs=1e-12) for name, each in recorded["appeals"].items()}


@pytest.mark.slow
@pytest.mark.parametrize("recorded", RECORDED, ids=lambda recorded: f"{recorded['game']}-{recorded['position']}")
def test_one_thread_finds_what_is_recorded_and_starts_no_other(recorded):
    assert_as_recorded(on_one_thread(recorded["game"], recorded["position"]), recorded)


@pytest.mark.parametrize(("game", "position"), [("meadow", 2), ("meadow", 6), ("garden", 2), ("garden", 8)])
def test_the_length_of_a_slice_changes_nothing(game, position, monkeypatch):
    monkeypatch.setattr(workspace, "SLICE_NODES", 37)
    monkeypatch.setattr(endgame, "SLICE_NODES", 37)
    [recorded] = [one for one in RECORDED if (one["game"], one["position"]) == (game, position)]
    assert_as_recorded(findings(game, *POSITIONS[game][position]), recorded)
