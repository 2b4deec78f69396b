import json
import re
import sys

import pytest

import dandelions
from tests.terminal import run, run_apart

BOTS = """
def chatty(match):
    print("thinking")
    return match.legal_moves[0]

def broken(match):
    return match.legal_moves[0] if len(match.history) < 2 else 1 / 0
"""


@pytest.fixture
def _beside_bots(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "mine.py").write_text(BOTS)
    yield
    sys.modules.pop("mine", None)


@pytest.mark.usefixtures("_beside_bots")
def test_a_bot_in_the_current_folder_plays_and_its_prints_stay_out_of_the_results():
    status, out, err = run_apart("arena", "meadow", "mine:chatty", "random", "--size", "4", "--games", "2", "--json")
    found = json.loads(out)
    assert (status, found["games"], found["options"]["size"]) == (0, 2, 4)
    assert found["standings"][0]["name"] == "mine:chatty"
    assert "thinking" in err


@pytest.mark.usefixtures("_beside_bots")
def test_a_bots_exception_is_reported_with_its_line_and_a_record_that_loads():
    status, out, err = run("arena", "meadow", "mine:broken", "random")
    assert (status, out) == (2, "")
    assert "mine:broken raised ZeroDivisionError" in err
    assert "mine.py:7: in broken" in err
    assert "Traceback" not in err
    assert len(dandelions.loads(err[err.index("Format:") :]).history) == 2


def test_results_show_intervals_and_grades():
    status, out, _ = run("arena", "symbols", "master", "greedy", "--games", 4, "--seed", 1, "--grade")
    assert status == 0
    assert "4 games, seed 1" in out
    assert "100%   0.0000 (0.0000 to 0.0000)" in out


def headings(out):
    return [re.split(" {2,}", line)[1:] for line in out.splitlines() if line.startswith("Bot ")]


def test_a_paired_game_leads_with_pairs_and_gives_scores_only_by_role():
    pairs = ["Pairs won", "Drawn", "Lost", "Share of pairs"]
    roles = ["As", "Share of wins", "Mean score"]
    out = run("arena", "meadow", "random", "random", "--games", 4).out
    assert headings(out) == [pairs, roles]
    assert "random (2)   Wind" in out
    assert headings(run("arena", "meadow", *["random"] * 3, "--games", 2).out) == [pairs, ["Against", *pairs], roles]
    assert headings(run("arena", "meadow", "random", "--games", 2).out) == [roles]


def test_a_bot_that_plays_itself_is_shown_in_each_role():
    out = run("arena", "meadow", "random", "--games", 2, "--seed", 1).out
    assert [line.split()[1] for line in out.splitlines()[-2:]] == ["Dandelions", "Wind"]


def test_estimated_losses_have_a_table_of_their_own():
    out = run("arena", "garden", "random", "--games", 2, "--grade", "--seconds", 0.01).out
    assert headings(out)[-2:] == [
        ["Moves graded", "Perfect", "Mean loss a move"],
        ["Other moves", "Estimated loss a move"],
    ]
    assert "their losses are estimates" in out


def test_an_unknown_bot_is_refused():
    status, _, err = run("arena", "symbols", "expert")
    assert status == 2
    assert "beginner, casual, strong, master, random, greedy" in err
