"""The solver for three or more players, each playing for their own share of the win.

A *standing* is the state at the start of a turn: the turns left, and each seat's gap to the leader, listed from the
seat about to throw. `layout.standing` packs it into one number.

An *outcome* is the value of a set of dice: the mover's expected points this turn, and then each seat's share of the
win, with the seats in that same order.
"""

from typing import Any

import numpy as np

from ....backends.compiling import array_at, compiled, inlined
from ...rules import ROLLS, SYMBOLS, points
from ..layout import GAP_BITS, HANDS, MOST_POINTS, OUT, OUTCOME_PARTS, TURN_BITS, MultiplayerWork
from .dice import FIRST_HAND, ONE_FEWER, ONE_MORE, ROW_COUNT, SYMBOL_COUNT

_WORK = np.dtype(MultiplayerWork)
_POINTS = np.array([[points(hand, symbol) for symbol in SYMBOLS] for hand in HANDS], np.int64)
_SAME_SHARE = 1e-12
"""Shares whose relative difference is below this count as equal, since the difference is rounding error."""


@inlined
def _is_better(outcomes: Any, one: int, other: int) -> bool:
    """Whether the mover prefers outcome `one` to `other`: for a larger share or, with equal shares, for more points."""
    gain = outcomes[one, 1] - outcomes[other, 1]
    if abs(gain) > _SAME_SHARE * outcomes[other, 1]:
        return bool(gain > 0)
    return bool(outcomes[one, 0] > outcomes[other, 0])


@inlined
def _score(work: Any) -> None:
    """Give each full hand the outcome of its best score.

    All four symbols are tried, because a lower score changes how the others play, and so might win more often.
    """
    for row in range(FIRST_HAND, ROW_COUNT):
        best = _POINTS[row - FIRST_HAND, 0]
        for symbol in range(1, SYMBOL_COUNT):
            if _is_better(work.rewards, _POINTS[row - FIRST_HAND, symbol], best):
                best = _POINTS[row - FIRST_HAND, symbol]
        for part in range(OUTCOME_PARTS):
            work.outcomes[row, part] = work.rewards[best, part]


@inlined
def _throw(work: Any) -> None:
    for row in range(FIRST_HAND - 1, -1, -1):
        for part in range(OUTCOME_PARTS):
            total = 0.0
            for symbol in range(SYMBOL_COUNT):
                total += work.chances[symbol] * work.outcomes[ONE_MORE[row, symbol], part]
            work.outcomes[row, part] = total


@inlined
def _choose(work: Any) -> None:
    """Give each set of dice the outcome of its best subset to keep."""
    for row in range(ROW_COUNT):
        best = row
        for symbol in range(SYMBOL_COUNT):
            if _is_better(work.outcomes, ONE_FEWER[row, symbol], best):
                best = ONE_FEWER[row, symbol]
        for part in range(OUTCOME_PARTS):
            work.outcomes[row, part] = work.outcomes[best, part]


@compiled
def solve_multiplayer_turn(work_at: int, rolls: int) -> int:
    """Solve one turn by backward induction. From `work.rewards`, fill `work.outcomes` for each keep
    with `rolls` left.
    """
    work = array_at(work_at, (1,), _WORK)[0]
    _score(work)
    for roll in range(rolls):
        if roll:
            _choose(work)
        _throw(work)
    return 0


@inlined
def _turns_left(standing: int) -> int:
    return standing & (1 << TURN_BITS) - 1


@inlined
def _gap(standing: int, place: int) -> int:
    return standing >> TURN_BITS + GAP_BITS * place & OUT


@inlined
def _after(standing: int, players: int, scored: int) -> int:
    """The standing after the mover scores. If only one seat can still win, the standing is given no turns left."""
    turns, own = _turns_left(standing) - 1, standing >> TURN_BITS & OUT
    overtaken_by, gaps, contenders = max(scored - own, 0), 0, 0
    for place in range(players):
        is_mover = place == players - 1
        before = own if is_mover else _gap(standing, place + 1)
        gap = before + overtaken_by - is_mover * scored
        if before == OUT or gap > MOST_POINTS * ((turns + players - 1 - place) // players):
            gap = OUT
        contenders += gap != OUT
        gaps |= gap << GAP_BITS * place
    return gaps << TURN_BITS | (turns if contenders > 1 else 0)


@inlined
def _slot(standings: Any, standing: int) -> int:
    """The slot that holds this standing, or else the free slot where it belongs (linear probing)."""
    slot = (standing * 6364136223846793005 >> 32 & 0x7FFFFFFF) * len(standings) >> 31
    while standings[slot] and standings[slot] != standing:
        slot = slot + 1 if slot + 1 < len(standings) else 0
    return slot


@inlined
def _fill_rewards(work: Any, standings: Any, shares: Any, standing: int) -> int:
    """Fill `work.rewards` with the outcome of each score. Returns 0, or else a later standing that must be solved
    first.
    """
    players = int(work.players)
    for scored in range(MOST_POINTS + 1):
        after, reward = _after(standing, players, scored), work.rewards[scored]
        reward[0] = scored
        if _turns_left(after):
            slot = _slot(standings, after)
            if not standings[slot]:
                return after
            for place in range(players):
                reward[1 + place] = shares[slot, place - 1 if place else players - 1]
        else:
            winners = 0
            for place in range(players):
                winners += _gap(after, place) == 0
            for place in range(players):
                reward[1 + place] = (_gap(after, place - 1 if place else players - 1) == 0) / winners
    return 0


@compiled
def solve_standing(work_at: int, table_at: int, slots: int, standing: int, nodes: int) -> int:
    """Solve the standings that can follow `standing`, depth first, and then fill `work.rewards` for it.

    Returns 1 when done, or 0 after adding `nodes` standings to the table; call again to carry on. The table is an array
    of `slots` standings, followed by every seat's share for each slot. It must have room for `nodes` more standings.
    """
    work = array_at(work_at, (1,), _WORK)[0]
    standings = array_at(table_at, (slots,), np.int64)
    shares = array_at(table_at + 8 * slots, (slots, work.players), np.float64)
    work.path[0], depth, limit = standing, 0, work.solved + nodes
    while work.solved < limit:
        unsolved = _fill_rewards(work, standings, shares, work.path[depth])
        if unsolved:
            depth += 1
            work.path[depth] = unsolved
        elif depth:
            solve_multiplayer_turn(work_at, ROLLS)
            slot = _slot(standings, work.path[depth])
            standings[slot] = work.path[depth]
            for place in range(work.players):
                shares[slot, place] = work.outcomes[0, 1 + place]
            work.solved += 1
            depth -= 1
        else:
            return 1
    return 0
