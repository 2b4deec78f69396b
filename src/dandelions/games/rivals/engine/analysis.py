"""The value of every move: solved in the last two turns, and estimated before. A node is one playout."""

import math
import time
from functools import cache

from ....core.engine import Analysis, Limits, losses_of
from ....core.errors import OptionError
from ....core.text import quoted
from ....language import msg
from ...field.geometry import plantable
from ...slices import never, stopped_or_late
from .. import rules
from ..rules import Rivals
from .search import Lookahead, is_quick_to_solve, ratings, solved

OBJECTIVE = "win"

_FEWEST_GAMES = 8
_LARGEST_ROUND = 24
_PARTS = 100
"""An estimate reports its progress in so many parts."""
_SOLVING_NODES = 1000
"""What a quick solve is counted as."""
_SAMPLING_ERROR = 0.7
"""Of one game. `benchmarks/rivals_noise.py` measures this and the next."""
_ERROR_PER_TURN = 0.012
"""Play in the playouts falls short of best, which matters more as single replies come to decide."""


@cache
def warm_up() -> None:
    rivals = rules.start({"rules": "blocking", "size": 6})
    ratings(rivals)
    Lookahead(rivals, 0).share("a1", range(1))
    solved(rivals._replace(squares="*" * 15 + "-" * 21, owners="0" * 15 + "-" * 21, winds=("N",)), never)


def is_out_of_reach(rivals: Rivals) -> bool:
    return not is_quick_to_solve(rivals)


def analyse(rivals: Rivals, limits: Limits) -> Analysis:
    if limits.objective not in (None, OBJECTIVE):
        refusal = msg("the only objective of rivals is win, not {typed}", typed=quoted(limits.objective))
        raise OptionError(refusal, "objective")
    warm_up()
    start, should_stop = time.monotonic(), stopped_or_late(limits.stop, limits.seconds)
    is_unlimited = limits.seconds is None and limits.nodes is None
    if (is_unlimited or is_quick_to_solve(rivals)) and (values := solved(rivals, should_stop)):
        return _analysis(rivals, values, 0.0, start, _SOLVING_NODES)
    playouts, totals = Lookahead(rivals, limits.seed), dict.fromkeys(plantable(rivals), 0.0)
    games, done = 0, 0.0
    each = None if limits.nodes is None else max(limits.nodes // len(totals), _FEWEST_GAMES)
    while done < 1:
        more = min(max(games // 2, _FEWEST_GAMES), _LARGEST_ROUND, each - games if each else _LARGEST_ROUND)
        for move in totals:
            totals[move] += more * playouts.share(move, range(games, games + more))
        games += more
        by_time = (time.monotonic() - start) / limits.seconds if limits.seconds else 0
        done = min(max(by_time, games / each if each else 0, should_stop()), 1)
        if limits.progress:
            limits.progress(int(done * _PARTS), _PARTS)
    values = {move: total / games for move, total in totals.items()}
    noise = _SAMPLING_ERROR / math.sqrt(games) + _ERROR_PER_TURN * rules.turn(rivals)
    return _analysis(rivals, values, noise, start, games * len(values))


def _analysis(rivals: Rivals, values: dict[str, float], noise: float, start: float, nodes: int) -> Analysis:
    outlooks = {move: (1 - share, share) if rivals.mover else (share, 1 - share) for move, share in values.items()}
    return Analysis(values, losses_of(values), not noise, OBJECTIVE, time.monotonic() - start, nodes, outlooks, noise)
