"""Simple players to measure against. They know the rules, and nothing of what the engine has learned."""

import math

import numpy as np
from numpy.typing import NDArray

from ....core.engine import Opinion
from ...compiling import compiled, count_bits, inlined, lowest_bit
from .. import rules
from ..rules import Garden
from .hands import Ints
from .packed import LEFT, LONGEST, MOVER, MOVES, WIDTH, advance, code, copy, legal, pack, scrambled, shares, totals
from .turns import moves_of

UCT_PLAYOUTS = 20_000
_EXPLORATION = 1.0
_VISITS, _WINS, _OFFERS, _CHILD = range(4)


def margins(garden: Garden) -> dict[str, float]:
    """The mover's lead over the best rival if the game ended after each move."""

    def margin(move: str) -> float:
        scores = rules.scores(rules.after_move(garden, move))
        return scores.pop(garden.mover) - max(scores)

    return {move: margin(move) for move in moves_of(garden)}


def greedy(garden: Garden, seed: int) -> Opinion:
    return Opinion(margins(garden))


def uct(garden: Garden, seed: int, playouts: int = UCT_PLAYOUTS) -> Opinion:
    """UCB1 on wins, one new node and one uniformly random playout at a time. It plays the most visited move."""
    tree = np.zeros((playouts + 1, MOVES, 4), np.float32)
    _uct(pack(garden), seed % (1 << 63), tree, np.zeros(WIDTH, np.int64), np.zeros((LONGEST, 3), np.int64))
    return Opinion({move: float(tree[0, code(move), _VISITS]) for move in moves_of(garden)})


@inlined
def _any_of(moves: int, bits: int) -> int:
    for _ in range((bits >> 28) * count_bits(moves) >> 32):
        moves &= moves - 1
    return int(lowest_bit(moves))


@inlined
def _upper_bound(node: NDArray[np.float32], moves: int, bits: int) -> int:
    """A move is compared with the times that the dice offered it, which is all visits where no dice were thrown."""
    best, choice, untried = -1.0, 0, 0
    while moves:
        move = lowest_bit(moves)
        moves &= moves - 1
        edge = node[move]
        edge[_OFFERS] += 1
        if edge[_VISITS] == 0:
            untried |= 1 << move
            continue
        bound = edge[_WINS] / edge[_VISITS] + _EXPLORATION * math.sqrt(math.log(edge[_OFFERS]) / edge[_VISITS])
        if bound > best:
            best, choice = bound, move
    return _any_of(untried, bits) if untried else choice


@compiled
def _uct(root: Ints, seed: int, tree: NDArray[np.float32], board: Ints, path: Ints) -> None:
    for playout in range(1, len(tree)):
        key, node, depth = scrambled(seed, playout), 0, 0
        copy(root, board)
        while board[LEFT]:
            moves, bits = legal(board)[0], scrambled(key, -board[LEFT])
            if node < 0:
                move = _any_of(moves, bits)
            else:
                move = _upper_bound(tree[node], moves, bits)
                path[depth, 0], path[depth, 1], path[depth, 2] = node, move, board[MOVER]
                depth += 1
                edge = tree[node, move]
                node = int(edge[_CHILD]) or -1
                if node < 0:
                    edge[_CHILD] = playout
            advance(board, move, key)
        won = shares(totals(board))
        for step in range(depth):
            edge = tree[path[step, 0], path[step, 1]]
            edge[_VISITS] += 1
            edge[_WINS] += won[path[step, 2]]
