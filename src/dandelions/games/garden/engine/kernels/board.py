"""Garden's rules on the packed board that `layout.py` describes. The tests check them against `rules.py`.

Masks such as `& 7` on small numbers change no value. They show the compiler that an index is not negative.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ....backends.compiling import inlined, lowest_bit
from ...rules import START, TRACKS
from ...scoring import WORTH
from ..layout import (
    CARDS,
    HAND,
    HOMING,
    LEFT,
    MOVER,
    NO_PIPS,
    PLAYERS_AT,
    SEATS,
    SETUP,
    SIDES,
    SIZE_AT,
    STRAIGHT_HOME,
    TOKEN,
    WIDTH,
)
from .hands import Ints, faces_in

SIXTHS = 6
"""Scores are counted in sixths of a point, so that seeds shared by two or three stay whole."""

as_int: Callable[[Any], int] = np.int64  # type: ignore[assignment]
"""Casts an unsigned number, such as a hash or an address, to an int64."""

_WORTH = np.array(WORTH)
_NEXT_DOOR = np.array([[(card + 1) % CARDS, (card - 1) % CARDS] for card in range(CARDS)])
_ONE_DIE = np.array([(1 << 32) - (face + 1 << 24) + (1 << 4 * face) for face in range(SIDES)])


def _stops(rules: str) -> Ints:
    """A table of where a token stops, after floating over any taken spaces.

    The row packs the three tokens' spaces into four bits each, with the mover's highest. The column is the die's face.
    An entry is `16 * garden + space`.
    """
    own, one, other, face = np.ogrid[:16, :16, :16, :8]
    track = np.array(TRACKS[rules])
    space = (own + face + 1) % len(track)
    for _ in range(SEATS - 1):
        is_taken = ((space == one) | (space == other)) & ((space != START) | (rules == "roaming"))
        space = (space + is_taken * (face + 1)) % len(track)
    return np.reshape(16 * track[space] + space, (-1, 8))


_STOPS = np.array([_stops("roaming"), _stops("homing")], np.int8)


@inlined
def copy(source: Ints, target: Ints) -> None:
    for at in range(WIDTH):
        target[at] = source[at]


@inlined
def is_homing(board: Ints) -> int:
    """One in homing and in simple, and otherwise zero."""
    return int(board[SETUP] & HOMING)


@inlined
def mover(board: Ints) -> int:
    return int(board[MOVER] & 3)


@inlined
def players(board: Ints) -> int:
    return int(board[SETUP] >> PLAYERS_AT & 3)


@inlined
def seat_after(board: Ints, seat: int) -> int:
    return 0 if seat + 1 == players(board) else seat + 1


@inlined
def next_seat(board: Ints) -> int:
    return seat_after(board, mover(board))


@inlined
def rivals(seat: int) -> tuple[int, int]:
    return int(seat == 0), 2 - (seat >> 1 & 1)


@inlined
def next_door(card: int, way: int) -> int:
    return int(_NEXT_DOOR[card, way] & 7)


@inlined
def worth(card: int) -> int:
    return int(_WORTH[card])


@inlined
def one_die(face: int) -> int:
    """The number to add to a packed pile to put one die with this face on it."""
    return int(_ONE_DIE[face])


@inlined
def showing(dice: int, face: int) -> int:
    """How many dice of a hand or a pile show a face."""
    return dice >> 4 * face & 15


@inlined
def dice_in(pile: int) -> int:
    return pile >> 32


@inlined
def pips_in(pile: int) -> int:
    return NO_PIPS - (pile >> 24 & 255)


@inlined
def landing(board: Ints, face: int) -> tuple[int, int]:
    """The space where the mover's token would stop, and its garden."""
    one, other = rivals(mover(board))
    tokens = board[TOKEN + mover(board)] << 8 | board[TOKEN + one] << 4 | board[TOKEN + other]
    stop = _STOPS[is_homing(board), tokens & 4095, face & 7]
    return stop & 15, stop >> 4 & 7


@inlined
def gusted(board: Ints, card: int, face: int) -> tuple[int, int]:
    """How many dice each of the mover's rivals would lose from a garden."""
    one, other = rivals(mover(board))
    return showing(board[SEATS * card + one], face), showing(board[SEATS * card + other], face)


