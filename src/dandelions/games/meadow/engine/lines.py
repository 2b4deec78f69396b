"""What follows each move of a solved meadow: a line of best play, and how many of the replies to it are best."""

from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from ....core.engine import Analysis, Limits, ranked
from ...field.geometry import EMPTY, square_names
from ...field.symmetry import symmetries_keeping
from ...slices import ShouldStop, stopped_or_late
from ..rules import WIND, Meadow, after_move
from . import book
from .heuristic import static_values
from .solver import UNLIMITED, Search, warm_up
from .turns import is_answered, legal_moves


def with_lines(meadow: Meadow, solved: Analysis, search: Search, limits: Limits) -> Analysis:
    """Add lines of best play and counts of best replies to an exact analysis, as far as its unspent limits allow."""
    warm_up()
    seconds = None if limits.seconds is None else limits.seconds - solved.seconds
    nodes = UNLIMITED if limits.nodes is None else search.nodes + limits.nodes - solved.nodes
    found = _Continuations(meadow, solved, search, limits.book, nodes, stopped_or_late(limits.stop, seconds))
    with suppress(_HaltedError):
        found.run(limits.lines)
    lines = {move: found.lines[move] for move in solved.values if move in found.lines}
    replies = {move: found.replies[move] for move in solved.values if move in found.replies}
    analysis = replace(solved, lines=lines, replies=replies)
    return replace(analysis, line=next((lines[move] for move in ranked(analysis) if move in lines), []))


class _HaltedError(Exception):
    pass


class _Continuations:
    """Finds lines and counts replies, best move first. It searches one move from each set of mirror images."""

    def __init__(
        self, meadow: Meadow, solved: Analysis, search: Search, use_book: bool, nodes: int, should_stop: ShouldStop
    ) -> None:
        self._meadow, self._solved, self._search = meadow, solved, search
        # The symmetries that keep rows as rows come first, so that a mirrored line is as easy as possible to follow.
        self._mirrors = [way.moves for way in sorted(symmetries_keeping(meadow), key=attrgetter("swaps_axes"))]
        self._use_book, self._nodes, self._should_stop = use_book, nodes, should_stop
        self.lines: dict[str, list[str]] = {}
        self.replies: dict[str, tuple[int, int]] = {}

    def run(self, lines: int) -> None:
        losses, done = self._solved.losses, 0
        moves = ranked(self._solved)
        # Find one line first, so that a search which is cut short has something to show.
        self._follow(moves[0])
        for _, group in groupby(moves, losses.__getitem__):
            equals = list(group)
            for move in equals if is_answered(self._meadow) else ():
                self._count(move)
            for move in sorted(equals, key=lambda move: self.replies.get(move, ()))[: max(lines - done, 0)]:
                self._follow(move)
            done += len(equals)

    def _count(self, move: str) -> None:
        if move in self.replies:
            return
        after, value = after_move(self._meadow, move), int(self._solved.values[move])
        replies = self._look_up(after) or self._search.replies(after, value, self._nodes_left(), self._should_stop)
        if replies is None:
            raise _HaltedError
        for way in self._mirrors:
            self.replies[way[move]] = list(replies.values()).count(value), len(replies)

    def _follow(self, move: str) -> None:
        if move in self.lines:
            return
        line, meadow = [move], after_move(self._meadow, move)
        while meadow.mover is not None:
            line.append(self._best_move(meadow, int(self._solved.values[move])))
            meadow = after_move(meadow, line[-1])
        for way in self._mirrors:
            self.lines.setdefault(way[move], [way[one] for one in line])

    def _best_move(self, meadow: Meadow, value: int) -> str:
        moves = likeliest_first(meadow)
        if known := self._look_up(meadow):
            return next(move for move in moves if known[move] == value)
        found = self._search.first_keeping(meadow, moves, value, self._nodes_left(), self._should_stop)
        if found is None:
            raise _HaltedError
        return found

    def _look_up(self, meadow: Meadow) -> dict[str, int] | None:
        return book.look_up(meadow) if self._use_book else None

    def _nodes_left(self) -> int:
        if self._should_stop() or self._search.nodes >= self._nodes:
            raise _HaltedError
        return self._nodes - self._search.nodes


def likeliest_first(meadow: Meadow) -> list[str]:
    """The legal moves in a cheap, plausible order: first the gusts that seed least, or the
    plantings on empty squares.
    """
    if meadow.mover == WIND:
        spared = static_values(meadow)
        return sorted(spared, key=spared.__getitem__, reverse=True)
    growths = dict(zip(square_names(meadow.size), meadow.squares, strict=True))
    return sorted(legal_moves(meadow), key=lambda square: growths[square] != EMPTY)
