"""Sentences that more than one game needs."""

from collections.abc import Sequence

from .rules import End
from .showing import Names
from .text import counted, listed, number


def highest_total(scores: Sequence[float], names: Names) -> str:
    """The verdict of a game that the highest total wins."""
    winners = End.by_highest(scores).winners
    who, points = listed(names[seat] for seat in winners), counted(max(scores), "point")
    if len(scores) == 1:
        return f"{who} finished with {points}."
    if len(winners) > 1:
        return f"{who} shared the win, with {points} each."
    return f"{who} won with {points}, against {listed(map(number, sorted(scores, reverse=True)[1:]))}."
