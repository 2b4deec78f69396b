"""Pickles that a release wrote name our classes by their import paths, which must stay."""

import json
import pickle
from pathlib import Path

import pytest

import dandelions

PICKLES = Path(__file__).parents[1] / "data" / "released" / "pickles-0.1.0"


def unpickled(name):
    return pickle.loads((PICKLES / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("game", ["meadow", "garden", "symbols"])
def test_a_released_match_goes_on_with_the_same_dice(game):
    match, was = unpickled(game), json.loads((PICKLES / "matches.json").read_bytes())[game]
    assert match.record() == was["record"]
    assert match.state == dandelions.loads(was["record"]).state
    assert "Zoë" in str(match)
    match.play(was["move"])
    assert match.record() == was["then"]


def test_released_results_and_errors_open_whole():
    found = unpickled("results")
    assert (found["analysis"].best, found["analysis"].values["e5"]) == (["b1"], 2)
    assert (found["analysis"].line, found["analysis"].replies) == ([], {})
    assert [(bot.name, bot.wins.mean) for bot in found["results"].standings] == [("casual", 0.75), ("beginner", 0.25)]
    assert type(found["option"]) is dandelions.OptionError
    assert (found["option"].option, str(found["option"])) == (
        "size",
        'size must be a whole number from 4 to 8, not "9"',
    )
    assert type(found["move"]) is dandelions.IllegalMoveError
    assert str(found["record"]) == f"line 2: {found['record'].reason}"
    assert found["record"].reason.startswith('"c4" is not allowed')
