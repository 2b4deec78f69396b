"""Chances in plain words. Only a chance of exactly 0 or 1 is ever made to sound impossible or certain."""

from ..language import Text, decimal, msg, plural

_FRACTIONS = [(times, 10) for times in range(1, 10)] + [(1, 8), (1, 6), (1, 4), (1, 3), (2, 3), (3, 4), (5, 6), (7, 8)]
_LONG_ODDS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300, 400, 500, 750, 1000)
_MOST_DECIMALS = 3


def how_often(chance: float) -> Text:
    """A frequency, such as `about 6 times in 10`, `every time` or `not once`."""
    if chance <= 0:
        return msg("not once")
    if chance >= 1:
        return msg("every time")
    is_rare, rarer = chance < 0.5, min(chance, 1 - chance)
    if rarer * _LONG_ODDS[-1] < 1:
        return msg("less than 1 time in 1,000") if is_rare else msg("more than 999 times in 1,000")
    if rarer * _LONG_ODDS[0] < 1:
        tries = min(_LONG_ODDS, key=lambda tries: abs(1 / tries - rarer))
        times = 1 if is_rare else tries - 1
    else:
        times, tries = min(_FRACTIONS, key=lambda fraction: abs(fraction[0] / fraction[1] - chance))
    if 2 * times == tries:
        return msg("about half the time")
    return plural("about {count} time in {tries}", "about {count} times in {tries}", times, tries=tries)


def percent(chance: float, decimals: int = 0, *, short: bool = False) -> Text:
    """`62%`, or `under 1%` and `over 99%` where rounding would claim too much. The `short` form is `<1%`."""
    shown, step = abs(round(100 * chance, decimals)), 10.0**-decimals
    if not _overstates(chance, decimals):
        return msg("{number}%", number=decimal(shown, decimals))
    if shown == 0:
        least = decimal(step, decimals)
        return msg("<{number}%", number=least) if short else msg("under {number}%", number=least)
    most = decimal(100 - step, decimals)
    return msg(">{number}%", number=most) if short else msg("over {number}%", number=most)


def percents(first: float, second: float) -> tuple[Text, Text]:
    """Two chances as percentages, for comparing.

    They get the fewest decimals that make them differ and that, if possible, avoid "under 1%" and "over 99%".
    """

    def flaws(decimals: int) -> tuple[bool, bool]:
        is_vague = _overstates(first, decimals) or _overstates(second, decimals)
        return percent(first, decimals) == percent(second, decimals), is_vague

    decimals = min(range(_MOST_DECIMALS + 1), key=flaws)
    return percent(first, decimals), percent(second, decimals)


def percent_range(chance: float) -> Text:
    """The chance's own tenth together with the tenth below it, since rough chances err high. 74% is `60–80%`."""
    tenth = min(max(int(10 * chance), 1), 9)
    return msg("{low}–{high}%", low=10 * (tenth - 1), high=10 * (tenth + 1))


def _overstates(chance: float, decimals: int) -> bool:
    """Whether rounding would show a chance as 0% or 100% when it is neither."""
    return 0 < chance < 1 and round(100 * chance, decimals) in (0, 100)
