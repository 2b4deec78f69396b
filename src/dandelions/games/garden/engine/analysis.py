"""The value of every move, within limits: solved if that fits, and otherwise estimated.

A node is one position that the network values, or STEPS_PER_NODE positions that the solver visits.
"""

import math
import time
from collections.abc import Mapping
from concurrent import futures
from contextlib import ExitStack
from functools import cache, partial

from ....core.engine import Analysis, Limits, losses_of
from ...estimates import Rounds
from ...slices import ShouldStop, run_workers, stopped_or_late, usable_threads
from .. import rules
from ..rules import Garden
from .calibration import FITS, ROUGH_FROM, Calibration
from .endgame import Shares, Solver, reach
from .layout import STEPS_PER_NODE
from .noise import noise
from .tree import Tree
from .turns import moves_left, moves_of

OBJECTIVE = "win"

_ENDLESS = 1 << 62
"""The budget of solver steps for a search with no limits. It would last for thousands of years."""
_STEPS_PER_SECOND = 8e6
_LONG_WAIT_SECONDS = 120
"""A position is out of reach if solving it would usually take longer than this. The exact figure matters little,
because each further move left makes a solve six to fourteen times as long.
"""
_SOLVING_SHARE = 0.6
"""The fraction of the time or node limit that may be spent trying to solve, before estimating instead."""
_ROUNDS = Rounds(least=64, most=8192, growth=1 / 4)


@cache
def warm_up() -> None:
    garden = rules.start({"rules": "homing", "players": 2})._replace(hands=("1", "1"))
    Tree(garden, ["1"], 0, 1).grow(1)
    Solver(garden, 1).outlook("1")


def analyse(garden: Garden, limits: Limits) -> Analysis:
    """Value every move as the mover's share of the win. The values are exact if the position can be solved within the
    limits, and otherwise calibrated estimates with a `noise`.
    """
    limits.require_objective(OBJECTIVE)
    warm_up()
    start, spent = time.monotonic(), 0
    if tries_to_solve(garden, limits):
        solved, spent = _solve(garden, _steps_within(limits), limits)
        if solved:
            return _analysis(garden, solved, 0.0, start, spent)
    trees, each = _estimate(garden, limits, start, spent)
    estimates = {move: outlook for tree in trees for move, outlook in tree.outlooks().items()}
    calibration = Calibration(
        FITS[garden.rules, garden.players], garden.players, garden.mover, moves_left(garden), each
    )
    outlooks = {move: calibration.outlook(estimate) for move, estimate in estimates.items()}
    error = calibration.noise(max(estimate[garden.mover] for estimate in estimates.values()), noise(garden, each))
    return _analysis(garden, outlooks, error, start, spent + sum(tree.nodes for tree in trees))


def tries_to_solve(garden: Garden, limits: Limits) -> bool:
    """Whether `analyse` tries the exact solver before it estimates."""
    is_unlimited = limits.seconds is None and limits.nodes is None
    return is_unlimited or moves_left(garden) <= reach(garden, _steps_within(limits))


def is_out_of_reach(garden: Garden) -> bool:
    return moves_left(garden) > reach(garden, int(_LONG_WAIT_SECONDS * _STEPS_PER_SECOND))


def _steps_within(limits: Limits) -> int:
    by_nodes = _ENDLESS if limits.nodes is None else _SOLVING_SHARE * limits.nodes * STEPS_PER_NODE
    # Allow twice the usual pace, so that a quick machine is stopped by the clock and not by this count.
    by_time = _ENDLESS if limits.seconds is None else 2 * _SOLVING_SHARE * limits.seconds * _STEPS_PER_SECOND
    return int(min(by_nodes, by_time, _ENDLESS))


def _solve(garden: Garden, steps: int, limits: Limits) -> tuple[dict[str, Shares] | None, int]:
    """Return every move's exact outlook (None if the limits came first) and the nodes spent."""
    moves = moves_of(garden)
    threads = usable_threads(min(limits.threads, len(moves)))
    solvers = [Solver(garden, steps // (threads if limits.nodes else 1), threads) for _ in range(threads)]
    is_due = stopped_or_late(limits.stop, None if limits.seconds is None else _SOLVING_SHARE * limits.seconds)
    untaken = iter(moves)
    solved: dict[str, Shares] = {}
    failed: list[str] = []

    def work(solver: Solver, should_stop: ShouldStop) -> None:
        for move in untaken:
            if not (outlook := solver.outlook(move, should_stop)):
                failed.append(move)
                return
            solved[move] = outlook

    def report() -> None:
        if limits.progress:
            limits.progress(len(solved), len(moves))

    run_workers([partial(work, solver) for solver in solvers], lambda: bool(failed) or is_due(), report)
    nodes = math.ceil(sum(solver.steps for solver in solvers) / STEPS_PER_NODE)
    return None if failed else {move: solved[move] for move in moves}, nodes


def _estimate(garden: Garden, limits: Limits, start: float, spent: int) -> tuple[list[Tree], int]:
    """Grow one search tree for each move. Returns the trees and the number of nodes that each got."""
    moves = moves_of(garden)
    each = _ROUNDS.nodes_each(limits, len(moves), spent)
    trees = [Tree(garden, [move], limits.seed, each, len(moves)) for move in moves]
    threads = usable_threads(limits.threads)
    with ExitStack() as stack:
        spread = stack.enter_context(futures.ThreadPoolExecutor(threads)).map if threads > 1 else map
        for nodes in _ROUNDS.within(limits, start, each, lambda: all(tree.is_finished for tree in trees)):
            list(spread(Tree.grow, trees, [nodes.stop] * len(trees)))
    return trees, min(nodes.stop, max(tree.nodes for tree in trees))


def _analysis(
    garden: Garden, found: Mapping[str, tuple[float, ...]], error: float, start: float, nodes: int
) -> Analysis:
    # Rounding keeps a sum of chances from showing a certain win as 0.9999999999999998.
    outlooks = {move: tuple(round(share, 12) for share in found[move][: garden.players]) for move in found}
    values = {move: outlook[garden.mover] for move, outlook in outlooks.items()}
    seconds = time.monotonic() - start
    rough_from = ROUGH_FROM.get((garden.rules, garden.players), math.inf) if error else math.inf
    return Analysis(
        values, losses_of(values), not error, OBJECTIVE, seconds, nodes, outlooks, error, rough_from=rough_from
    )
