"""Judging a move at a glance, in points. Playouts follow this, and the searches try its favourites first."""

import math

import numpy as np

from ...compiling import inlined, internal, lowest_bit
from ..rules import START
from .hands import HALF, HALF_BITS, HIGH_NUMBER, LOW_NUMBER, PLANS, PUFFS, SIZE_AT, Floats, Ints
from .packed import (
    HAND,
    LEFT,
    LONGEST,
    MOVER,
    SEATS,
    TOKEN,
    advance,
    dice_in,
    faces_held,
    gusted,
    is_homing,
    landing,
    next_door,
    next_seat,
    one_die,
    pips_in,
    rivals,
    scrambled,
    showing,
    worth,
)

# Where each weight lies. The first three are rows of five, one for each garden.
GARDEN = 0  # planting there, beyond its sprouts
BLOCK = 5  # resting where the next player's die would land
SHIELD = 10  # the same, for each die there that it would have gusted
FACE = 15  # spending a die of each face
GUST = 21  # a sprout that a rival loses
SEEDS = 22  # a pip that is likely to score
RIVAL_SEEDS = 23  # a rival's, against one's own
GROWTH = 24  # the pips that a pile gains for each move left
DOUBT = 25  # how slowly a lead in dice becomes a sure claim
FEWER_PIPS = 26  # the lead, in dice, that winning a tie is worth
PLAN = 27  # a sprout that the rest of the hand could gather
WEIGHT_COUNT = 28

JITTER = 2.0
"""Playouts blur each die's appeal by up to this many points, so that they differ."""

_ROOTS = np.array([math.sqrt(max(left - 1, 0)) for left in range(LONGEST + 1)])


@inlined
def _standing(mine: int, theirs: int, left: int, weights: Floats) -> float:
    """The seeds that the mover can expect from a garden, less those of the leading rival there."""
    my_pips, their_pips = pips_in(mine), pips_in(theirs)
    lead = dice_in(mine) - dice_in(theirs) + weights[FEWER_PIPS] * (int(my_pips < their_pips) - int(my_pips > their_pips))
    chance = 0.5 + lead / (2 * abs(lead) + abs(weights[DOUBT]) * _ROOTS[left] + 1e-3)
    growth = weights[GROWTH] * left
    return float(chance * (my_pips + growth) - (1 - chance) * weights[RIVAL_SEEDS] * (their_pips + growth))


@inlined
def _change(board: Ints, card: int, planted: int, to_one: int, to_other: int, weights: Floats) -> float:
    """What adding to a garden's three piles does to the mover's standing in it."""
    one, other = rivals(board[MOVER])
    mine, a, b = board[SEATS * card + board[MOVER]], board[SEATS * card + one], board[SEATS * card + other]
    after = _standing(mine + planted, max(a + to_one, b + to_other), board[LEFT], weights)
    return float(weights[SEEDS] * (after - _standing(mine, max(a, b), board[LEFT], weights)))


@inlined
def _prospects(board: Ints, face: int, space: int, card: int, weights: Floats) -> float:
    """What the token's new space is worth, for the mover's own plans and against the next player's."""
    seat, follower, value = board[MOVER], next_seat(board), 0.0
    if is_homing(board):
        their_face = space - 1
    else:
        rest = board[HAND + seat] - (1 << SIZE_AT | 1 << 4 * face)
        plan = PLANS[LOW_NUMBER[rest & HALF] + HIGH_NUMBER[rest >> HALF_BITS & HALF], space]
        value = weights[PLAN] * (PUFFS[rest >> SIZE_AT] if space == START else plan)
        their_face = space - 1 - board[TOKEN + follower]
        their_face += 15 if their_face < 0 else 0
    at = min(their_face & 15, 5)
    blocks = (at == their_face) & (showing(board[HAND + follower], at) > 0)
    shielded = showing(board[SEATS * card + seat], at) + int(at == face)
    return float(value + blocks * (weights[BLOCK + card] + weights[SHIELD + card] * shielded))


@inlined
def appeals(board: Ints, face: int, weights: Floats) -> tuple[float, float]:
    """Of a die's two moves, clockwise first. Without a gust, the second is minus infinity."""
    space, card = landing(board, face)
    one, other = gusted(board, card, face)
    die = one_die(face)
    value = worth(card) + weights[GARDEN + card] + weights[FACE + face] + _prospects(board, face, space, card, weights)
    value += _change(board, card, die, -one * die, -other * die, weights)
    if one | other == 0:
        return value, -math.inf
    force, cw, ccw = weights[GUST] * (one + other), next_door(card, 0), next_door(card, 1)
    return (
        value + force * (worth(card) - worth(cw)) + _change(board, cw, 0, one * die, other * die, weights),
        value + force * (worth(card) - worth(ccw)) + _change(board, ccw, 0, one * die, other * die, weights),
    )


@internal
def favourite(board: Ints, weights: Floats, bits: int) -> int:
    """The most appealing move, once random bits have blurred each die's appeal."""
    best, choice, faces = -math.inf, 0, faces_held(board)
    while faces:
        face = lowest_bit(faces) >> 2
        faces &= faces - 1
        cw, ccw = appeals(board, face, weights)
        appeal = max(cw, ccw) + (bits >> 8 * face & 255) * (JITTER / 256)
        choice = 2 * face + int(ccw > cw) if appeal > best else choice
        best = max(best, appeal)
    return choice


@inlined
def play_out(board: Ints, key: int, weights: Floats) -> None:
    while board[LEFT]:
        advance(board, favourite(board, weights, scrambled(key, -board[LEFT])), key)
