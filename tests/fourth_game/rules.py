"""Each seat has one go, which lasts for as many moves as it dares."""

from typing import NamedTuple

from dandelions.core.rules import Choice, End, Throw

MOVES = ("blow", "stop")
FACES = "112233"


class Clock(NamedTuple):
    seeds: int
    blown: tuple[int, ...] = (0, 0)
    seat: int = 0
    is_blowing: bool = False


def start(options):
    return Clock(options["seeds"])


def pending(clock):
    if clock.seat == len(clock.blown):
        return End.by_highest(clock.blown)
    return Throw(clock.seat, 1, FACES) if clock.is_blowing else Choice(clock.seat, MOVES)


def after_move(clock, move):
    return clock._replace(is_blowing=True) if move == "blow" else clock._replace(seat=clock.seat + 1)


def after_roll(clock, dice):
    blown = list(clock.blown)
    blown[clock.seat] += int(dice)
    if blown[clock.seat] <= clock.seeds:
        return Clock(clock.seeds, tuple(blown), clock.seat)
    blown[clock.seat] = 0
    return Clock(clock.seeds, tuple(blown), clock.seat + 1)


def scores(clock):
    return clock.blown


def turn(clock):
    return min(clock.seat + 1, len(clock.blown))


def spelling(typed):
    return typed if typed in MOVES else None
