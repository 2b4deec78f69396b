"""Garden's estimates, limits, levels and baselines."""

from contextlib import suppress
from threading import Event

import pytest

import dandelions
from dandelions.core.engine import LEVELS, MASTER, Limits
from dandelions.core.errors import DandelionsError, OptionError
from dandelions.games.garden import engine, rules
from dandelions.games.garden.engine import calibration, levels, tree
from dandelions.games.garden.engine.noise import noise
from dandelions.service import analysis, exercises
from dandelions.study.arena import arena
from tests.games.garden.positions import every_setup, match_with, opening, positions


@every_setup
def test_every_move_gets_a_value_and_every_seat_a_share(rule_set, players):
    match = match_with(17, rule_set, players)
    found = engine.analyse(match.state, Limits(nodes=2000))
    assert (found.exact, found.objective, list(found.values)) == (False, "win", match.legal_moves)
    assert 2000 - len(found.values) < found.nodes < 4000
    for move, outlook in found.outlooks.items():
        assert (len(outlook), sum(outlook)) == (players, pytest.approx(1))
        assert found.losses[move] == pytest.approx(max(found.values.values()) - outlook[match.to_move])


@every_setup
def test_estimates_come_close_to_exact_values_and_seldom_exceed_their_noise(rule_set, players):
    errors, false_alarms = [], []
    for seed in range(12):
        garden = match_with(9 if rule_set == "roaming" else 5, rule_set, players, seed).state
        exact = engine.analyse(garden, Limits())
        trees = {move: tree.Tree(garden, [move], seed, 1000) for move in exact.values}
        for each in trees.values():
            each.grow(1000)
        outlooks = {move: each.outlooks()[move] for move, each in trees.items()}
        best = max(outlook[garden.mover] for outlook in outlooks.values())
        for move, outlook in outlooks.items():
            errors += [abs(a - b) for a, b in zip(outlook, exact.outlooks[move], strict=True)]
            false_alarms.append(best - outlook[garden.mover] - exact.losses[move] > noise(garden, 1000))
    assert sum(errors) / len(errors) < 0.03
    assert sum(false_alarms) / len(false_alarms) < 0.1


def test_more_nodes_admit_to_less_noise():
    few, many = (engine.analyse(opening().state, Limits(nodes=nodes)) for nodes in (500, 20_000))
    assert few.noise > many.noise > 0


def test_a_seed_repeats_its_estimates_on_any_number_of_threads():
    first, again, other = (
        engine.analyse(opening().state, Limits(nodes=3000, seed=seed, threads=threads))
        for seed, threads in ((1, 1), (1, 3), (-(10**30), 1))
    )
    assert first == again != other


def test_a_search_ends_when_its_trees_are_full(monkeypatch):
    monkeypatch.setattr(tree, "_MOST_BYTES", 100_000)
    monkeypatch.setitem(calibration.FITS, ("roaming", 2), calibration.Fit())
    cramped = engine.analyse(opening("roaming").state, Limits(nodes=10**12))
    assert 1000 < cramped.nodes < 2500
    assert cramped.noise >= noise(opening("roaming").state, 1000)
    assert all(sum(outlook) == pytest.approx(1) for outlook in cramped.outlooks.values())


def test_an_endgame_too_large_for_its_nodes_is_estimated():
    garden = match_with(7).state
    assert [engine.analyse(garden, Limits(nodes=nodes)).exact for nodes in (1000, 400_000)] == [False, True]


@pytest.mark.parametrize("limit", [{"seconds": 0.01}, {"seconds": 0}, {"nodes": 0}, {"nodes": 1}])
def test_the_smallest_limits_still_value_every_move(limit):
    match = opening()
    assert list(engine.analyse(match.state, Limits(**limit)).values) == match.legal_moves


def test_stop_ends_a_search_under_way():
    stop = Event()
    found = engine.analyse(opening().state, Limits(nodes=10**12, stop=stop, progress=lambda done, total: stop.set()))
    assert 0 < found.nodes < 1000


def test_stop_hurries_master(monkeypatch):
    stop, match = Event(), opening()
    stop.set()
    monkeypatch.setitem(levels.MASTER_NODES, ("homing", 2), 10**7)
    assert len(engine.opinion(match.state, MASTER, 1, stop).appeal) > 1


@pytest.mark.parametrize(("left", "nodes"), [(22, 5000), (5, None)])
def test_progress_rises_to_its_total(left, nodes):
    heard = []
    engine.analyse(match_with(left).state, Limits(nodes=nodes, progress=lambda done, total: heard.append(done / total)))
    assert heard == sorted(heard)
    assert heard[0] < heard[-1] == 1


@pytest.mark.parametrize(
    "ask",
    [
        lambda record: analysis.analysis(record, 0.01),
        lambda record: analysis.hint(record, 0.01),
        lambda record: analysis.review(record, 0.01),
        lambda record: exercises.opened(f"puzzle:{record}"),
        lambda record: exercises.judged(f"puzzle:{record}", dandelions.loads(record).legal_moves[0]),
        lambda record: arena("garden", ["random"], games=1, seed=1, grade=True),
    ],
    ids=["analysis", "hint", "review", "puzzle", "attempt", "grading"],
)
def test_nothing_but_an_exact_analysis_searches_without_a_limit(ask, monkeypatch):
    asked, search = [], engine.analyse
    monkeypatch.setattr(
        engine, "analyse", lambda garden, limits: asked.append(limits) or search(garden, Limits(nodes=1))
    )
    with suppress(DandelionsError):  # So early a position makes no puzzle.
        ask(match_with(9).record())
    assert asked
    assert all(limits.seconds is not None or limits.nodes is not None for limits in asked)


def test_the_only_objective_is_the_win():
    assert dandelions.analyse(match_with(2), objective="win").exact
    with pytest.raises(OptionError, match='only objective is win, not "points"'):
        dandelions.analyse(opening(), objective="points")


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_its_move_whatever_dice_the_match_has_in_store(level):
    for left in (22, 15, 6):
        match = match_with(left)
        assert len({dandelions.choose(match.copy(seed=dice), level, seed=5) for dice in range(4)}) == 1


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_play_varies_with_the_seed(level):
    assert len({dandelions.choose(opening(), level, seed) for seed in range(20)}) > 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("higher", "lower"), [("beginner", "random"), ("casual", "beginner"), ("strong", "casual"), ("master", "strong")]
)
def test_each_level_beats_the_one_below(higher, lower, monkeypatch):
    monkeypatch.setitem(levels.MASTER_NODES, ("roaming", 2), 4000)
    games = 40 if higher == "master" else 60
    assert arena("garden", [higher, lower], games=games, seed=1, rules="roaming").standings[0].wins.low > 0.5


def test_greedy_likes_the_move_that_leads_by_most():
    for garden in positions("homing", 3, 2):
        for move, appeal in engine.BASELINES["greedy"](garden, 0).appeal.items():
            scores = rules.scores(rules.after_move(garden, move))
            assert appeal == min(scores[garden.mover] - scores[seat] for seat in range(3) if seat != garden.mover)


def test_uct_spends_20_000_playouts_and_finds_the_only_wins():
    decisive = 0
    for seed in range(40):
        garden = match_with(5, "roaming", seed=seed).state
        exact = engine.analyse(garden, Limits())
        if max(exact.losses.values()) > 0.9:
            visits = engine.BASELINES["uct"](garden, seed).appeal
            assert sum(visits.values()) == 20_000
            assert exact.losses[max(visits, key=visits.get)] < 0.1
            decisive += 1
    assert decisive >= 3
