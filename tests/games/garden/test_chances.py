"""Garden's chances: what calibration must keep, and how far estimates are from solved endgames."""

import json
import math
import re
from pathlib import Path
from random import Random

import pytest

import dandelions
from dandelions.core.engine import Limits, losses_of
from dandelions.core.events import is_roll
from dandelions.core.units import WIN
from dandelions.games.garden import engine, rules
from dandelions.games.garden.engine.calibration import FITS, Calibration, Fit
from dandelions.games.garden.engine.endgame import Solver
from dandelions.games.garden.engine.tree import Tree
from dandelions.games.garden.engine.turns import moves_left
from dandelions.service import analysis
from tests.games.garden.positions import every_setup, match_with
from tests.playing import english
from tools import calibrate_garden, solve_garden
from tools.garden_trials import EFFORTS, Trial

MANUAL = Path(__file__).parents[3] / "docs" / "how-engines-work.md"
STRETCHING, SHRINKING = Fit(0.7, 0.5, 0.1, 0.2), Fit(-1.5, -0.5, 0.1, -0.2)


def shares(chance, players):
    weights = [chance.random() ** 4 for _ in range(players)]
    return tuple(weight / sum(weights) for weight in weights)


@every_setup
def test_an_analysis_shows_the_calibrated_outlook_of_each_moves_own_tree(rule_set, players):
    # The benchmark and the fit rely on this, since they grow only one move's tree.
    garden = match_with(16, rule_set, players).state
    found = engine.analyse(garden, Limits(nodes=6000))
    nodes = 6000 // len(found.values)
    for move, outlook in found.outlooks.items():
        tree = Tree(garden, [move], 0, nodes)
        tree.grow(nodes)
        trial = Trial(garden.mover, 16, "quick", nodes, tree.outlooks()[move], ())
        assert outlook == pytest.approx(trial.shown(FITS[rule_set, players]))
        assert outlook != pytest.approx(trial.outlook)


@every_setup
def test_exact_values_are_not_calibrated(rule_set, players, monkeypatch):
    monkeypatch.setitem(FITS, (rule_set, players), SHRINKING)
    for seed in range(5):
        garden = match_with(5, rule_set, players, seed).state
        for move, outlook in engine.analyse(garden, Limits(nodes=10**6)).outlooks.items():
            assert outlook == pytest.approx(Solver(garden, 10**7).outlook(move)[:players])


@pytest.mark.parametrize("fit", [STRETCHING, SHRINKING])
@pytest.mark.parametrize("players", [2, 3])
def test_calibration_keeps_the_sum_the_order_of_moves_and_the_mistakes(fit, players):
    chance, mistakes = Random(1), 0
    for _ in range(300):
        mover, error = chance.randrange(players), chance.uniform(0.01, 0.5)
        calibration = Calibration(fit, players, mover, chance.randint(1, 11 * players), 10 ** chance.randint(0, 9))
        estimates = {move: shares(chance, players) for move in "123456"}
        outlooks = {move: calibration.outlook(estimate) for move, estimate in estimates.items()}
        assert all(sum(outlook) == pytest.approx(1) and min(outlook) >= 0 for outlook in outlooks.values())
        before, after = ({move: found[move][mover] for move in found} for found in (estimates, outlooks))
        assert [after[move] for move in sorted(before, key=before.get)] == sorted(after.values())
        noise = calibration.noise(max(before.values()), error)
        wrong = [move for move, loss in losses_of(before).items() if loss > error]
        assert [move for move, loss in losses_of(after).items() if loss > noise] == wrong
        assert 0 < noise <= 1
        mistakes += len(wrong)
    assert mistakes > 300


