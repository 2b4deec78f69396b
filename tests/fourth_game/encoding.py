from dandelions.core.encoding import leads, one_hot

from .rules import MOVES


def actions(options):
    return MOVES


def shape(options):
    return (7,)


def observe(clock, seat):
    return [*(blown / clock.seeds for blown in clock.blown), *one_hot(clock.seat, 3), clock.is_blowing, seat]


def most_moves(options):
    return 2 * (options["seeds"] + 1)


def faces(options):
    return "123"


def margins(clock):
    return leads(clock.blown)


def widest_margin(options):
    return options["seeds"]


most_dice = most_moves
