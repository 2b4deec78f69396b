"""The exact solver: expectimax in which each seat plays for its own share of the win.

A seat with several equally good moves picks among them uniformly. That matters only with three players, where a seat
that cannot help itself may still decide between the other two.

The search can pause. When its budget of positions runs out, each level of the recursion saves its loop variables and
returns. The next call goes down the same path and carries on, so pausing changes neither the order of the search nor
its count of positions.
"""

from typing import Any, TypeAlias

import numpy as np

from ....backends.compiling import array_at, compiled, inlined, lowest_bit
from ...rules import DICE
from ..layout import EQUAL, HAND, LEFT, LONGEST, MOVER, SIZE_AT, Slot, SolverWork
from .board import as_int, copy, is_homing, legal, play, scrambled, shares, throw, totals
from .hands import CHANCES, FIRST_THROW, THROWS, Ints, Singles
from .prospects import likeliest_moves

Shares: TypeAlias = tuple[float, float, float]

_WORK, _SLOT = np.dtype(SolverWork), np.dtype(Slot)
_MOVES, _OUTCOME, _TIES = range(3)  # The columns of `work.counts`.
_NOWHERE = -1
_ENDLESS = 1 << 62
_KEPT_FROM = 4, 2
"""Positions with fewer moves left are quicker to search than to look up in the table. Indexed by `is_homing`."""
_ORDERED_FROM = 5
"""With fewer moves left, working out which move to try first costs more than it saves."""


@inlined
def _fingerprints(board: Ints, salt: int) -> tuple[np.uint64, np.uint64]:
    """Two independent hashes of a position: the first picks its slot in the table, and the second
    verifies the entry.
    """
    place = check = np.uint64(1 + salt)
    for at in range(MOVER):
        place = (place ^ np.uint64(board[at])) * np.uint64(0x9E3779B97F4A7C15)
        check = (check ^ np.uint64(board[at])) * np.uint64(0xD6E8FEB86659FD93)
        place ^= place >> np.uint64(32)
        check ^= check >> np.uint64(29)
    return place, check


@compiled
def _value(work: Any, table: Any, depth: int, thrower: int) -> Shares:
    """Each seat's exact share of the win in `work.boards[depth]`.

    If `thrower` is not -1, that seat must throw first, and the result is the average over its throws. If `work.budget`
    is negative on return, the search has paused and the result is meaningless.
    """
    board, child, counts, sums = work.boards[depth], work.boards[depth + 1], work.counts[depth], work.sums[depth]
    is_resumed = counts[_MOVES] != 0
    work.budget -= not is_resumed
    if board[LEFT] == 0 or work.budget < 0:
        return shares(totals(board))
    is_careless = depth == work.careless_at
    is_kept = board[LEFT] >= _KEPT_FROM[is_homing(board)] and not is_careless
    slot, check = table[0], np.uint64(0)
    if is_kept:
        place, check = _fingerprints(board, work.is_sampling)
        slot = table[as_int(place >> np.uint64(1)) & len(table) - 1]
        if slot.check == check:
            return slot.yellow, slot.orange, slot.green
    if thrower >= 0 and work.is_sampling:
        throw(board, thrower, scrambled(as_int(_fingerprints(board, 1)[0]), 0))
        thrower = -1
    first, last = 0, 1  # With no throw due, loop once: outcome 0 is the empty throw, whose chance is 1.
    if thrower >= 0:
        row = (board[HAND + thrower] >> SIZE_AT) + DICE * is_homing(board)
        first, last = FIRST_THROW[row], FIRST_THROW[row + 1]
    all_moves, puffs = legal(board)
    likely = likeliest_moves(board) & ~puffs if board[LEFT] >= _ORDERED_FROM else 0
    yellow = orange = green = 0.0
    if is_resumed:
        first, yellow, orange, green = counts[_OUTCOME], sums[4], sums[5], sums[6]
    for outcome in range(first, last):
        if thrower >= 0:
            board[HAND + thrower] = THROWS[outcome]
        moves, best, ties, a, b, c = all_moves, -1.0, 0, 0.0, 0.0, 0.0
        if is_resumed:
            moves, best, ties, a, b, c = counts[_MOVES], sums[0], counts[_TIES], sums[1], sums[2], sums[3]
            is_resumed, counts[_MOVES] = False, 0
        # A certain win cuts off the other moves. So try the likeliest move first, and leave until last the puffs, whose
        # rethrow makes them costly to search.
        while moves and best < 1 - EQUAL:
            move = lowest_bit(moves & likely or moves & ~puffs or moves)
            copy(board, child)
            found = _value(work, table, depth + 1, play(child, move))
            if work.budget < 0:
                counts[_MOVES], sums[0], counts[_TIES], sums[1], sums[2], sums[3] = moves, best, ties, a, b, c
                counts[_OUTCOME], sums[4], sums[5], sums[6] = outcome, yellow, orange, green
                return found
            moves ^= 1 << move
            share = 0.0 if is_careless else found[board[MOVER]]
            if share > best + EQUAL:
                best, ties, a, b, c = share, 0, 0.0, 0.0, 0.0
            if share > best - EQUAL:
                ties, a, b, c = ties + 1, a + found[0], b + found[1], c + found[2]
        weight = CHANCES[outcome] / ties
        yellow, orange, green = yellow + weight * a, orange + weight * b, green + weight * c
    if is_kept:
        slot.check, slot.yellow, slot.orange, slot.green = check, yellow, orange, green
    return yellow, orange, green


@inlined
def solve_at_once(work: Any, table: Any, thrower: int, is_sampling: int, found: Singles) -> int:
    """Solve `work.boards[0]` without pausing, and write the seats' shares to `found`.

    Returns the number of positions visited. The board may be overwritten.
    """
    work.budget, work.careless_at, work.is_sampling = _ENDLESS, _NOWHERE, is_sampling
    found[0], found[1], found[2] = _value(work, table, 0, thrower)
    return int(_ENDLESS - work.budget)


@compiled
def solve_after(
    work_at: int, table_at: int, slots: int, move: int, is_careless: int, budget: int, is_resumed: int
) -> int:
    """Solve the position after `move`, write the seats' shares to `work.shares`, and return the unused budget.

    A negative result means that the search has only paused: call again with `is_resumed` and a new budget.
    """
    work, table = array_at(work_at, (1,), _WORK)[0], array_at(table_at, (slots,), _SLOT)
    work.budget, work.careless_at = budget, 1 if is_careless else _NOWHERE
    if not is_resumed:
        for depth in range(LONGEST + 2):
            work.counts[depth, _MOVES] = 0
    copy(work.boards[0], work.boards[1])
    work.shares[0], work.shares[1], work.shares[2] = _value(work, table, 1, play(work.boards[1], move))
    return int(work.budget)
