"""Searches that repeat themselves, because their time is counted in nodes and not by the clock."""

from threading import Event

from ..core.engine import Analysis, Limits
from ..core.match import Match
from .engines import engine_of

_MOST_SLOWDOWN = 3


def searched(
    match: Match,
    state: object,
    seconds: float,
    *,
    punctual: bool = False,
    stop: Event | None = None,
    lines: int = 0,
    as_analyse: bool = False,
) -> Analysis:
    """What the engine finds at any position of the match, in the nodes that usually take `seconds`.

    With `punctual`, a slow or busy machine gives up at a few times that, and only then may the answer vary.
    The objective is that of hints and reviews or, with `as_analyse`, the default of `analyse`.
    """
    nodes = max(round(min(seconds * match.facts.pace, 2**60)), 1)
    limits = Limits(
        seconds=_MOST_SLOWDOWN * seconds if punctual else None,
        nodes=nodes,
        objective=None if as_analyse else match.facts.objective,
        stop=stop or Event(),
        lines=lines,
    )
    return engine_of(match.game).analyse(state, limits)
