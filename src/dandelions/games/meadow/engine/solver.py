"""Running the compiled search over a position's moves, on one thread or several."""

import sys
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from functools import cache
from threading import Event, Lock

from ....core.engine import Progress
from ...compiling import Flag, halting, new_flag
from ..rules import EMPTY, FLOWER, WIND, WINDS, Meadow, square_names
from .bits import SQUARES, packed, place_of, squares_with
from .search import HALTED, value_after
from .symmetry import twins
from .table import Table, borrowed_table
from .turns import legal_moves, wish
from .workspace import Work, new_workspace

EXACT = SQUARES
"""The width at which no move is left out."""
UNLIMITED = sys.maxsize // 2

_NEVER = new_flag()
_REPORT_SECONDS = 0.1


class Search:
    """The values of a meadow's moves, found by trying the `width` likeliest plantings in each later position.

    It can be halted and run again, and keeps what it has found. Given `hopes`, it tries the most hopeful move first
    and seeks only the best: any other may get a kinder value than its own, though never the best.
    """

    def __init__(
        self, meadow: Meadow, table: Table, width: int = EXACT, hopes: Mapping[str, float] | None = None
    ) -> None:
        self._meadow, self._table, self._best_only = meadow, table, hopes is not None
        self._position = _position(meadow)
        self._twins = twins(meadow)
        self._moves = list(dict.fromkeys(self._twins.values()))
        if hopes:
            self._moves.sort(key=hopes.__getitem__, reverse=True)
        self._found: dict[str, int] = {}
        self._guess = 0
        self._space = new_workspace(meadow, width, table.new_epoch())

    @property
    def values(self) -> dict[str, int]:
        """Of the moves that are finished."""
        return {move: self._found[twin] for move, twin in self._twins.items() if twin in self._found}

    @property
    def is_finished(self) -> bool:
        return len(self._found) == len(self._moves)

    @property
    def nodes(self) -> int:
        return int(self._space["nodes"][0])

    def run(self, nodes: int = UNLIMITED, flag: Flag = _NEVER) -> bool:
        """Search on this thread, for about `nodes` more at most. Says whether every move is finished."""
        self._space["most_nodes"] = self.nodes + nodes
        return all(move in self._found or self._finish(move, self._space, flag) for move in self._moves)

    def run_apart(
        self, threads: int, nodes: int, seconds: float | None, stop: Event, progress: Progress | None = None
    ) -> bool:
        """As `run`, on other threads, so that this one can report progress and be interrupted."""
        spaces = [self._space.copy() for _ in range(threads)]
        for space in spaces:
            space["nodes"], space["most_nodes"] = 0, nodes // threads
        workers: Counter[str] = Counter()
        lock = Lock()

        def work(space: Work, flag: Flag) -> None:
            """Take a move that nobody has, or else help with one, sharing what is found through the table."""
            while unfinished := [move for move in self._moves if move not in self._found]:
                with lock:
                    move = min(unfinished, key=workers.__getitem__)
                    space["skew"] = workers[move]
                    workers[move] += 1
                if not self._finish(move, space, flag):
                    return

        with ThreadPoolExecutor(threads, "meadow") as pool, halting(stop, seconds) as flag:
            running = {pool.submit(work, space, flag) for space in spaces}
            while True:
                is_over = self.is_finished or not running
                if progress:
                    progress(len(self._found), len(self._moves))
                if is_over:
                    break
                ended, running = wait(running, _REPORT_SECONDS, FIRST_COMPLETED)
                for worker in ended:
                    worker.result()
        self._space["nodes"] += sum(space["nodes"] for space in spaces)
        return self.is_finished

    def replies(self, after: Meadow, value: int, nodes: int, flag: Flag) -> dict[str, int] | None:
        """The moves of a later meadow whose value is known: that value, or one worse for any that throws some away.

        None if the search is halted.
        """
        window = (value - 1, value) if after.mover == WIND else (value, value + 1)
        self._space["most_nodes"] = self.nodes + nodes
        position = _position(after)
        found = {move: self._value(position, move, window, self._space, flag) for move in legal_moves(after)}
        return None if HALTED in found.values() else found

    def first_planting_worth(self, value: int, flag: Flag) -> str | None:
        """The most hopeful planting that keeps the meadow's known value, or None if the search is halted."""
        self._space["most_nodes"] = UNLIMITED
        found = (
            (move, self._value(self._position, move, (value, value + 1), self._space, flag)) for move in self._moves
        )
        return next((move for move, worth in found if worth == value), None)

    def _finish(self, move: str, space: Work, flag: Flag) -> bool:
        window = (0, SQUARES)
        if self._best_only and self._found:
            best = wish(self._meadow)(self._found.values())
            window = (best - 1, SQUARES) if self._meadow.mover == WIND else (0, best + 1)
        value = self._value(self._position, move, window, space, flag)
        if value != HALTED:
            self._found[move] = self._guess = value
        return value != HALTED

    def _value(
        self, position: tuple[int, int, int, int], move: str, window: tuple[int, int], space: Work, flag: Flag
    ) -> int:
        bit = _bits_of_moves(self._meadow.size)[move]
        return value_after(space, self._table.entries, flag, position, bit, window, self._guess)


@cache
def warm_up() -> None:
    """Compile or load the search, by running it on a small meadow."""
    with borrowed_table() as table:
        Search(Meadow("flyover", 4, "single", EMPTY * 16, tuple(WINDS)), table, width=1).run()


@cache
def _bits_of_moves(size: int) -> dict[str, int]:
    squares = {name: place_of(square, size) for square, name in enumerate(square_names(size))}
    return squares | {wind: bit for bit, wind in enumerate(WINDS)}


def _position(meadow: Meadow) -> tuple[int, int, int, int]:
    winds = packed(_bits_of_moves(meadow.size)[wind] for wind in meadow.winds)
    return squares_with(FLOWER, meadow), squares_with(EMPTY, meadow), winds, meadow.moves_made