@inlined
def legal(board: Ints) -> tuple[int, int]:
    """Two bit masks of moves: the legal moves, and those among them that end on the start space (the puffs)."""
    moves = puffs = 0
    faces = faces_in(board[HAND + mover(board)])
    while faces:
        face = lowest_bit(faces) >> 2
        faces &= faces - 1
        space, card = landing(board, face)
        one, other = gusted(board, card, face)
        ways = (3 if one | other else 1) << 2 * face
        moves |= ways
        puffs |= ways if space == START else 0
    return moves, puffs


@inlined
def play(board: Ints, move: int) -> int:
    """Make a legal move. Returns the seat whose dice must now be thrown, or -1."""
    seat, face = mover(board), move >> 1 & 7
    space, card = landing(board, face)
    here, there = SEATS * card, SEATS * next_door(card, move & 1)
    board[here + seat] += one_die(face)
    for rival in rivals(seat):
        blown = showing(board[here + rival], face) * one_die(face)
        board[here + rival] -= blown
        board[there + rival] += blown
    size = (board[HAND + seat] >> SIZE_AT) - 1
    rerolls = is_homing(board) or space == START
    board[HAND + seat] = size << SIZE_AT if rerolls else board[HAND + seat] - (1 << SIZE_AT | 1 << 4 * face)
    board[TOKEN + seat] = START if board[SETUP] & STRAIGHT_HOME else space
    board[MOVER] = next_seat(board)
    board[LEFT] -= 1
    if is_homing(board):
        board[TOKEN + mover(board)] = START
    return seat if rerolls and size else -1


@inlined
def scrambled(key: int, step: int) -> int:
    """Sixty pseudorandom bits that depend only on the arguments (the SplitMix64 generator)."""
    bits = np.uint64(key) + np.uint64(step) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(4))  # type: ignore[return-value]


@inlined
def throw(board: Ints, seat: int, bits: int) -> None:
    """Throw a seat's unthrown hand, taking the faces from sixty random bits."""
    hand = board[HAND + seat]
    for _ in range(hand >> SIZE_AT):
        bits *= SIDES
        hand += 1 << 4 * (bits >> 60)
        bits &= (1 << 60) - 1
    board[HAND + seat] = hand


@inlined
def advance(board: Ints, move: int, key: int) -> None:
    """Make a move, and throw any dice that are then due. The same `key` gives the same dice on the same turn."""
    thrower = play(board, move)
    if thrower >= 0:
        throw(board, thrower, scrambled(key, board[LEFT]))


@inlined
def card_scores(board: Ints, card: int, a: int, b: int, c: int) -> tuple[int, int, int]:
    """The three seats' scores in one garden, in sixths, if their piles there were `a`, `b` and `c`."""
    claim = max(a, b, c) >> 24
    a_takes, b_takes, c_takes = int(a >> 24 == claim), int(b >> 24 == claim), int(c >> 24 == claim)
    sharing = a_takes + b_takes + c_takes if is_homing(board) else 1
    seeds, sprout = pips_in(claim << 24) * (SIXTHS if sharing == 1 else 5 - sharing), SIXTHS * worth(card)
    return (
        sprout * dice_in(a) + seeds * a_takes,
        sprout * dice_in(b) + seeds * b_takes,
        sprout * dice_in(c) + seeds * c_takes,
    )


@inlined
def totals(board: Ints) -> tuple[int, int, int]:
    """Each seat's score, in sixths."""
    yellow = orange = green = 0
    for card in range(CARDS):
        a, b, c = card_scores(board, card, board[SEATS * card], board[SEATS * card + 1], board[SEATS * card + 2])
        yellow, orange, green = yellow + a, orange + b, green + c
    return yellow, orange, green


@inlined
def shares(scores: tuple[int, int, int]) -> tuple[float, float, float]:
    """Each seat's share of the win."""
    yellow, orange, green = scores
    top = max(yellow, orange, green)
    share = 1 / (int(yellow == top) + int(orange == top) + int(green == top))
    return share * (yellow == top), share * (orange == top), share * (green == top)
