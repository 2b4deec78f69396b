"""Chances in plain words. Only a chance of exactly 0 or 1 is ever made to sound impossible or certain."""

from .text import counted

_FRACTIONS = [(times, 10) for times in range(1, 10)] + [(1, 8), (1, 6), (1, 4), (1, 3), (2, 3), (3, 4), (5, 6), (7, 8)]
_LONG_ODDS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300, 400, 500, 750, 1000)
_MOST_DECIMALS = 3


def how_often(chance: float) -> str:
    """A phrase to end a sentence with: "You win ..." `about 6 times in 10`, `every time` or `not once`."""
    if chance <= 0:
        return "not once"
    if chance >= 1:
        return "every time"
    is_rare, rarer = chance < 0.5, min(chance, 1 - chance)
    if rarer * _LONG_ODDS[-1] < 1:
        return "less than 1 time in 1,000" if is_rare else "more than 999 times in 1,000"
    if rarer * _LONG_ODDS[0] < 1:
        tries = min(_LONG_ODDS, key=lambda tries: abs(1 / tries - rarer))
        times = 1 if is_rare else tries - 1
    else:
        times, tries = min(_FRACTIONS, key=lambda fraction: abs(fraction[0] / fraction[1] - chance))
    return "about half the time" if 2 * times == tries else f"about {counted(times, 'time')} in {tries:,}"


def percent(chance: float, decimals: int = 0) -> str:
    """`62%`, or `under 1%` and `over 99%` where rounding would claim too much."""
    step = 10.0**-decimals
    shown = round(100 * chance, decimals)
    if chance > 0 and shown == 0:
        return f"under {step:.{decimals}f}%"
    if chance < 1 and shown == 100:
        return f"over {100 - step:.{decimals}f}%"
    return f"{abs(shown):.{decimals}f}%"


def percents(first: float, second: float) -> tuple[str, str]:
    """Two chances side by side, with as few decimals as tell them apart, and as figures if they can be."""
    pairs = [(percent(first, decimals), percent(second, decimals)) for decimals in range(_MOST_DECIMALS + 1)]
    return min(pairs, key=lambda pair: (pair[0] == pair[1], not all(shown[0].isdigit() for shown in pair)))
