"""The kernels' board and the tables of hands, against the plain rules."""

from collections import Counter
from itertools import product

import numpy as np
import pytest
from numba import njit

from dandelions.core.rules import End, Throw
from dandelions.games.backends import LANES
from dandelions.games.garden import rules
from dandelions.games.garden.engine import layout
from dandelions.games.garden.engine.kernels import board as packed
from dandelions.games.garden.engine.kernels import hands, network, weights
from tests.games.garden.positions import every_setup, positions


@njit
def played(board, move):
    moves = packed.legal(board)[0]
    thrower = packed.play(board, move)
    scores = packed.totals(board)
    return moves, thrower, scores, packed.shares(scores)


@njit
def throws(board, count):
    found = np.zeros(count, np.int64)
    for key in range(count):
        board[layout.HAND] = 10 << layout.SIZE_AT
        packed.throw(board, 0, packed.scrambled(key, 1))
        found[key] = board[layout.HAND]
    return found


@pytest.mark.slow
@every_setup
def test_every_move_does_what_the_rules_say(rule_set, players):
    for garden in positions(rule_set, players, 25):
        legal = rules.pending(garden).moves
        for move in legal:
            board, after = np.array(layout.pack(garden)), rules.after_move(garden, move)
            moves, thrower, scores, shares = played(board, layout.code(move))
            due, expected = rules.pending(after), rules.scores(after)
            assert moves == sum(1 << layout.code(other) for other in legal)
            assert board.tolist() == list(layout.pack(after))
            assert thrower == (due.seat if isinstance(due, Throw) else -1)
            assert [score / packed.SIXTHS for score in scores[:players]] == expected
            assert list(shares) == End.by_highest(expected).payoffs(layout.SEATS)


@pytest.mark.parametrize(("rule_set", "sixths"), [("homing", 48 + 8), ("roaming", 48 + 24), ("simple", 48 + 8)])
def test_a_three_way_tie_for_seeds(rule_set, sixths):
    empty = ("", "", "")
    garden = rules.Garden(rule_set, (0, 1, 2), ("1", "1", "1"), (empty, empty, empty, empty, ("4", "4", "4")))
    _, _, scores, _ = played(np.array(layout.pack(garden)), layout.code("1"))
    assert scores[1:] == (sixths, sixths)


def test_thrown_dice_are_fair_and_independent():
    found = throws(np.zeros(layout.WIDTH, np.int64), 60_000)
    counts = found[:, None] >> 4 * np.arange(6) & 15
    assert (counts.sum(axis=1) == 10).all()
    assert counts.mean(axis=0) == pytest.approx([10 / 6] * 6, abs=0.02)
    assert counts.var(axis=0) == pytest.approx([10 * 5 / 36] * 6, abs=0.04)


@pytest.mark.parametrize("size", range(5))
@pytest.mark.parametrize(("offset", "kept"), [(0, list), (rules.DICE, set)], ids=["roaming", "homing"])
def test_the_chance_of_each_hand_is_its_share_of_all_throws(size, offset, kept):
    counts = Counter(layout.faces_of(kept(dice)) | size << layout.SIZE_AT for dice in product(rules.FACES, repeat=size))
    rows = slice(*hands.FIRST_THROW[size + offset : size + offset + 2])
    listed = dict(zip(hands.THROWS[rows].tolist(), hands.CHANCES[rows], strict=True))
    assert listed == pytest.approx({hand: count / 6**size for hand, count in counts.items()})


@njit
def rows_needed(board):
    return network.row_count(board)


@pytest.mark.slow
@every_setup
def test_each_stored_network_has_the_shape_that_the_kernel_reads(rule_set, players):
    board = np.array(layout.pack(rules.start({"rules": rule_set, "players": players})))
    assert np.load(weights.FOLDER / f"{rule_set}-{players}.npy").shape == (rows_needed(board), LANES)


def test_the_networks_take_under_a_megabyte():
    # Numba would also refuse to compile in a larger constant.
    assert sum(path.stat().st_size for path in weights.FOLDER.iterdir()) < 10**6


def test_every_hand_has_a_row_of_plans_to_itself():
    every = hands.THROWS[: hands.FIRST_THROW[rules.DICE]]
    rows = hands.LOW_NUMBER[every & hands.HALF] + hands.HIGH_NUMBER[every >> hands.HALF_BITS & hands.HALF]
    assert sorted(rows.tolist()) == list(range(len(hands.PLANS)))
