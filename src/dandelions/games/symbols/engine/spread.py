"""How a turn's points are spread, which tells a gamble from a safe move."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeAlias

import numpy as np

from ..rules import SCORE, Symbols, kept, points
from .turns import HANDS, KEEPS, SCORES, Numbers, chances

Policy: TypeAlias = Callable[[Symbols], Iterable[str]]


def exactly(game: Symbols, move: str, policy: Policy) -> Numbers:
    """The chance of scoring each number of points, by this move and then the policy's first choices."""

    @cache
    def spread(position: Symbols, move: str) -> Numbers:
        if move.startswith(SCORE):
            return np.where(points(position.hand, move.removeprefix(SCORE)) == SCORES, 1.0, 0.0)
        total = np.zeros(len(SCORES))
        for hand, chance in zip(HANDS, chances(game.faces)[KEEPS[kept(move)]], strict=True):
            if chance:
                thrown = position._replace(hand=hand, rolls_left=position.rolls_left - 1)
                total += chance * spread(thrown, choice(thrown))
        return total

    @cache
    def choice(position: Symbols) -> str:
        return next(iter(policy(position)))

    return spread(game, move)


def at_least(game: Symbols, move: str, policy: Policy) -> list[float]:
    """The chance of scoring each number of points or more."""
    each = exactly(game, move, policy).tolist()
    # Dividing by the whole keeps a sure thing at exactly 1.
    return [sum(each[least:]) / sum(each) for least in range(len(each))]
