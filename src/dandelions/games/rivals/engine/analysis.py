"""The value of every move: solved in the last two turns, and estimated before. A node is one playout."""

import math
import time
from functools import cache

from ....core.engine import Analysis, Limits, losses_of
from ...estimates import Rounds
from ...field.geometry import plantable
from ...slices import never, stopped_or_late
from .. import rules
from ..rules import Rivals
from .search import Lookahead, is_quick_to_solve, ratings, solved

OBJECTIVE = "win"

_ROUNDS = Rounds(least=8, most=24, growth=1 / 2)
_SOLVING_NODES = 1000
"""The number of nodes reported for a solved position, since the solver does not count its own."""
_SAMPLING_ERROR = 0.7
"""The sampling error of one playout, which falls with the square root of their number. `benchmarks/rivals_noise.py`
checks this constant and the next.
"""
_ERROR_PER_TURN = 0.012
"""The error from imperfect play in the playouts, added for each turn so far: later in a game, one reply decides more.
"""


@cache
def warm_up() -> None:
    rivals = rules.start({"rules": "blocking", "size": 6})
    ratings(rivals)
    Lookahead(rivals, 0).share("a1", range(1))
    solved(rivals._replace(squares="*" * 15 + "-" * 21, owners="0" * 15 + "-" * 21, winds=("N",)), never)


def is_out_of_reach(rivals: Rivals) -> bool:
    return not is_quick_to_solve(rivals)


def analyse(rivals: Rivals, limits: Limits) -> Analysis:
    """Value every move as the mover's share of the win. The values are exact in the last two turns, or with no limits.
    Otherwise they are the means of equal numbers of playouts.
    """
    limits.require_objective(OBJECTIVE)
    warm_up()
    start, should_stop = time.monotonic(), stopped_or_late(limits.stop, limits.seconds)
    is_unlimited = limits.seconds is None and limits.nodes is None
    if (is_unlimited or is_quick_to_solve(rivals)) and (values := solved(rivals, should_stop)):
        return _analysis(rivals, values, 0.0, start, _SOLVING_NODES)
    playouts, totals = Lookahead(rivals, limits.seed), dict.fromkeys(plantable(rivals), 0.0)
    for trials in _ROUNDS.within(limits, start, _ROUNDS.nodes_each(limits, len(totals))):
        for move in totals:
            totals[move] += len(trials) * playouts.share(move, trials)
    games = trials.stop
    values = {move: total / games for move, total in totals.items()}
    noise = _SAMPLING_ERROR / math.sqrt(games) + _ERROR_PER_TURN * rules.turn(rivals)
    return _analysis(rivals, values, noise, start, games * len(values))


def _analysis(rivals: Rivals, values: dict[str, float], noise: float, start: float, nodes: int) -> Analysis:
    outlooks = {move: (1 - share, share) if rivals.mover else (share, 1 - share) for move, share in values.items()}
    return Analysis(values, losses_of(values), not noise, OBJECTIVE, time.monotonic() - start, nodes, outlooks, noise)
