"""One step of many games, as `Batching.step` in `core/encoding.py` describes it.

A state is the row that meadow's `batching.packed` makes. Actions and observations are those of `field/encoding.py`.
"""

import numpy as np
from numpy.typing import NDArray

from ....backends.compiling import array_at, compiled, count_bits, inlined
from ....field.geometry import WINDS
from ...rules import DANDELIONS, WIND
from ..layout import MOVES, SIDE
from .bits import after_move

_FLOWERS, _EMPTY, _WINDS, _MADE, _SIZE, _OPEN, _GUSTS, _WORDS = range(8)
_WIND_COUNT = len(WINDS)


@inlined
def _is_gust_due(state: NDArray[np.int64]) -> int:
    return int(state[_GUSTS] >> state[_MADE] & 1)


@inlined
def _play(state: NDArray[np.int64], action: int) -> None:
    size, is_gust = state[_SIZE], _is_gust_due(state)
    move = action - size * size if is_gust else action // size * SIDE + action % size
    position = after_move(state[_FLOWERS], state[_EMPTY], state[_WINDS], state[_OPEN], is_gust, move)
    state[_FLOWERS], state[_EMPTY], state[_WINDS] = position
    state[_MADE] += 1


@inlined
def _in_rows(squares: int, size: int) -> int:
    """A set of squares with the bitboard's spare columns removed, so that its bits are numbered as in the rules."""
    closed = 0
    for row in range(size):
        closed |= (squares >> row * SIDE & 255) << row * size
    return closed


@inlined
def _spread(bits: int, target: NDArray[np.float32] | NDArray[np.int8]) -> None:
    for at in range(len(target)):
        target[at] = bits >> at & 1


@inlined
def _show(state: NDArray[np.int64], planes: NDArray[np.float32], mask: NDArray[np.int8]) -> None:
    """Write the mover's observation and legal actions."""
    size, is_gust = state[_SIZE], _is_gust_due(state)
    flowers, empty = _in_rows(state[_FLOWERS], size), _in_rows(state[_EMPTY], size)
    _spread(flowers, planes[0])
    _spread(~(flowers | empty), planes[1])
    _spread(empty, planes[2])
    # The last two facts, that a gust is due and that the observer is the Wind, are the same for the mover.
    facts = state[_WINDS] | 3 * is_gust << _WIND_COUNT
    for fact in range(_WIND_COUNT + 2):
        _spread(-(facts >> fact & 1), planes[3 + fact])
    if is_gust:
        _spread(state[_WINDS], mask[size * size :])
    else:
        _spread(~flowers, mask[: size * size])


@compiled
def step_batch(
    count: int,
    width: int,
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
    start, states = array_at(start_at, (_WORDS,), np.int64), array_at(states_at, (count, _WORDS), np.int64)
    squares = start[_SIZE] ** 2
    actions = array_at(actions_at, (count,), np.int64)
    observation = array_at(observation_at, (count, width // squares, squares), np.float32)
    mask = array_at(mask_at, (count, squares + _WIND_COUNT), np.int8)
    to_move, over = array_at(to_move_at, (count,), np.int64), array_at(over_at, (count,), np.int8)
    payoffs, margins = array_at(payoffs_at, (count, 2), np.float64), array_at(margins_at, (count, 2), np.float64)
    for row in range(count):
        state = states[row]
        if actions[row] >= 0:
            _play(state, actions[row])
            if state[_MADE] == MOVES:
                empty = count_bits(state[_EMPTY])
                over[row] = True
                payoffs[row, WIND if empty else DANDELIONS] = 1
                margins[row, DANDELIONS], margins[row, WIND] = -empty, empty
        if actions[row] < 0 or over[row]:
            for word in range(_WORDS):
                state[word] = start[word]
        _show(state, observation[row], mask[row])
        to_move[row] = WIND if _is_gust_due(state) else DANDELIONS
    return 0
