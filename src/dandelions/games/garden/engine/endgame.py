"""Exact values: expectimax in which each seat plays for its own share of the win.

The tie rule: a seat with several equally good moves picks among them evenly. That matters only with three
players, where a seat that cannot help itself may still decide between the other two.
"""

import math
from typing import TypeAlias

import numpy as np

from ...compiling import Flag, compiled, inlined, internal, is_set, lowest_bit
from ..rules import DICE, Garden
from .hands import CHANCES, FIRST_THROW, SIZE_AT, THROWS, Floats, Ints
from .instinct import favourite
from .packed import (
    HAND,
    LEFT,
    LONGEST,
    MOVER,
    WIDTH,
    code,
    copy,
    is_homing,
    legal,
    pack,
    play,
    shares,
    totals,
)
from .turns import moves_left
from .weights import WEIGHTS

Shares: TypeAlias = tuple[float, float, float]

EQUAL = 1e-10
"""Shares that differ by less are the same share, summed in another order."""

STEPS_PER_NODE = 20
"""The solver visits about this many positions in the time of one playout."""

_GROWTH = {("homing", 2): (1.6, 12), ("homing", 3): (2.4, 14), ("roaming", 2): (4.3, 6), ("roaming", 3): (5, 7)}
"""The median solve visits `factor ** (moves left - offset)` positions, for these offsets and factors."""
_USUAL_SLOTS = 1 << 17
"""A table gets four slots for each position of the median solve, or this many if that is more and steps allow."""
_MOST_SLOTS = 1 << 22
_SLOT = 4  # a fingerprint and three shares
_NOWHERE = -1


def reach(garden: Garden, steps: int) -> int:
    """The most moves left that so many steps usually solve."""
    offset, factor = _GROWTH[garden.rules, garden.players]
    return int(offset + math.log(max(steps, 1), factor))


class Solver:
    """Values the moves of one position, on one thread, in a table of at most 128 MB between all `threads`."""

    def __init__(self, garden: Garden, steps: int, flag: Flag, threads: int = 1) -> None:
        self._boards = np.zeros((LONGEST + 2, WIDTH), np.int64)
        self._boards[0] = pack(garden)
        offset, factor = _GROWTH[garden.rules, garden.players]
        useful = max(int(4 * factor ** (moves_left(garden) - offset)), _USUAL_SLOTS)
        slots = 1 << max(8, min(steps // 8, useful, _MOST_SLOTS // threads).bit_length() - 1)
        self._table = np.zeros((slots, _SLOT))
        self._weights = WEIGHTS[garden.rules, garden.players]
        self._allowed, self._budget, self._flag = steps, np.array([steps]), flag

    @property
    def steps(self) -> int:
        """The positions visited so far."""
        return self._allowed - max(int(self._budget[0]), 0)

    def outlook(self, move: str, *, careless: bool = False) -> Shares | None:
        """Each seat's share after a move, or None if the steps ran out or the flag was set.

        With `careless`, the next player picks a reply at random, and all play well after that.
        """
        table, careless_at = self._table, 1 if careless else _NOWHERE
        found = _after(
            self._boards, code(move), careless_at, table, table.view(np.uint64), self._weights, self._budget, self._flag
        )
        return found if self._budget[0] >= 0 else None


@inlined
def _fingerprints(board: Ints) -> tuple[np.uint64, np.uint64]:
    """Two unrelated hashes: one finds the slot, and all 64 bits of the other must match."""
    place = check = np.uint64(1)
    for at in range(MOVER):
        place = (place ^ np.uint64(board[at])) * np.uint64(0x9E3779B97F4A7C15)
        check = (check ^ np.uint64(board[at])) * np.uint64(0xD6E8FEB86659FD93)
        place ^= place >> np.uint64(32)
        check ^= check >> np.uint64(29)
    return place, check


@internal
def _value(
    boards: Ints,
    depth: int,
    thrower: int,
    careless_at: int,
    table: Floats,
    checks: Ints,
    weights: Ints,
    budget: Ints,
    flag: Flag,
) -> Shares:
    """The shares of `boards[depth]`, averaged over the throw that is due. Meaningless once `budget` is negative.

    `checks` is `table` read as whole numbers. At the depth `careless_at`, every move counts as equally good.
    """
    board, child = boards[depth], boards[depth + 1]
    budget[0] = -1 if is_set(flag) else budget[0] - 1
    if board[LEFT] == 0 or budget[0] < 0:
        return shares(totals(board))
    is_careless = depth == careless_at
    is_kept = board[LEFT] > 1 and not is_careless
    slot, check = 0, np.uint64(0)
    if is_kept:
        place, check = _fingerprints(board)
        slot = np.int64(place >> np.uint64(1)) & len(table) - 1  # type: ignore[assignment]
        if checks[slot, 0] == check:
            return table[slot, 1], table[slot, 2], table[slot, 3]
    first, last = 0, 1  # The one way to throw no dice.
    if thrower >= 0:
        row = (board[HAND + thrower] >> SIZE_AT) + DICE * is_homing(board)
        first, last = FIRST_THROW[row], FIRST_THROW[row + 1]
    all_moves, puffs = legal(board)
    yellow = orange = green = 0.0
    for outcome in range(first, last):
        if thrower >= 0:
            board[HAND + thrower] = THROWS[outcome]
        moves, best, ties, a, b, c = all_moves, -1.0, 0, 0.0, 0.0, 0.0
        likely = 1 << favourite(board, weights, 0) & ~puffs if board[LEFT] > 2 else 0
        # Nothing beats a certain win, so the likeliest move goes first and the costly puffs last.
        while moves and best < 1 - EQUAL:
            move = lowest_bit(moves & likely or moves & ~puffs or moves)
            moves ^= 1 << move
            copy(board, child)
            found = _value(boards, depth + 1, play(child, move), careless_at, table, checks, weights, budget, flag)
            if budget[0] < 0:
                return found
            share = 0.0 if is_careless else found[board[MOVER]]
            if share > best + EQUAL:
                best, ties, a, b, c = share, 0, 0.0, 0.0, 0.0
            if share > best - EQUAL:
                ties, a, b, c = ties + 1, a + found[0], b + found[1], c + found[2]
        weight = CHANCES[outcome] / ties
        yellow, orange, green = yellow + weight * a, orange + weight * b, green + weight * c
    if is_kept:
        checks[slot, 0] = check
        table[slot, 1], table[slot, 2], table[slot, 3] = yellow, orange, green
    return yellow, orange, green


@compiled
def _after(
    boards: Ints, move: int, careless_at: int, table: Floats, checks: Ints, weights: Ints, budget: Ints, flag: Flag
) -> Shares:
    copy(boards[0], boards[1])
    # A plain 1 would be typed apart from the depths of the recursion, and compiled a second time.
    depth: int = np.int64(1)  # type: ignore[assignment]
    return _value(boards, depth, play(boards[1], move), careless_at, table, checks, weights, budget, flag)
