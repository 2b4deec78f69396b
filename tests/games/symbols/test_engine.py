from itertools import pairwise

import pytest

import dandelions
from dandelions.core.engine import Limits
from dandelions.games.symbols import engine
from dandelions.games.symbols.engine.values import average_turn
from dandelions.games.symbols.rules import Symbols
from tests.games.symbols import plain
from tests.playing import random_play
from tests.vectors import vectors


def test_values_match_the_vectors():
    for case in vectors("symbols-values"):
        analysis = dandelions.analyse(dandelions.loads(case["record"]), objective=case["objective"])
        assert analysis.exact
        assert analysis.values == pytest.approx(case["values"], abs=1e-8)


@pytest.mark.slow
@pytest.mark.parametrize(("faces", "rounds"), [("DDHHSM", 1), ("DDDDHH", 2), ("HSSSSS", 2), ("MMMMMM", 3)])
def test_values_match_brute_force_and_only_certainty_is_0_or_1(faces, rounds):
    for seed in range(4):
        for match in random_play("symbols", seed, faces=faces, rounds=rounds):
            for move in match.legal_moves:
                share, true = dandelions.analyse(match).values[move], plain.share(match.state, move)
                assert share == pytest.approx(true, abs=1e-12)
                assert (share == 0, share == 1) == (true == 0, true == 1)
                points = dandelions.analyse(match, objective="points").values[move]
                assert points == pytest.approx(plain.points(match.state, move))


def test_a_lead_that_could_be_caught_is_never_called_certain():
    def share(lead):
        return engine.analyse(Symbols("DDHHSM", 20, (lead, 0), 20, "MMMMM", 0), Limits()).values["score=M"]

    # Ten turns of 20 against these 20 and nine turns of at least 3.
    assert 0.999999 < share(200 - 20 - 27) < 1
    assert share(200 - 20 - 27 + 1) == 1


def test_best_play_averages_what_the_rules_say():
    assert average_turn("DDHHSM") == pytest.approx(9.5613, abs=5e-5)


def test_outlooks_are_shares_of_the_win_or_final_totals():
    match = dandelions.loads("Game: symbols\nRounds: 2\nroll=MMMMD score=M roll=SSSDD")
    analysis = dandelions.analyse(match)
    assert analysis.outlooks["score=S"] == pytest.approx((1 - analysis.values["score=S"], analysis.values["score=S"]))
    match = dandelions.loads("Game: symbols\nRounds: 2\nPlayers: 3\nroll=MMMMD score=M roll=SSSDD")
    assert dandelions.analyse(match).outlooks["score=S"] == pytest.approx((25.5613, 18.5613, 19.1226), abs=1e-3)


@pytest.mark.parametrize(("players", "objective"), [(1, "win"), (3, "empty"), (2, "empty")])
def test_an_objective_that_does_not_fit_is_refused(players, objective):
    with pytest.raises(dandelions.OptionError, match="points"):
        dandelions.analyse(dandelions.new("symbols", players=players), objective=objective)


def test_master_gives_up_points_when_only_a_gamble_can_win():
    match = dandelions.loads("Game: symbols\nRounds: 1\nroll=SSSSD score=S roll=HHHHD")
    assert dandelions.analyse(match, objective="points").best == ["keep=HHHH"]
    assert dandelions.choose(match) == "keep=none"


def test_master_takes_the_most_points_in_a_game_that_is_decided():
    match = dandelions.loads("Game: symbols\nRounds: 1\nroll=SSSSS score=D roll=DHMMM")
    assert len(dandelions.analyse(match).best) > 10
    assert {dandelions.choose(match, seed=seed) for seed in range(20)} == {"keep=MMM"}


@pytest.mark.parametrize("level", dandelions.LEVELS)
@pytest.mark.parametrize("faces", ["DDHHSM", "DDDDDD", "DDDDDM"])
def test_no_level_scores_less_than_its_dice_show(level, faces):
    match = dandelions.new("symbols", rounds=20, faces=faces, seed=1)
    while not match.over:
        move = dandelions.choose(match, level, seed=1)
        if move.startswith("score"):
            values = dandelions.analyse(match, objective="points").values
            assert values[move] == max(values[f"score={symbol}"] for symbol in "DHSM")
        match.play(move)


@pytest.mark.parametrize("level", dandelions.LEVELS[:-1])
def test_weaker_levels_vary(level):
    match = dandelions.loads("Game: symbols\nroll=DHHSM")
    assert len({dandelions.choose(match, level, seed) for seed in range(60)}) > 1


def test_each_level_loses_fewer_points_a_move_than_the_last():
    results = dandelions.arena("symbols", dandelions.LEVELS, games=12, seed=1, grade=True, players=1, rounds=20)
    losses = [standing.grade.loss for standing in results.standings]
    assert all(weaker.low > stronger.high for weaker, stronger in pairwise(losses))
    assert losses[-1].mean == 0
