"""The memory that a search hands to the kernel, and the call itself."""

import math
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ctypes import c_int64, sizeof
from functools import cache, cached_property
from itertools import compress
from typing import TypeAlias

from ...backends import Buffer, Kernels
from ...field.geometry import EMPTY, FLOWER, WINDS, square_names
from ...slices import SLICE_NODES, ShouldStop
from ..rules import DANDELIONS, ORDERS, Meadow
from .layout import BOARDS, EPOCHS, MOVES, PAUSED, TABLE_WORDS, Work, packed, place_of

Position: TypeAlias = tuple[int, int, int, int]
"""The flowers, the empty squares, the unused winds and the number of moves made."""

_KERNELS = Kernels("meadow")
_MOST_SPARE_TABLES = 4
_SEEDS_FLY_OVER = {"blocking": False, "flyover": True}
_FLOWERS_LEFT = {
    planting: tuple(order[made:].count(DANDELIONS) for made in range(MOVES + 1)) for planting, order in ORDERS.items()
}


class TranspositionTable:
    """The table's memory. Each search tags its entries with a new epoch, so the table never needs clearing."""

    def __init__(self) -> None:
        self.epoch = 0

    @cached_property
    def buffer(self) -> Buffer:
        return _KERNELS.allocate(TABLE_WORDS * sizeof(c_int64))

    def new_epoch(self) -> int:
        self.epoch += 1
        return self.epoch


_spare_tables: list[TranspositionTable] = []


@contextmanager
def borrowed_table() -> Iterator[TranspositionTable]:
    """Lend a table that no other search is using. A few are pooled, since a new one costs more than a small search."""
    try:
        table = _spare_tables.pop()
    except IndexError:
        table = TranspositionTable()
    yield table
    if len(_spare_tables) < _MOST_SPARE_TABLES and table.epoch < EPOCHS // 2:
        _spare_tables.append(table)


class Workspace:
    """One thread's part of a search."""

    def __init__(self, work: Work, table: Buffer) -> None:
        self._buffer, self._table, self._size = _KERNELS.buffer_of(bytes(work)), table, work.size
        self.nodes = self.halt_at = self.helper = self._pause_at = 0

    @classmethod
    def of(cls, meadow: Meadow, width: int, table: TranspositionTable) -> "Workspace":
        work = Work(
            size=meadow.size,
            board=BOARDS[meadow.size],
            open=open_squares(meadow),
            flowers_left=_FLOWERS_LEFT[meadow.planting],
            plantings=width,
            gusts=math.ceil(width * 3 / 8),  # At this ratio, a narrow search favours neither side.
            epoch=table.new_epoch(),
        )
        return cls(work, table.buffer)

    def fork(self, nodes: int) -> "Workspace":
        """A copy for another thread, which shares the table and may visit `nodes` nodes."""
        work = Work.from_buffer_copy(self._buffer.read(sizeof(Work)))
        work.nodes = 0
        fork = Workspace(work, self._table)
        fork.halt_at = nodes
        return fork

    def values_after(
        self, position: Position, moves: Sequence[str], window: tuple[int, int], guess: int, should_stop: ShouldStop
    ) -> list[int]:
        """The values of the moves, which must be in their legal order. A halted search returns only the first ones.

        A value outside the window is returned as the window's nearer end.
        """
        chosen = packed(map(_bits_of_moves(self._size).__getitem__, moves))
        question, is_resumed = (self._buffer, self._table, *position, chosen, *window, guess), False
        while True:
            status = _KERNELS.call("values_after", *question, self.helper, self.halt_at, self._pause_at, is_resumed)
            self.nodes, answered, *answers = array("q", self._buffer.read(Work.answers.offset + 8 * len(moves)))
            if status != PAUSED or should_stop():
                return answers[:answered]
            self._pause_at, is_resumed = self.nodes + SLICE_NODES, True


def open_squares(meadow: Meadow) -> int:
    """The squares that seeds cross even when they are not empty."""
    return BOARDS[meadow.size] if _SEEDS_FLY_OVER[meadow.rules] else 0


def position_of(meadow: Meadow) -> Position:
    winds = packed(_bits_of_moves(meadow.size)[wind] for wind in meadow.winds)
    return _squares_with(FLOWER, meadow), _squares_with(EMPTY, meadow), winds, meadow.moves_made


def _squares_with(growth: str, meadow: Meadow) -> int:
    return sum(compress(_lone_squares(meadow.size), map(growth.__eq__, meadow.squares)))


@cache
def _lone_squares(size: int) -> list[int]:
    """For each square, the set that holds only it."""
    return [packed([place_of(square, size)]) for square in range(size * size)]


@cache
def _bits_of_moves(size: int) -> dict[str, int]:
    squares = {name: place_of(square, size) for square, name in enumerate(square_names(size))}
    return squares | {wind: bit for bit, wind in enumerate(WINDS)}
