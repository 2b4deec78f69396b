"""Exact values, against plain expectimax over the rules in fractions."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from threading import Event

import pytest

import dandelions
from dandelions.core.engine import Limits
from dandelions.core.errors import OptionError
from dandelions.core.rules import End, Throw
from dandelions.games.compiling import new_flag
from dandelions.games.garden import engine, rules
from dandelions.games.garden.engine import analysis, endgame
from tests.games.garden.positions import every_setup, match_with


def mean(outlooks, weights=None):
    weights = weights or [1] * len(outlooks)
    columns = zip(*outlooks, strict=True)
    return tuple(Fraction(sum(map(Fraction.__mul__, column, weights)), sum(weights)) for column in columns)


@cache
def expectimax(garden, careless=False):
    due = rules.pending(garden)
    if isinstance(due, End):
        return tuple(Fraction(seat in due.winners, len(due.winners)) for seat in range(garden.players))
    if isinstance(due, Throw):
        rolls = Counter("".join(sorted(dice)) for dice in product(due.faces, repeat=due.count))
        return mean([expectimax(rules.after_roll(garden, dice), careless) for dice in rolls], list(rolls.values()))
    outlooks = [expectimax(rules.after_move(garden, move)) for move in due.moves]
    best = max(outlook[due.seat] for outlook in outlooks)
    return mean([outlook for outlook in outlooks if careless or outlook[due.seat] == best])


def endgames(rule_set, players, count):
    """Positions small enough for plain expectimax."""
    left = players + 2 if rule_set == "homing" else players + 4
    return [match_with(left - seed % 2, rule_set, players, seed) for seed in range(count)]


@every_setup
def test_exact_outlooks_are_those_of_plain_expectimax(rule_set, players):
    undecided = 0
    for match in endgames(rule_set, players, 24):
        found = dandelions.analyse(match, exact=True, threads=1)
        assert (found.exact, found.noise, list(found.values)) == (True, 0, match.legal_moves)
        for move, outlook in found.outlooks.items():
            assert outlook == pytest.approx(expectimax(rules.after_move(match.state, move)), abs=1e-9)
            assert found.values[move] == outlook[match.to_move]
            undecided += max(outlook) < 1
    assert undecided >= 5


def test_a_seat_with_nothing_to_gain_picks_evenly_between_the_other_two():
    # Green, far behind, must blow Yellow's 3 out of garden 5: up to the 8, or down to the 3.
    empty = ("", "", "")
    planted = (("6666", "", ""), empty, empty, ("3", "", ""), ("", "116", ""))
    garden = rules.Garden("homing", (0, 0, 0), ("", "1", "3"), planted)
    assert engine.analyse(garden, Limits()).outlooks == {"1": (0.5, 0.5, 0)}


@every_setup
def test_of_equally_good_moves_master_plays_one_that_a_careless_reply_rewards_most(rule_set, players):
    for match in endgames(rule_set, players, 24):
        ranks = {
            move: [expectimax(rules.after_move(match.state, move), careless)[match.to_move] for careless in (0, 1)]
            for move in match.legal_moves
        }
        assert ranks[dandelions.choose(match, "master", seed=1)] == max(ranks.values())


def test_a_table_too_small_for_the_search_changes_no_value(monkeypatch):
    match = match_with(6, seed=3)
    roomy = dandelions.analyse(match, exact=True, threads=1)
    monkeypatch.setattr(endgame, "_MOST_SLOTS", 256)
    cramped = dandelions.analyse(match, exact=True, threads=1)
    assert cramped == roomy
    assert cramped.nodes > roomy.nodes


def test_threads_change_no_exact_value():
    match = match_with(9, "roaming", seed=2)
    assert dandelions.analyse(match, exact=True, threads=3) == dandelions.analyse(match, exact=True, threads=1)


def test_a_solver_out_of_steps_or_halted_gives_no_answer():
    match, halted = match_with(7), new_flag()
    halted[0] = 1
    assert endgame.Solver(match.state, 100, new_flag()).outlook(match.legal_moves[0]) is None
    assert endgame.Solver(match.state, 10**9, halted).outlook(match.legal_moves[0]) is None


@every_setup
def test_exact_values_of_an_early_position_are_refused_at_once(rule_set, players):
    with pytest.raises(OptionError, match=r"out of reach here: 20 moves are left, and the most .* is \d+"):
        dandelions.analyse(match_with(20, rule_set, players), exact=True)


def test_an_exact_search_gives_up_in_the_end(monkeypatch):
    monkeypatch.setattr(analysis, "_MOST_STEPS", 1000)
    monkeypatch.setattr(analysis, "reach", lambda garden, steps: 22)
    with pytest.raises(OptionError, match="1,000 positions were not enough"):
        dandelions.analyse(match_with(12), exact=True)


def test_stopping_a_long_solve_returns_estimates(monkeypatch):
    stop, match, outlook = Event(), match_with(9), endgame.Solver.outlook
    engine.warm_up()
    monkeypatch.setattr(endgame.Solver, "outlook", lambda solver, move: stop.set() or outlook(solver, move))
    found = dandelions.analyse(match, exact=True, stop=stop)
    assert (found.exact, list(found.values)) == (False, match.legal_moves)
