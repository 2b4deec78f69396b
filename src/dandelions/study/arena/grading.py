"""Grading a game's moves: against perfect play where a position can be solved, and by estimates elsewhere."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from threading import Event
from typing import NamedTuple

from ...core.engine import Analysis
from ...core.events import is_roll
from ...core.match import Match
from ..effort import searched

_POSITIONS_CACHED = 1024
_ESTIMATING_SHARE = 1 / 20
"""An estimate gets this share of the search allowed for solving a position, since a game may need many estimates."""


class Mark(NamedTuple):
    """What one move lost, in the unit of `objective`. Unless it is `exact`, the loss is an estimate."""

    seat: int
    loss: float
    objective: str
    exact: bool


def grader(opening: Match, seconds: float, stop: Event) -> Callable[[Match], list[Mark]]:
    """A function that marks every move of a game by a review's objective, and remembers positions that recur."""

    @lru_cache(maxsize=_POSITIONS_CACHED)
    def analysis_of(state: Hashable, share: float) -> Analysis:
        return searched(opening, state, share * seconds, stop=stop)

    def marks(match: Match) -> list[Mark]:
        moves = [step for step in match.steps if not is_roll(step.event)]
        solved: dict[int, Analysis] = {}
        # Endgames are solved by search and openings by a book, so work inwards from both ends, and stop at the first
        # position that is too hard. At most two positions a game then use up the whole limit.
        for indices in (reversed(range(len(moves))), range(len(moves))):
            for index in indices:
                if index in solved or not (analysis := analysis_of(moves[index].state, 1)).exact:
                    break
                solved[index] = analysis
        analyses = (solved.get(index) or analysis_of(step.state, _ESTIMATING_SHARE) for index, step in enumerate(moves))
        return [
            Mark(step.seat, analysis.losses[step.event], analysis.objective, analysis.exact)
            for step, analysis in zip(moves, analyses, strict=True)
        ]

    return marks
