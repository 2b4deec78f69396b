from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dandelions
from dandelions.core.rules import Throw
from tests.playing import finished

SCORES = ["score=D", "score=H", "score=S", "score=M"]


def symbols(events, **options):
    headers = "".join(f"{name}: {value}\n" for name, value in options.items())
    return dandelions.loads(f"Game: symbols\n{headers}{events}")


def test_a_turn_begins_with_all_five_dice():
    assert symbols("roll=DDDHS score=D", faces="DHSMMM").pending == Throw(1, 5, "DHSMMM")


def test_only_the_dice_not_kept_are_rolled():
    assert symbols("roll=DDDHS keep=DDD").pending.count == 2
    assert symbols("roll=DDDHS keep=none").pending.count == 5


def test_dice_kept_earlier_may_be_rolled_again():
    assert symbols("roll=DDDHS keep=DDD roll=MM keep=MM roll=HHM").state.hand == "HHMMM"


def test_keeping_all_five_is_not_a_move():
    assert symbols("roll=MMMMM").legal_moves == [*SCORES, "keep=none", "keep=M", "keep=MM", "keep=MMM", "keep=MMMM"]


def test_after_two_rerolls_a_symbol_must_be_scored():
    assert symbols("roll=DDDHS keep=DDD roll=HS keep=DDD roll=HS").legal_moves == SCORES


@pytest.mark.parametrize(("symbol", "points"), [("D", 2), ("H", 2), ("S", 3), ("M", 4)])
def test_a_symbol_scores_its_value_for_each_die(symbol, points):
    assert symbols(f"roll=DDHSM score={symbol}").scores == [points, 0]


def test_only_one_symbol_counts():
    assert symbols("roll=DDDHS keep=DDD roll=DM score=D").scores == [4, 0]


def test_a_symbol_that_no_die_shows_scores_nothing():
    assert symbols("roll=DDDHS score=M").scores == [0, 0]


def test_all_who_tie_for_the_highest_total_win():
    match = symbols("roll=DDDDM score=D roll=DDDDM score=M roll=DDDHS score=S", rounds=1, players=3)
    assert (match.winners, match.payoffs) == ([0, 1], [0.5, 0.5, 0])
    assert match.status == "Player 1 and Player 2 shared the win, with 4 points each."


@given(st.integers(), st.integers(1, 6), st.integers(1, 4), st.text("DHSM", min_size=6, max_size=6))
def test_everybody_scores_once_a_round_with_at_most_three_rolls(seed, players, rounds, faces):
    steps = finished("symbols", seed, players=players, rounds=rounds, faces=faces).steps
    assert [step.seat for step in steps if step.event.startswith("score")] == list(range(players)) * rounds
    assert "rkrkrk" not in "".join(step.event[0] for step in steps)
    for before, after in pairwise(step.state for step in steps):
        assert set(after.hand) <= set(faces)
        assert 0 <= sum(after.totals) - sum(before.totals) <= 20
