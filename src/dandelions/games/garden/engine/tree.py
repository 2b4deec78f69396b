"""Estimates: a Monte Carlo tree below each legal move.

Dice decide which moves are open, but not what a move does. So a node is a sequence of moves, whatever was
thrown along it. Each playout throws dice of its own as they fall due, and at each node the seat to move picks,
for its own share, among the moves that those dice allow. The nth playout of every move gets the same dice, so
that luck cancels when moves are compared.
"""

import math

import numpy as np

from ...compiling import compiled, inlined, internal, lowest_bit
from ..rules import Garden
from .hands import POINT, Floats, Ints
from .instinct import NEVER, appeals, grabbed, play_out
from .packed import (
    LEFT,
    LONGEST,
    MOVES,
    SEATS,
    SIXTHS,
    WIDTH,
    advance,
    code,
    copy,
    faces_held,
    lead,
    mover,
    pack,
    scrambled,
    shares,
    totals,
)
from .weights import WEIGHTS

_VISITS, _REWARD, _CHILD = range(3)  # what a node holds for each move
_MERIT, _WEIGHT, _NODES = range(SEATS, SEATS + 3)  # what a tally holds after each seat's wins

_MOST_NODES = 1 << 16
_RIPE = 4
"""The visits after which a move gets a node of its own."""
_CURIOSITY = 1.2
_DOUBTFUL = 3 * POINT
"""A move that appeals this much less than the favourite gets a quarter of its bonus."""
_MARGIN_PART = 0.6
_CLEAR_MARGIN = 10 * SIXTHS
"""The lead that earns three quarters of the margin's part in a playout's merit."""
_HEAD_START = 50.0
"""Later playouts follow a wiser tree, so each counts for its own number plus this."""


class Branch:
    """One legal move, and the tree of replies to it. It takes at most 19 MB.

    With `hasty_rivals`, every other playout has the mover's rivals grab points, as people often do.
    """

    def __init__(
        self, garden: Garden, move: str, seed: int, most_playouts: int | None, *, hasty_rivals: bool = False
    ) -> None:
        self._hasty = ~(1 << garden.mover) if hasty_rivals else 0
        self.move = move
        self.playouts = 0
        self._root, self._seed, self._weights = pack(garden), seed % (1 << 63), WEIGHTS[garden.rules, garden.players]
        nodes = _MOST_NODES if most_playouts is None else min(most_playouts // _RIPE + 1, _MOST_NODES)
        self._tree = np.zeros((nodes, MOVES, 3))
        self._tally = np.zeros(_NODES + 1)

    def grow(self, playouts: int) -> None:
        board, path, priors = np.zeros(WIDTH, np.int64), np.zeros((LONGEST, 3), np.int64), np.zeros(MOVES)
        move, first, last = code(self.move), self.playouts, self.playouts + playouts
        scratch = board, board.copy(), path, priors
        _grow(self._root, move, self._seed, first, last, self._hasty, self._tree, self._tally, self._weights, *scratch)
        self.playouts += playouts

    @property
    def outlook(self) -> tuple[float, ...]:
        """Each seat's share of the playouts' wins."""
        return tuple((self._tally[:SEATS] / self._tally[_WEIGHT]).tolist())

    @property
    def merit(self) -> float:
        """The mover's share, steadied by the margin of the score. It still ranks moves in a decided game."""
        return float(self._tally[_MERIT] / self._tally[_WEIGHT])


@inlined
def _merit(scores: tuple[int, int, int], seat: int) -> float:
    margin = lead(scores, seat)
    comfort = (1 + margin / (abs(margin) + _CLEAR_MARGIN)) / 2
    return (1 - _MARGIN_PART) * shares(scores)[seat] + _MARGIN_PART * comfort


@internal
def _select(board: Ints, node: Floats, weights: Ints, priors: Floats) -> int:
    """The open move with the best record, plus a bonus that instinct shares out and visits wear away (PUCT)."""
    faces, moves, top = faces_held(board), 0, NEVER
    while faces:
        face = lowest_bit(faces) >> 2 & 7
        faces &= faces - 1
        cw, ccw = appeals(board, face, weights)
        priors[2 * face], priors[2 * face + 1] = cw, ccw
        moves |= (3 if ccw > NEVER else 1) << 2 * face
        top = max(top, cw, ccw)
    rest, mass, visits, reward = moves, 0.0, 1.0, 0.5
    while rest:
        move = lowest_bit(rest) & 15
        rest &= rest - 1
        # Falls off more slowly than an exponential, so that a move which instinct dislikes is still tried.
        priors[move] = 1 / (_DOUBTFUL + top - priors[move]) ** 2
        mass, visits, reward = mass + priors[move], visits + node[move, _VISITS], reward + node[move, _REWARD]
    usual, curiosity = reward / visits, _CURIOSITY * math.sqrt(visits) / mass
    best, choice = -math.inf, 0
    while moves:
        move = lowest_bit(moves) & 15
        moves &= moves - 1
        score = (node[move, _REWARD] + usual + curiosity * priors[move]) / (node[move, _VISITS] + 1)
        choice = move if score > best else choice
        best = max(best, score)
    return choice


@compiled
def _grow(
    root: Ints,
    first_move: int,
    seed: int,
    first: int,
    last: int,
    hasty_seats: int,
    tree: Floats,
    tally: Floats,
    weights: Ints,
    board: Ints,
    spare: Ints,
    path: Ints,
    priors: Floats,
) -> None:
    for playout in range(first, last):
        key, move, node, depth = scrambled(seed, playout), first_move, 0, 0
        hasty = hasty_seats if playout & 1 else 0
        copy(root, board)
        while True:
            advance(board, move, key)
            if node < 0 or board[LEFT] == 0:
                break
            if hasty >> mover(board) & 1:
                move = grabbed(board, spare, scrambled(key, -board[LEFT]))
            else:
                move = _select(board, tree[node], weights, priors)
            path[depth, 0], path[depth, 1], path[depth, 2] = node, move, mover(board)
            depth += 1
            edge = tree[node, move]
            if edge[_CHILD] == 0 and edge[_VISITS] >= _RIPE and tally[_NODES] + 1 < len(tree):
                tally[_NODES] += 1
                edge[_CHILD] = tally[_NODES]
            node = int(edge[_CHILD]) or -1
        play_out(board, key, weights, hasty, spare)
        scores = totals(board)
        merits = _merit(scores, 0), _merit(scores, 1), _merit(scores, 2)
        for step in range(depth):
            edge = tree[path[step, 0], path[step, 1]]
            edge[_VISITS] += 1
            edge[_REWARD] += merits[path[step, 2]]
        weight, won = playout + _HEAD_START, shares(scores)
        for seat in range(SEATS):
            tally[seat] += weight * won[seat]
        tally[_MERIT] += weight * merits[mover(root)]
        tally[_WEIGHT] += weight
