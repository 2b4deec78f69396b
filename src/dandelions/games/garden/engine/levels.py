"""The ten levels. The weaker ones overlook something that people overlook, and choose more at random."""

from collections.abc import Mapping
from threading import Event
from typing import Literal, NamedTuple

from ....core.engine import MASTER, Opinion
from ...slices import SLICE_NODES
from .. import rules
from ..rules import Garden
from ..scoring import WORTH
from .baselines import margins
from .endgame import Solver, reach
from .layout import EQUAL, STEPS_PER_NODE
from .tree import Tree
from .turns import moves_left, moves_of


class Style(NamedTuple):
    """How a level chooses. `sight` is what it judges a move by: the sprouts that the move brings, the lead that it
    leaves, or a search of that many nodes. A higher `temperature` makes the choice more random.
    """

    sight: Literal["sprouts", "lead"] | int
    temperature: float


MASTER_NODES = {
    ("homing", 2): 20_000,
    ("homing", 3): 20_000,
    ("roaming", 2): 100_000,
    ("roaming", 3): 300_000,
    ("simple", 2): 20_000,
    ("simple", 3): 20_000,
}
END_IN_SIGHT = 18
_OPENING_NODES = {("roaming", 2): 25_000, ("roaming", 3): 300}
"""Master's node limit in roaming while more than END_IN_SIGHT moves are left, when a long search gains little."""

_HOMING = {
    1: Style("sprouts", 25),
    2: Style("sprouts", 6),
    3: Style("sprouts", 3.3),
    4: Style("lead", 5.5),
    5: Style("lead", 3),
    6: Style("lead", 1.5),
    7: Style(1, 0.04),
    8: Style(1, 0.025),
    9: Style(1, 0.009),
}
# Skill counts for far more in roaming, so it has its own levels, which are further apart.
_ROAMING = {
    1: Style("sprouts", 8),
    2: Style("sprouts", 2),
    3: Style("lead", 2),
    4: Style(1, 0.15),
    5: Style(1, 0.06),
    6: Style(1, 0.03),
    7: Style(20, 0.015),
    8: Style(150, 0.012),
    9: Style(1500, 0.008),
}
_TIE_NODES = 1000


def opinion(garden: Garden, level: int, seed: int, stop: Event) -> Opinion:
    if level == MASTER:
        return master(garden, master_nodes(garden), seed, stop)
    sight, temperature = (_ROAMING if garden.rules == "roaming" else _HOMING)[level]
    match sight:
        case "sprouts":
            return Opinion(_sprouts(garden), temperature)
        case "lead":
            return Opinion(margins(garden), temperature)
        case nodes:
            return Opinion(_merits(garden, moves_of(garden), nodes, seed, stop), temperature)


def master_nodes(garden: Garden) -> int:
    """The most nodes that master spends on this position."""
    setup = garden.rules, garden.players
    nodes = MASTER_NODES[setup]
    return min(nodes, _OPENING_NODES.get(setup, nodes)) if moves_left(garden) > END_IN_SIGHT else nodes


def master(garden: Garden, nodes: int, seed: int, stop: Event) -> Opinion:
    """Master's opinion: exact if the position can be solved within the nodes, and otherwise from a search.

    Among equally good solved moves, it prefers the one that does best against a random reply.
    """
    steps = nodes * STEPS_PER_NODE // 4
    if moves_left(garden) <= reach(garden, steps):
        solver = Solver(garden, steps)
        best = _best_of(garden, {move: solver.outlook(move, stop.is_set) for move in moves_of(garden)})
        if len(best) > 1:
            best = _best_of(garden, {move: solver.outlook(move, stop.is_set, careless=True) for move in best}) or best
        if best:
            return Opinion(_merits(garden, best, _TIE_NODES, seed, stop))
        nodes -= solver.steps // STEPS_PER_NODE
    return Opinion(_merits(garden, moves_of(garden), nodes, seed, stop))


def _sprouts(garden: Garden) -> dict[str, float]:
    """A beginner likes rich gardens and blows rivals to poorer ones, but gives no thought to seeds."""

    def appeal(move: str) -> float:
        card = rules.trip(garden, move[0]).garden
        harm = WORTH[card] - WORTH[rules.neighbour(card, move[1:])] if move[1:] else 0
        return WORTH[card] + harm / 2

    return {move: appeal(move) for move in moves_of(garden)}


def _merits(garden: Garden, moves: tuple[str, ...], nodes: int, seed: int, stop: Event) -> dict[str, float]:
    tree = Tree(garden, moves, seed, nodes)
    for goal in range(0, nodes, SLICE_NODES):
        tree.grow(min(goal + SLICE_NODES, nodes))
        if stop.is_set():
            break
    return tree.merits()


def _best_of(garden: Garden, outlooks: Mapping[str, tuple[float, ...] | None]) -> tuple[str, ...]:
    """The moves that are best for the mover, or none if any is unsolved."""
    values = {move: outlook[garden.mover] for move, outlook in outlooks.items() if outlook}
    if len(values) < len(outlooks):
        return ()
    return tuple(move for move, value in values.items() if value > max(values.values()) - EQUAL)