@pytest.mark.parametrize("estimates", [(1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (1.0000001, 0.0, 0.0), (0.9999999, 0.0, 0.0)])
def test_a_decided_game_stays_decided(estimates):
    assert Calibration(STRETCHING, 3, 0, 12, 1000).outlook(estimates) == pytest.approx(estimates, abs=1e-6)


def test_fitting_finds_the_numbers_that_made_the_results():
    chance = Random(2)
    trials = [
        Trial(chance.randrange(3), chance.randint(8, 33), "quick", 10 ** chance.randint(3, 5), shares(chance, 3), ())
        for _ in range(1000)
    ]
    played = [[trial._replace(result=trial.shown(SHRINKING))] for trial in trials]
    assert calibrate_garden.fitted(played, Fit(1, 1, 1, 1)) == pytest.approx(SHRINKING, abs=0.02)


def endgames(rule_set, players, left):
    """Yield each stored position with its moves' exact values."""
    for stored in map(json.loads, solve_garden.FILE.read_text(encoding="utf-8").splitlines()):
        if (stored["rules"], stored["players"], stored["left"]) == (rule_set, players, left):
            garden = rules.start(stored)
            for event in stored["events"].split():
                is_dice, dice = is_roll(event), event.partition("=")[2]
                garden = rules.after_roll(garden, dice) if is_dice else rules.after_move(garden, event)
            assert moves_left(garden) == left
            yield garden, stored["values"]


def stated_errors(rule_set, players, left):
    """The row of the manual's table of errors, by column."""
    setup = f"`{rule_set}` for {'two' if players == 2 else 'three'}"
    row = re.search(rf"^\| {setup} \| {left} \|(.*)\|$", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    return dict(zip(("guess", "network", "review"), map(str.strip, row[1].split("|")), strict=True))


def error_of(estimate, rule_set, players, left):
    """The root mean square error over all the moves of the stored positions, in percentage points."""
    squares = []
    for garden, exact in endgames(rule_set, players, left):
        values = estimate(garden, list(exact))
        squares += [(values[move] - exact[move]) ** 2 for move in exact]
    assert len(squares) > 100
    return 100 * math.sqrt(sum(squares) / len(squares))


def guess(garden, moves):
    return dict.fromkeys(moves, 1 / garden.players)


def network(garden, moves):
    tree = Tree(garden, moves, 0, 1)
    tree.grow(1)
    assert tree.nodes == len(moves)
    return {move: outlook[garden.mover] for move, outlook in tree.outlooks().items()}


def review(garden, moves):
    found = engine.analyse(garden, Limits(nodes=EFFORTS["review"]))
    assert not found.exact
    return found.values


@every_setup
@pytest.mark.parametrize("estimate", [guess, network])
def test_the_network_has_the_error_that_the_manual_states(estimate, rule_set, players):
    for left in solve_garden.MOVES_LEFT[rule_set]:
        stated = float(stated_errors(rule_set, players, left)[estimate.__name__])
        assert error_of(estimate, rule_set, players, left) == pytest.approx(stated, abs=0.6)


@pytest.mark.slow
@every_setup
def test_a_reviews_estimates_have_the_error_that_the_manual_states(rule_set, players):
    left = max(solve_garden.MOVES_LEFT[rule_set])
    stated = float(stated_errors(rule_set, players, left)["review"])
    assert error_of(review, rule_set, players, left) == pytest.approx(stated, abs=0.6)


@pytest.mark.parametrize("players", [2, 3])
def test_the_stored_values_are_the_solvers(players):
    for garden, exact in list(endgames("roaming", players, 10))[:3]:
        assert engine.analyse(garden, Limits()).values == pytest.approx(exact, abs=1e-4)


@pytest.mark.parametrize(("chance", "shown"), [(0.6, "50–70%"), (0.74, "60–80%"), (0.95, "80–100%"), (1, "80–100%")])
def test_a_rough_chance_is_its_own_tenth_and_the_one_below(chance, shown):
    assert english(WIN.figure_or_range(chance, 0.6)) == shown


def test_high_estimates_in_roaming_for_three_are_shown_as_ranges():
    record = (
        "Game: garden\nRules: roaming\nPlayers: 3\nroll=13344555556 roll=11111234555 roll=12233445666 "
        "4 3 2 4 4 1 6 2 4ccw 5 1 2ccw 1ccw 1ccw roll=344446 4cw 3cw 4cw"
    )
    shown = english(analysis.analysis(record, 0.1))
    labels = dict(shown["labels"])
    assert labels[shown["move"]] in ("70–90%", "80–100%")
    assert re.fullmatch(r"[345]\d\.\d%", labels["5"])
    assert "more often than not" in shown["why"]["text"]
    assert "–" in english(analysis.review(record, 0.1))["graph"][-1]["labels"][2]
    json.dumps(dandelions.review(dandelions.loads(record), seconds=0.1).as_dict(), allow_nan=False)


@every_setup
def test_exact_values_and_other_setups_get_no_range(rule_set, players):
    estimated, solved = (
        engine.analyse(match_with(left, rule_set, players).state, Limits(nodes=6000)) for left in (16, 2)
    )
    assert (estimated.rough_from < 1) == ((rule_set, players) == ("roaming", 3))
    assert solved.exact
    assert solved.rough_from > 1
