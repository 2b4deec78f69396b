"""The four levels. The weaker three mix a narrow search with a glance at the meadow; the master solves it."""

from threading import Event
from typing import NamedTuple

from ....core.engine import Level, Opinion
from ...compiling import Flag, halting
from ..rules import DANDELIONS, ORDERS, WIND, Meadow, after_move
from . import book
from .glance import glance
from .solver import EXACT, UNLIMITED, Search
from .symmetry import twins
from .table import Table, borrowed_table
from .turns import wish
from .valuing import NARROWEST


class Style(NamedTuple):
    """A move's appeal is what it gains by a search of `width`, and at a glance, each with its weight."""

    width: int
    foresight: float
    glance: float
    whim: float


_PLANTING = {
    "beginner": Style(0, 0, 1, 0.25),
    "casual": Style(3, 0.4, 1, 0.18),
    "strong": Style(5, 1, 0.5, 0.05),
}
_BLOWING = {
    # Kinder than chance: it likes a big gust, and leaves the Dandelions a way to win.
    "beginner": Style(3, -1, -0.2, 0.25),
    "casual": Style(2, 0.5, 0.3, 0.4),
    "strong": Style(3, 1, 0.2, 0.08),
}
# Anyone can count what the last gust will leave, so a mistake there would be absurd.
_LAST_GUST = Style(0, 0, 1, 0)

_MASTER_WHIM = 0.3
_TRAP_NODES = 1_500_000
_DIAGRAM_NODES, _DIAGRAM_WIDTH = 3_000_000, 13


def opinion(meadow: Meadow, level: Level, stop: Event) -> Opinion:
    seen = glance(meadow)
    if level == "master":
        with borrowed_table() as table, halting(stop) as flag:
            return Opinion({move: seen[move] for move in _masterly(meadow, seen, table, flag)}, _MASTER_WHIM)
    style = _style(meadow, level)
    foreseen = dict.fromkeys(seen, 0)
    if style.width:
        with borrowed_table() as table:
            foreseen = _narrowly(meadow, table, style.width)
    foresight = style.foresight if meadow.mover == WIND else -style.foresight
    return Opinion({move: foresight * foreseen[move] + style.glance * seen[move] for move in seen}, style.whim)


def _style(meadow: Meadow, level: Level) -> Style:
    if meadow.mover == DANDELIONS:
        return _PLANTING[level]
    return _BLOWING[level] if len(meadow.winds) > 2 else _LAST_GUST


def _narrowly(meadow: Meadow, table: Table, width: int) -> dict[str, int]:
    search = Search(meadow, table, width)
    search.run()
    return search.values


def _masterly(meadow: Meadow, seen: dict[str, float], table: Table, flag: Flag) -> list[str]:
    """Of the best moves, those that leave the opponent the most ways to go wrong."""
    values = book.look_up(meadow)
    if values is None and (second := _second_flower(meadow, seen, table, flag)):
        return [second]
    search = Search(meadow, table) if values else _deepest(meadow, seen, table, flag)
    values = values or search.values
    value = wish(meadow)(values.values())
    best = [move for move in values if values[move] == value]
    next_two_seats = set(ORDERS[meadow.planting][meadow.moves_made :][:2])
    if len(best) == 1 or len(next_two_seats) == 1:
        return best

    twin_of, most_nodes = twins(meadow), search.nodes + _TRAP_NODES
    traps: dict[str, int] = {}
    for move in dict.fromkeys(twin_of[move] for move in best):
        after = after_move(meadow, move)
        replies = book.look_up(after) or search.replies(after, value, most_nodes - search.nodes, flag)
        if replies is None:
            return best
        traps[move] = sum(reply != value for reply in replies.values())
    return [move for move in best if traps[twin_of[move]] == max(traps.values())]


def _second_flower(meadow: Meadow, seen: dict[str, float], table: Table, flag: Flag) -> str | None:
    """On a large meadow it takes seconds to find every best second flower of a double planting, so find one."""
    value = book.after_first_flower(meadow)
    if value is None:
        return None
    estimates = _narrowly(meadow, table, NARROWEST)
    hopes = {move: seen[move] - estimates[move] for move in seen}
    return Search(meadow, table, EXACT, hopes).first_planting_worth(value, flag)


def _deepest(meadow: Meadow, seen: dict[str, float], table: Table, flag: Flag) -> Search:
    """A finished search for the best moves, which is exact in any game played from the opening unless halted."""
    # The first two moves are by far the dearest. Only a diagram's come this far.
    nodes = _DIAGRAM_NODES if meadow.moves_made < 2 else UNLIMITED
    for width in (EXACT, _DIAGRAM_WIDTH):
        search = Search(meadow, table, width, seen)
        if search.run(nodes, flag):
            return search
    search = Search(meadow, table, NARROWEST, seen)
    search.run()
    return search
