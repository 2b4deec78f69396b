"""Symbols solved from the rules alone, in exact fractions, as a witness for the engine and the coach."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from dandelions.core.dice import in_order
from dandelions.core.rules import End, Throw
from dandelions.games.symbols import rules


@cache
def throws(faces, count):
    ways = Counter(in_order(dice, faces) for dice in product(faces, repeat=count))
    return {dice: Fraction(number, ways.total()) for dice, number in ways.items()}


def expected(game, value):
    chances = throws(game.faces, rules.pending(game).count)
    return sum(chance * value(rules.after_roll(game, dice)) for dice, chance in chances.items())


@cache
def first_seats_share(game):
    pending = rules.pending(game)
    if isinstance(pending, End):
        return Fraction(pending.payoffs(2)[0])
    if isinstance(pending, Throw):
        return expected(game, first_seats_share)
    return (min if pending.seat else max)(first_seats_share(rules.after_move(game, move)) for move in pending.moves)


def share(game, move):
    first = first_seats_share(rules.after_move(game, move))
    return 1 - first if game.mover else first


@cache
def points(game, move):
    after = rules.after_move(game, move)
    if after.turns_taken > game.turns_taken:
        return sum(after.totals) - sum(game.totals)
    return expected(after, lambda thrown: max(points(thrown, then) for then in rules.pending(thrown).moves))
