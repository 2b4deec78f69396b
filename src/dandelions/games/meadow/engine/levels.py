"""The ten levels. Levels 1 to 9 mix a narrow search with a static evaluation, and master solves the game.

At levels 1 to 4 the Wind is kind instead: it favours the gusts that help a beginner.
"""

from threading import Event
from typing import NamedTuple

from ....core.engine import MASTER, Opinion
from ...slices import ShouldStop
from ..rules import DANDELIONS, WIND, Meadow, after_move
from . import book
from .analysis import NARROWEST
from .heuristic import static_values
from .playouts import left_empty
from .solver import EXACT, UNLIMITED, Search
from .turns import best_for_mover, is_answered, twins
from .workspace import TranspositionTable, borrowed_table


class Style(NamedTuple):
    """How a level rates a move: a weighted sum of its value in a search of `width` and its static evaluation."""

    width: int
    search_weight: float
    static_weight: float
    temperature: float


class Kindness(NamedTuple):
    """How a kind Wind chooses: it favours the gusts after which random planting covers the most squares."""

    playouts: int
    temperature: float


_PLANTING = {
    1: Style(0, 0, 1, 0.35),
    2: Style(0, 0, 1, 0.28),
    3: Style(0, 0, 1, 0.2),
    4: Style(3, 0.13, 1, 0.2),
    5: Style(3, 0.25, 1, 0.2),
    6: Style(3, 0.4, 1, 0.18),
    7: Style(3, 0.7, 0.8, 0.13),
    8: Style(5, 1, 0.5, 0.07),
    9: Style(7, 1, 0.5, 0.06),
}
_BLOWING: dict[int, Style | Kindness] = {
    1: Kindness(100, 0),
    2: Kindness(40, 0),
    3: Kindness(20, 0.35),
    4: Kindness(10, 2),
    5: Style(2, 0.15, 0.07, 0.85),
    6: Style(2, 0.4, 0.2, 0.55),
    7: Style(2, 0.7, 0.3, 0.28),
    8: Style(3, 1, 0.2, 0.11),
    9: Style(8, 1, 0.2, 0.05),
}
# A player can count what the last gust will leave, and would notice a gift. So above level 1 it is played to win.
_LAST_GUST = Style(0, 0, 1, 0)

_MASTER_TEMPERATURE = 0.3
_TRAP_NODES = 1_500_000
_DIAGRAM_NODES, _DIAGRAM_WIDTH = 3_000_000, 13


def opinion(meadow: Meadow, level: int, seed: int, stop: Event) -> Opinion:
    static = static_values(meadow)
    if level == MASTER:
        with borrowed_table() as table:
            moves = _master_moves(meadow, static, table, stop.is_set)
        return Opinion({move: static[move] for move in moves}, _MASTER_TEMPERATURE)
    style = _style(meadow, level)
    if isinstance(style, Kindness):
        left = left_empty(meadow, style.playouts, seed)
        return Opinion({wind: -empty for wind, empty in left.items()}, style.temperature)
    searched = dict.fromkeys(static, 0)
    if style.width:
        with borrowed_table() as table:
            searched = _narrow_values(meadow, table, style.width)
    weight = style.search_weight if meadow.mover == WIND else -style.search_weight
    appeal = {move: weight * searched[move] + style.static_weight * static[move] for move in static}
    return Opinion(appeal, style.temperature)


def _style(meadow: Meadow, level: int) -> Style | Kindness:
    if meadow.mover == DANDELIONS:
        return _PLANTING[level]
    return _BLOWING[level] if len(meadow.winds) > 2 or level == 1 else _LAST_GUST


def _narrow_values(meadow: Meadow, table: TranspositionTable, width: int) -> dict[str, int]:
    search = Search(meadow, table, width)
    search.run()
    return search.values


def _master_moves(
    meadow: Meadow, static: dict[str, float], table: TranspositionTable, should_stop: ShouldStop
) -> list[str]:
    """Of the best moves, those that leave the opponent the most ways to go wrong."""
    values = book.look_up(meadow)
    if values is None and (second := _second_flower(meadow, static, table, should_stop)):
        return [second]
    search = Search(meadow, table) if values else _deepest(meadow, static, table, should_stop)
    values = values or search.values
    value = best_for_mover(meadow)(values.values())
    best = [move for move in values if values[move] == value]
    if len(best) == 1 or not is_answered(meadow):
        return best

    twin_of, most_nodes = twins(meadow), search.nodes + _TRAP_NODES
    traps: dict[str, int] = {}
    for move in dict.fromkeys(twin_of[move] for move in best):
        after = after_move(meadow, move)
        replies = book.look_up(after) or search.replies(after, value, most_nodes - search.nodes, should_stop)
        if replies is None:
            return best
        traps[move] = sum(reply != value for reply in replies.values())
    return [move for move in best if traps[twin_of[move]] == max(traps.values())]


def _second_flower(
    meadow: Meadow, static: dict[str, float], table: TranspositionTable, should_stop: ShouldStop
) -> str | None:
    """One best second flower of a double planting, or None in any other position.

    On a large meadow, finding all the best second flowers would take seconds.
    """
    value = book.after_first_flower(meadow)
    if value is None:
        return None
    estimates = _narrow_values(meadow, table, NARROWEST)
    moves = sorted(dict.fromkeys(twins(meadow).values()), key=lambda move: estimates[move] - static[move])
    return Search(meadow, table).first_keeping(meadow, moves, value, UNLIMITED, should_stop)


def _deepest(meadow: Meadow, static: dict[str, float], table: TranspositionTable, should_stop: ShouldStop) -> Search:
    """A finished search for the best moves. It is exact unless it was stopped, or a set-up position was too hard; a
    narrower search then takes its place.
    """
    # The first two moves cost by far the most, so they get a node limit. Only a set-up position reaches here that
    # early, since the book has the ordinary openings.
    nodes = _DIAGRAM_NODES if meadow.moves_made < 2 else UNLIMITED
    for width in (EXACT, _DIAGRAM_WIDTH):
        search = Search(meadow, table, width, static)
        if search.run(nodes, should_stop):
            return search
    search = Search(meadow, table, NARROWEST, static)
    search.run()
    return search
