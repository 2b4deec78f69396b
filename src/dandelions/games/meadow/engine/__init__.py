"""The meadow engine: an opening book, and a compiled search for everything after it."""

import time
from collections.abc import Callable, Mapping

from ....core.engine import Analysis, Limits, Opinion, losses_of
from ..rules import Meadow
from . import book
from .analysis import LimitedSearch
from .heuristic import static_values
from .levels import opinion
from .lines import with_lines
from .proofs import prove
from .solver import warm_up
from .turns import best_for_mover
from .workspace import borrowed_table

__all__ = ["BASELINES", "analyse", "opinion", "prove", "warm_up"]

OBJECTIVE = "empty"


def analyse(meadow: Meadow, limits: Limits, /) -> Analysis:
    """A move's value is the number of squares left empty by best play after it."""
    limits.require_objective(OBJECTIVE)
    began = time.perf_counter()
    with borrowed_table() as table:
        search = LimitedSearch(meadow, table, limits)
        if limits.book and (values := book.look_up(meadow)):
            exact, nodes, seconds = True, 0, time.perf_counter() - began
        else:
            values, exact, nodes, seconds = search.run()
        losses = losses_of(values, best_for_mover(meadow))
        outlooks = {move: (value, value) for move, value in values.items()}
        found = Analysis(dict(values), losses, exact, OBJECTIVE, seconds, nodes, outlooks)
        return with_lines(meadow, found, search.exact, limits) if limits.lines and exact else found


def _greedy(meadow: Meadow, seed: int) -> Opinion:
    return Opinion(static_values(meadow))


BASELINES: Mapping[str, Callable[[Meadow, int], Opinion]] = {"greedy": _greedy}
