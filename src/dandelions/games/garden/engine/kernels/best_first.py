"""Best-first expectimax, with the network's forecasts at the leaves.

Each iteration descends along the most promising moves to a leaf, expands it, and backs the new forecasts up to the
root. A decision node's forecast is a softmax average of its children, weighted by the deciding seat's share. A chance
node's forecast is the mean of its outcomes, or of a stratified sample if there are many. All lines of play use the same
sample on the same turn, so that luck cancels when moves are compared.

In the last few moves one gust can decide the game, which the network seldom foresees. Leaves that late are valued by
the exact solver.
"""

import math
from typing import Any

import numpy as np

from ....backends.compiling import array_at, compiled, inlined, lowest_bit
from ...rules import DICE
from ..layout import FORECAST, HAND, LEFT, MOST_CHILDREN, SIZE_AT, STEPS_PER_NODE, Node, TreeWork
from .board import copy, is_homing, legal, mover, play, scrambled, totals
from .expectimax import solve_at_once
from .hands import CHANCES, CHANCES_SO_FAR, FIRST_THROW, THROWS
from .network import evaluate, exp, set_points

_WORK, _NODE = np.dtype(TreeWork), np.dtype(Node)

_SOLVED_LEFT = 6, 3
"""A leaf with at most this many moves left is solved exactly. Indexed by `is_homing`."""
_SAMPLES = 21
"""The most outcomes searched for one throw, which is every outcome of two dice. A throw that directly follows the
root's move gets up to MOST_CHILDREN.
"""


@compiled
def _add_child(work: Any, tree: Any, network: int, event: int, chance: float, thrower: int) -> None:
    """Append a node for the position in `work.solver.boards[0]`, and value it with the solver or the network.

    `event` is the move or the thrown hand that led there. `thrower` is the seat that must now throw, or -1.
    """
    child, solver, board = tree[work.nodes], work.solver, work.solver.boards[0]
    forecast = child.forecast
    work.nodes += 1
    child.event, child.chance, child.visits = event, chance, 1
    child.is_done = board[LEFT] <= _SOLVED_LEFT[is_homing(board)]
    if child.is_done:
        set_points(board, totals(board), forecast)
        work.steps += solve_at_once(solver, work.table, thrower, 0, forecast)
    else:
        evaluate(board, network, work.activations, forecast)


@inlined
def _add_moves(work: Any, tree: Any, network: int, moves: int) -> None:
    while moves:
        move = lowest_bit(moves)
        moves &= moves - 1
        copy(work.boards[1], work.solver.boards[0])
        _add_child(work, tree, network, move, 0.0, play(work.solver.boards[0], move))


@inlined
def _outcome_at(first: int, last: int, quantile: float) -> int:
    """Binary search among one throw's outcomes for the one at a quantile of their distribution."""
    while last - first > 1:
        middle = first + last >> 1
        first, last = (middle, last) if CHANCES_SO_FAR[middle] <= quantile else (first, middle)
    return first


@inlined
def _add_throws(work: Any, tree: Any, network: int, thrower: int, samples: int) -> None:
    board = work.solver.boards[0]
    copy(work.boards[1], board)
    row = (board[HAND + thrower] >> SIZE_AT) + DICE * is_homing(board)
    first, last = FIRST_THROW[row], FIRST_THROW[row + 1]
    is_sampled = last - first > samples
    for draw in range(samples if is_sampled else last - first):
        outcome, chance = first + draw, CHANCES[first + draw]
        if is_sampled:
            jitter = scrambled(scrambled(work.seed, board[LEFT]), draw) / 2.0**60
            outcome, chance = _outcome_at(first, last, (draw + jitter) / samples), 1 / samples
        if draw and board[HAND + thrower] == THROWS[outcome]:
            tree[work.nodes - 1].chance += chance
        else:
            board[HAND + thrower] = THROWS[outcome]
            _add_child(work, tree, network, THROWS[outcome], chance, -1)


@inlined
def _select(work: Any, tree: Any, node: Any) -> int:
    """Choose the unfinished child to descend into.

    At a chance node, that is the outcome with the fewest visits for its probability. At a decision node, it is the move
    with the highest share plus exploration bonus.
    """
    best, choice, share = -math.inf, 0, node.forecast[max(node.seat, 0)]
    # The exploration bonus is largest in an even game, where estimates are least certain.
    doubt = work.exploration * math.sqrt(math.sqrt(node.visits) * (share * (1 - share) + 0.02))
    for at in range(node.first, node.last):
        child = tree[at]
        if node.seat < 0:
            score = child.chance / child.visits
        else:
            score = child.forecast[node.seat] + doubt / math.sqrt(child.visits)
        if score > best and not child.is_done:
            best, choice = score, at
    return choice


@inlined
def _update(work: Any, tree: Any, node: Any) -> None:
    """Recompute a node's forecast from its children, and count a visit."""
    seat, top, total, is_done = max(node.seat, 0), -math.inf, 0.0, True
    for at in range(node.first, node.last):
        top, is_done = max(top, tree[at].forecast[seat]), is_done and tree[at].is_done != 0
    temperature = work.finished_temperature if is_done else work.temperature
    for part in range(FORECAST):
        node.forecast[part] = 0
    for at in range(node.first, node.last):
        child = tree[at]
        weight = child.chance if node.seat < 0 else exp((child.forecast[seat] - top) / temperature)
        if weight > 1e-6:  # Skip tiny weights: they change nothing, and can produce subnormal floats, which are slow.
            total += weight
            for part in range(FORECAST):
                node.forecast[part] += weight * child.forecast[part]
    for part in range(FORECAST):
        node.forecast[part] /= total
    node.visits, node.is_done = node.visits + 1, is_done


@inlined
def _effort(work: Any) -> int:
    return int(work.nodes + work.steps // STEPS_PER_NODE)


@compiled
def grow_tree(work_at: int, network: int, tree_at: int, most_nodes: int, goal: int) -> int:
    """Grow the tree until the effort reaches `goal`, and return the effort.

    Effort is the number of nodes, plus the solver's steps converted to nodes. The result is below `goal` only if the
    tree is full or every line has been followed to the end.
    """
    work, tree = array_at(work_at, (1,), _WORK)[0], array_at(tree_at, (most_nodes,), _NODE)
    board, path = work.boards[1], work.path
    while _effort(work) < goal and work.nodes + MOST_CHILDREN <= most_nodes and not tree[0].is_done:
        copy(work.boards[0], board)
        at, depth, thrower = 0, 0, -1
        while tree[at].last:
            path[depth], at, depth = at, _select(work, tree, tree[at]), depth + 1
            if thrower < 0:
                thrower = play(board, tree[at].event)
            else:
                board[HAND + thrower] = tree[at].event
                thrower = -1
        leaf, path[depth] = tree[at], at
        leaf.first, leaf.seat = work.nodes, mover(board) if thrower < 0 else -1
        if thrower < 0:
            _add_moves(work, tree, network, legal(board)[0] if at else work.moves)
        else:
            _add_throws(work, tree, network, thrower, MOST_CHILDREN if depth == 1 else _SAMPLES)
        leaf.last = work.nodes
        for step in range(depth, -1, -1):
            _update(work, tree, tree[path[step]])
    return _effort(work)
