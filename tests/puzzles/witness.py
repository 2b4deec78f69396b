"""Plain minimax over the plain rules, sharing nothing with the engines."""

from functools import lru_cache

import dandelions
from dandelions.core.rules import End
from dandelions.games.meadow import rules
from dandelions.games.meadow.rules import DANDELIONS


def puzzles(game="meadow", count=1, seed=1, difficulty=None, side=None, **options):
    return dandelions.puzzles(game, count, seed=seed, difficulty=difficulty, side=side, **options)


@lru_cache(maxsize=200_000)
def is_held_to(meadow, most):
    """Whether the Dandelions can make sure of at most this many empty squares."""
    pending = rules.pending(meadow)
    if meadow.empty <= most or isinstance(pending, End):
        return meadow.empty <= most
    results = (is_held_to(rules.after_move(meadow, move), most) for move in pending.moves)
    return any(results) if pending.seat == DANDELIONS else all(results)


def has_value(meadow, goal):
    return is_held_to(meadow, goal) and not is_held_to(meadow, goal - 1)


def reaching(meadow, goal):
    """The moves by which the mover makes sure of the goal, or better."""
    pending = rules.pending(meadow)
    after = {move: rules.after_move(meadow, move) for move in pending.moves}
    if pending.seat == DANDELIONS:
        return [move for move in after if is_held_to(after[move], goal)]
    return [move for move in after if not is_held_to(after[move], goal - 1)]
