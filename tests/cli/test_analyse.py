import json
import signal
import threading
from contextlib import nullcontext

import pytest

from dandelions.cli import output
from dandelions.core.engine import Analysis
from dandelions.games.garden import engine as garden_engine
from dandelions.games.symbols import engine
from tests.games.garden.positions import match_with
from tests.terminal import run
from tests.vectors import vectors

HAND = "Game: symbols\nroll=DHSSM\n"


@pytest.mark.parametrize("spelling", ["analyse", "analyze"])
def test_json_gives_the_values_of_the_vectors(spelling):
    for case in vectors("symbols-values")[:4]:
        status, out, _ = run(spelling, "-", "--json", "--objective", case["objective"], typed=case["record"])
        found = json.loads(out)
        assert status == 0
        assert found["values"] == pytest.approx(case["values"], abs=1e-8)
        assert found["best"] == [move for move, loss in found["losses"].items() if loss == 0]
        assert found["exact"] is True
        assert "seconds" in found


def test_flags_reach_the_engine(monkeypatch):
    asked, exactly = [], engine.analyse
    monkeypatch.setattr(engine, "analyse", lambda game, limits: asked.append(limits) or exactly(game, limits))
    run("analyse", "-", "--seconds", 2, "--threads", 3, typed=HAND)
    run("analyse", "-", "--exact", "--no-book", "--threads", 1, typed=HAND)
    assert [(limits.seconds, limits.threads, limits.book) for limits in asked] == [(2, 3, True), (None, 1, False)]


@pytest.mark.parametrize(("left", "flags", "warns"), [(22, ["--exact"], 1), (22, [], 0), (4, ["--exact"], 0)])
def test_an_exact_search_that_is_out_of_reach_sets_out_with_a_warning(left, flags, warns, monkeypatch):
    found = Analysis({"1": 1.0}, {"1": 0}, exact=True, objective="win")
    monkeypatch.setattr(garden_engine, "analyse", lambda *_: output.message("Setting out.") or found)
    status, out, err = run("analyse", "-", "--json", *flags, typed=match_with(left).record())
    assert (status, json.loads(out)["values"]) == (0, found.values)
    before = err.partition("Setting out.")[0]
    assert [before.count(words) for words in ("may not finish in any useful time", "Ctrl-C", "--seconds")] == [
        warns
    ] * 3


def test_the_best_move_comes_first():
    lines = run("analyse", "-", "--objective", "points", typed=HAND).out.splitlines()
    assert next(line for line in lines if "keep=" in line).split() == ["keep=M", "9.22", "best"]
    assert lines[-1].startswith("Exact values")


def test_with_three_players_it_says_that_it_plays_for_points():
    status, out, err = run("analyse", "-", "--json", typed="Players: 3\n" + HAND)
    assert (status, json.loads(out)["objective"]) == (0, "points")
    assert "plays for points" in err


@pytest.mark.parametrize(
    ("record", "flags", "cause"),
    [
        ("Game: symbols", [], "a roll is due"),
        (HAND + "resign=0", [], "the game is over"),
        (HAND + "keep=MM", [], "-:3:"),
        (HAND, ["--seconds", "nan"], "seconds must be"),
        (HAND, ["--threads", "0"], "threads must be"),
        ("Players: 3\n" + HAND, ["--objective", "win"], "needs two players"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(record, flags, cause):
    status, out, err = run("analyse", "-", *flags, typed=record)
    assert (status, out) == (2, "")
    assert cause in err


def test_ctrl_c_stops_the_search_and_leaves_quietly(monkeypatch):
    stopped = threading.Event()

    def endless(game, limits):
        limits.progress(0, 1)
        limits.stop.wait()
        stopped.set()

    # Ctrl-C comes as the waiting thread moves its bar, so never while the engine loads, where it ends the process.
    monkeypatch.setattr(output, "progress_bar", lambda _: nullcontext(lambda *_: signal.raise_signal(signal.SIGINT)))
    monkeypatch.setattr(engine, "analyse", endless)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        status, out, err = run("analyse", "-", "--exact", typed=HAND)
    finally:
        signal.signal(signal.SIGINT, before)
    assert (status, out) == (130, "")
    assert "Traceback" not in err
    stopped.wait()
