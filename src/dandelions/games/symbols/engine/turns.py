"""One turn, solved backwards for any reward.

Five dice make 56 hands, and there are 70 ways to keep up to four. A reward is an array with a row for each
number of points that the turn can score. Its columns are separate problems, all solved at once.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ....core.dice import in_order
from ....core.rules import Choice
from ..rules import DICE, KEEP, POINTS, ROLLS, SCORE, SYMBOLS, Symbols, kept, pending, points

Numbers: TypeAlias = NDArray[np.float64]

MOST_POINTS = DICE * max(POINTS.values())
SCORES = np.arange(MOST_POINTS + 1)
FACES_CACHED = 16


def _sets_of(count: int) -> list[str]:
    return ["".join(dice) for dice in combinations_with_replacement(SYMBOLS, count)]


def best_points(hand: str) -> int:
    return max(points(hand, symbol) for symbol in SYMBOLS)


HANDS = _sets_of(DICE)
KEEPS = {dice: row for row, dice in enumerate(dice for count in range(DICE) for dice in _sets_of(count))}
BEST_POINTS = np.array([best_points(hand) for hand in HANDS])


def _one_fewer(dice: str) -> list[int]:
    return [KEEPS[dice.replace(symbol, "", 1)] for symbol in dict.fromkeys(dice)]


_SMALLER_KEEPS = [_one_fewer(dice) for dice in KEEPS]
_LARGEST_KEEPS = [_one_fewer(hand) for hand in HANDS]


@lru_cache(maxsize=FACES_CACHED)
def chances(faces: str) -> Numbers:
    """For each keep, the chance of each hand after one throw of the other dice."""
    table = np.zeros((len(KEEPS), len(HANDS)))
    columns = {hand: column for column, hand in enumerate(HANDS)}
    for dice, row in KEEPS.items():
        count = DICE - len(dice)
        for thrown in _sets_of(count):
            shown = Counter(thrown).items()
            orders = factorial(count) // prod(factorial(times) for _, times in shown)
            ways = orders * prod(faces.count(symbol) ** times for symbol, times in shown)
            table[row, columns[in_order(dice + thrown, SYMBOLS)]] = ways / len(faces) ** count
    table.flags.writeable = False
    return table


def keep_values(faces: str, reward: Numbers, rolls_left: int) -> Numbers:
    """The expected reward of each keep, under best play. More points must never be worth less."""
    stopping = reward[BEST_POINTS]
    keeps = _after_a_throw(faces, stopping)
    for _ in range(rolls_left - 1):
        # Keeps come in order of size, so each can take over the best of all those inside it.
        for row, smaller in enumerate(_SMALLER_KEEPS):
            keeps[row] = keeps[[row, *smaller]].max(axis=0)
        rolling = np.array([keeps[largest].max(axis=0) for largest in _LARGEST_KEEPS])
        keeps = _after_a_throw(faces, np.maximum(stopping, rolling))
    return keeps


def turn_value(faces: str, reward: Numbers) -> Numbers:
    """The expected reward of a turn whose dice are still to be thrown."""
    return np.array(keep_values(faces, reward, ROLLS)[KEEPS[""]])


def move_values(game: Symbols, reward: Numbers) -> dict[str, float]:
    """The expected reward of each legal move, for a reward of one column."""
    keeps = keep_values(game.faces, reward, game.rolls_left)
    return {
        move: float(
            keeps[KEEPS[kept(move)]] if move.startswith(KEEP) else reward[points(game.hand, move.removeprefix(SCORE))]
        )
        for move in legal_moves(game)
    }


def legal_moves(game: Symbols) -> tuple[str, ...]:
    choice = pending(game)
    assert isinstance(choice, Choice)
    return choice.moves


def _after_a_throw(faces: str, hands: Numbers) -> Numbers:
    # Not `@`: at this size BLAS spends longer waking its threads than multiplying.
    return np.asarray(np.einsum("kh,h...->k...", chances(faces), hands))
