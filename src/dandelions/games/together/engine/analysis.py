"""A plan for every move within a search's limits, and what is proved about each."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from ....core.engine import Analysis, Limits, losses_of
from ...field.symmetry import representatives
from ...slices import stopped_or_late
from ..rules import Together, after_move
from . import book
from .planner import LONGEST_RUN, UNLIMITED, OutOfEffortError, Plan, Planner, warm_up

OBJECTIVE = "empty"

_GLANCE = 200
"""The steps of annealing that every move gets, whatever the limits."""
_GROWTH = 4
_SQUARES_A_DOUBT = 24
"""An estimate's noise is one square, plus one more for every this many squares of the meadow."""


@dataclass(frozen=True)
class PlannedAnalysis(Analysis):
    """An analysis with bounds on each move's value. Its plan starts with the move and achieves the value. Its floor is
    a proved lower bound, and equals the value once that is exact.
    """

    plans: Mapping[str, Plan] = field(default_factory=dict, repr=False)
    floors: Mapping[str, int] = field(default_factory=dict, repr=False)


def search(meadow: Together, limits: Limits) -> PlannedAnalysis:
    """Improve every move's plan and floor until they meet, or the limits are reached."""
    warm_up()
    began = time.perf_counter()
    found = _Search(meadow, limits)
    found.run()
    plans, floors = {}, {}
    for move in meadow.moves:
        standard, way = found.standards[move]
        plan = found.plans[standard]
        plans[move] = Plan(plan.empty, tuple(way.moves[one] for one in plan.moves))
        floors[move] = found.floors[standard]
    values: dict[str, float] = {move: plan.empty for move, plan in plans.items()}
    is_exact = values == floors
    lines = {move: list(plan.moves) for move, plan in plans.items()}
    return PlannedAnalysis(
        values,
        losses_of(values, min),
        is_exact,
        OBJECTIVE,
        time.perf_counter() - began,
        found.planner.nodes,
        {move: (value,) * meadow.players for move, value in values.items()},
        0 if is_exact else 1 + len(meadow.squares) // _SQUARES_A_DOUBT,
        line=lines[min(values, key=values.__getitem__)],
        lines=lines,
        plans=plans,
        floors=floors,
    )


class _Search:
    """Narrows the gap between each move's plan and floor, in rounds of growing effort.

    It searches only one move from each set of mirror images.
    """

    def __init__(self, meadow: Together, limits: Limits) -> None:
        self._meadow, self._limits = meadow, limits
        self._should_stop = stopped_or_late(limits.stop, limits.seconds)
        self.planner = Planner(meadow, limits.seed, self._should_stop)
        self.standards = representatives(meadow, meadow.moves)
        self._after = {move: after_move(meadow, move) for move, _ in self.standards.values()}
        self.plans: dict[str, Plan] = {}
        self.floors = dict.fromkeys(self._after, book.floor(meadow) if limits.book else 0)

    def run(self) -> None:
        for move in self._after:
            self._anneal(move, _GLANCE)
        for plan in book.plans(self._meadow) if self._limits.book else ():
            self._offer(plan)
        steps = _GLANCE
        while self._open_moves() and self._nodes_left() > 0:
            steps *= _GROWTH
            self._study_position(steps * len(self._open_moves()) // 2)
            for move in self._open_moves():
                if self._nodes_left() > 0:
                    self._study_move(move, steps)

    def _study_position(self, effort: int) -> None:
        """Look for the best plan over all moves. A lower bound that is proved for the position holds for every move."""
        planner, floor = self.planner, min(self.floors.values())
        if self._best().empty > floor:
            self._offer(planner.anneal(self._meadow, min(effort, self._nodes_left())))
        if self._best().empty > floor == 0:
            with suppress(OutOfEffortError):
                if filling := planner.find(self._meadow, 0, min(effort, self._nodes_left())):
                    self._offer(filling)
                else:
                    floor = 1
        plan, is_proved = planner.perfect(self._meadow, self._best(), floor, min(effort, self._nodes_left()))
        self._offer(plan)
        self.floors = {move: max(own, plan.empty if is_proved else floor) for move, own in self.floors.items()}

    def _study_move(self, move: str, steps: int) -> None:
        self._anneal(move, min(steps, self._nodes_left(), LONGEST_RUN), self._best().moves[1:])
        known = self.plans[move]
        # An interrupted proof must start again. So when the search has no limits, later rounds let proofs finish.
        is_unhurried = self._limits.nodes is None and self._limits.seconds is None and steps > LONGEST_RUN // _GROWTH
        nodes = UNLIMITED if is_unhurried else min(2 * steps, self._nodes_left())
        rest = Plan(known.empty, known.moves[1:])
        rest, is_proved = self.planner.perfect(self._after[move], rest, self.floors[move], nodes)
        self._offer(Plan(rest.empty, (move, *rest.moves)))
        if is_proved:
            self.floors[move] = rest.empty
        if self._limits.progress:
            self._limits.progress(len(self._after) - len(self._open_moves()), len(self._after))

    def _anneal(self, move: str, steps: int, like: tuple[str, ...] = ()) -> None:
        rest = self.planner.anneal(self._after[move], steps, like)
        self._offer(Plan(rest.empty, (move, *rest.moves)))
        if not rest.moves:
            self.floors[move] = rest.empty

    def _offer(self, plan: Plan) -> None:
        move, way = self.standards[plan.moves[0]]
        if move not in self.plans or plan.empty < self.plans[move].empty:
            back = {image: original for original, image in way.moves.items()}
            self.plans[move] = Plan(plan.empty, tuple(back[one] for one in plan.moves))

    def _best(self) -> Plan:
        return min(self.plans.values())

    def _open_moves(self) -> list[str]:
        """The moves whose value is not yet proved, the most promising first."""
        moves = (move for move, plan in self.plans.items() if plan.empty > self.floors[move])
        return sorted(moves, key=self.plans.__getitem__)

    def _nodes_left(self) -> int:
        if self._should_stop():
            return 0
        return UNLIMITED if self._limits.nodes is None else max(self._limits.nodes - self.planner.nodes, 0)
