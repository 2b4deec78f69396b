"""One step of many games, as `Batching.step` in `core/encoding.py` describes it.

A state is the row that garden's `batching.packed` makes. Actions and observations are those of garden's `encoding.py`.
"""

import numpy as np
from numpy.typing import NDArray

from ....backends.compiling import array_at, compiled, inlined
from ...rules import DICE, TRACKS
from ..layout import CARDS, HAND, LEFT, SEATS, SIDES, TOKEN, WIDTH
from .board import (
    SIXTHS,
    advance,
    copy,
    is_homing,
    legal,
    mover,
    next_seat,
    players,
    scrambled,
    seat_after,
    shares,
    showing,
    throw,
    totals,
)
from .hands import Floats, Ints, Singles

_LAST_LANDING = WIDTH
_ACTIONS_PER_FACE = 3
"""Each face has an action with no gust, one with a clockwise gust, and one with a counter-clockwise gust."""
_SHARE_OF_DICE = (np.arange(16) / DICE).astype(np.float32)
_HOMING_SPACES, _ROAMING_SPACES = len(TRACKS["homing"]), len(TRACKS["roaming"])


@inlined
def _begin(start: Ints, board: Ints, key: int) -> None:
    copy(start, board)
    board[_LAST_LANDING] = start[_LAST_LANDING]
    for seat in range(players(board)):
        # `advance` scrambles the same key with the moves left, so negative steps give these throws dice of their own.
        throw(board, seat, scrambled(key, -1 - seat))


@inlined
def _play(board: Ints, action: int, key: int) -> None:
    face, way = divmod(action, _ACTIONS_PER_FACE)
    board[_LAST_LANDING] = board[TOKEN + next_seat(board)]
    advance(board, 2 * face + (way == 2), key)


@inlined
def _score(board: Ints, payoffs: Floats, margins: Floats) -> None:
    scores, seats = totals(board), players(board)
    won, everybody = shares(scores), scores[0] + scores[1] + scores[2]
    for seat in range(seats):
        payoffs[seat] = won[seat]
        margins[seat] = (seats * scores[seat] - everybody) / (SIXTHS * (seats - 1))


@inlined
def _put_dice(dice: int, numbers: Singles, at: int) -> int:
    """Write the count of each face in a hand or a pile, and return the index after them."""
    for face in range(SIDES):
        numbers[np.uint64(at + face)] = _SHARE_OF_DICE[showing(dice, face)]
    return at + SIDES


@inlined
def _observe(board: Ints, numbers: Singles) -> None:
    """Write the mover's observation."""
    for index in range(len(numbers)):
        numbers[index] = 0
    seat = mover(board)
    numbers[seat] = 1
    at = players(board)
    for later in range(players(board)):
        at = _put_dice(board[HAND + seat], numbers, at) + 1  # The skipped number counts unrolled dice. There are none.
        for card in range(CARDS):
            at = _put_dice(board[SEATS * card + seat], numbers, at)
        numbers[at + board[TOKEN + seat if later else _LAST_LANDING]] = 1
        at += _HOMING_SPACES if is_homing(board) else _ROAMING_SPACES
        numbers[at] = later == 0
        at, seat = at + 1, seat_after(board, seat)


@inlined
def _mark_legal(board: Ints, mask: NDArray[np.int8]) -> None:
    moves = legal(board)[0]
    for face in range(SIDES):
        ways, first = moves >> 2 * face & 3, _ACTIONS_PER_FACE * face
        mask[first] = ways == 1
        mask[first + 1] = mask[first + 2] = ways == 3


@compiled
def step_batch(
    count: int,
    width: int,
    key: int,
    start_at: int,
    states_at: int,
    actions_at: int,
    observation_at: int,
    mask_at: int,
    to_move_at: int,
    over_at: int,
    payoffs_at: int,
    margins_at: int,
) -> int:
    start, boards = array_at(start_at, (WIDTH + 1,), np.int64), array_at(states_at, (count, WIDTH + 1), np.int64)
    actions = array_at(actions_at, (count,), np.int64)
    observation = array_at(observation_at, (count, width), np.float32)
    mask = array_at(mask_at, (count, _ACTIONS_PER_FACE * SIDES), np.int8)
    to_move, over = array_at(to_move_at, (count,), np.int64), array_at(over_at, (count,), np.int8)
    payoffs = array_at(payoffs_at, (count, players(start)), np.float64)
    margins = array_at(margins_at, (count, players(start)), np.float64)
    for row in range(count):
        board, own_key = boards[row], scrambled(key, row)
        if actions[row] >= 0:
            _play(board, actions[row], own_key)
            if not board[LEFT]:
                over[row] = True
                _score(board, payoffs[row], margins[row])
        if actions[row] < 0 or over[row]:
            _begin(start, board, own_key)
        _observe(board, observation[row])
        _mark_legal(board, mask[row])
        to_move[row] = mover(board)
    return 0
