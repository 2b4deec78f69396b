"""The engine of together: annealing finds plans, and a complete search proves that none is better."""

from collections.abc import Callable, Mapping

from ....core.engine import Limits, Opinion
from ..rules import Together
from .analysis import OBJECTIVE, PlannedAnalysis, search
from .levels import greedy, opinion
from .planner import warm_up

__all__ = ["BASELINES", "analyse", "is_out_of_reach", "opinion", "warm_up"]

BASELINES: Mapping[str, Callable[[Together, int], Opinion]] = {"greedy": greedy}

_LARGEST_QUICK_OPENING = 7


def analyse(meadow: Together, limits: Limits, /) -> PlannedAnalysis:
    """Value each move by the fewest squares that can be left empty after it.

    Every value comes from a real plan, so an estimate may be too high but is never too low.
    """
    limits.require_objective(OBJECTIVE)
    return search(meadow, limits)


def is_out_of_reach(meadow: Together, /) -> bool:
    return not meadow.planted and meadow.size > _LARGEST_QUICK_OPENING
