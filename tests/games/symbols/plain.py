"""Symbols solved from the rules alone, in exact fractions, as a witness for the engine and the coach."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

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


class Outcome(NamedTuple):
    """Every seat's share of the win, and the points that this turn averages."""

    shares: tuple
    points: Fraction


@cache
def outcome(game, move):
    """For any number of players. Each takes its largest share, and of those the most points."""
    after = rules.after_move(game, move)
    if after.turns_taken == game.turns_taken:
        return thrown(after)
    scored = sum(after.totals) - sum(game.totals)
    if isinstance(end := rules.pending(after), End):
        return Outcome(tuple(Fraction(seat in end.winners, len(end.winners)) for seat in range(game.players)), scored)
    return Outcome(thrown(after).shares, scored)


@cache
def thrown(game):
    shares = tuple(expected(game, lambda hand, seat=seat: chosen(hand).shares[seat]) for seat in range(game.players))
    return Outcome(shares, expected(game, lambda hand: chosen(hand).points))


@cache
def chosen(game):
    outcomes = (outcome(game, move) for move in rules.pending(game).moves)
    return max(outcomes, key=lambda one: (one.shares[game.mover], one.points))
