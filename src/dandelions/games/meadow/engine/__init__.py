"""The meadow engine: an opening book, and a compiled search for everything after it.

The modules that need Numba are imported only when a search is due, so an answer from the book waits for nothing.
"""

import time
from collections.abc import Callable, Mapping
from threading import Event

from ....core.engine import Analysis, Level, Limits, Opinion, losses_of
from ....core.errors import OptionError
from ....core.text import quoted
from ..rules import Meadow
from . import book
from .glance import glance
from .turns import wish

OBJECTIVE = "empty"


def warm_up() -> None:
    from . import solver

    solver.warm_up()


def analyse(meadow: Meadow, limits: Limits, /) -> Analysis:
    """A move's value is the number of squares left empty by best play after it."""
    if limits.objective not in (None, OBJECTIVE):
        raise OptionError(f"meadow's objective must be {OBJECTIVE}, not {quoted(limits.objective)}", "objective")
    began = time.perf_counter()
    if limits.book and (values := book.look_up(meadow)):
        exact, nodes, seconds = True, 0, time.perf_counter() - began
    else:
        from .valuing import valuation

        values, exact, nodes, seconds = valuation(meadow, limits)
    outlooks = {move: (value, value) for move, value in values.items()}
    return Analysis(dict(values), losses_of(values, wish(meadow)), exact, OBJECTIVE, seconds, nodes, outlooks)


def opinion(meadow: Meadow, level: Level, seed: int, stop: Event, /) -> Opinion:
    """No search here uses chance, so the seed is not needed."""
    from . import levels

    return levels.opinion(meadow, level, stop)


def _greedy(meadow: Meadow, seed: int) -> Opinion:
    return Opinion(glance(meadow))


BASELINES: Mapping[str, Callable[[Meadow, int], Opinion]] = {"greedy": _greedy}
