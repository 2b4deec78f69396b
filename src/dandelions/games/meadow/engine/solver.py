"""Running the kernel over a position's moves, on one thread or several."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from threading import Lock

from ....core.engine import Progress
from ...field.geometry import EMPTY, WINDS
from ...slices import ShouldStop, never, run_workers, usable_threads
from ..rules import WIND, Meadow
from .layout import HALTED, SQUARES
from .turns import best_for_mover, twins
from .workspace import Position, TranspositionTable, Workspace, borrowed_table, position_of

EXACT = SQUARES
"""The width at which no move is left out."""
UNLIMITED = 1 << 62


class Search:
    """A search for the values of a meadow's moves. It tries the `width` likeliest plantings in each later position.

    It can be halted and run again, and keeps what it has found.

    Given `priorities`, it takes the moves from the highest priority down, and only the best moves get true values. Any
    other move may be overrated, but always stays worse than the best.
    """

    def __init__(
        self,
        meadow: Meadow,
        table: TranspositionTable,
        width: int = EXACT,
        priorities: Mapping[str, float] | None = None,
    ) -> None:
        self._meadow, self._table, self._width, self._best_only = meadow, table, width, priorities is not None
        self._position = position_of(meadow)
        self._twins = twins(meadow)
        self._moves = list(dict.fromkeys(self._twins.values()))
        if priorities:
            self._moves.sort(key=priorities.__getitem__, reverse=True)
        self._found: dict[str, int] = {}
        self._guess = 0
        self._workspaces: list[Workspace] = []

    @property
    def values(self) -> dict[str, int]:
        """The values of the moves whose search has finished."""
        return {move: self._found[twin] for move, twin in self._twins.items() if twin in self._found}

    @property
    def is_finished(self) -> bool:
        return len(self._found) == len(self._moves)

    @property
    def nodes(self) -> int:
        return sum(workspace.nodes for workspace in self._workspaces)

    def run(self, nodes: int = UNLIMITED, should_stop: ShouldStop = never) -> bool:
        """Search on this thread for at most about `nodes` more nodes. Returns whether every move is finished."""
        self._allow(nodes)
        unfinished = [move for move in self._moves if move not in self._found]
        # One call for all the moves is quicker, but the kernel takes them in their legal order and with one window.
        if unfinished and not self._best_only and len(self._moves) == len(self._twins):
            return self._finish(unfinished, self._own, should_stop)
        return all(self._finish([move], self._own, should_stop) for move in unfinished)

    def run_shared(self, threads: int, nodes: int, should_stop: ShouldStop, progress: Progress | None = None) -> bool:
        """As `run`, with the nodes shared between threads, and with reports of progress."""
        threads = usable_threads(threads)
        forks = [self._own.fork(nodes // threads) for _ in range(threads)]
        self._workspaces += forks
        threads_on: Counter[str] = Counter()
        lock = Lock()

        def work(workspace: Workspace, should_stop: ShouldStop) -> None:
            """Take a move that no thread has, or else help with the least crowded one through the shared table."""
            while unfinished := [move for move in self._moves if move not in self._found]:
                with lock:
                    move = min(unfinished, key=threads_on.__getitem__)
                    workspace.helper = threads_on[move]
                    threads_on[move] += 1
                if not self._finish([move], workspace, should_stop):
                    return

        def report() -> None:
            if progress:
                progress(len(self._found), len(self._moves))

        run_workers([partial(work, fork) for fork in forks], lambda: self.is_finished or should_stop(), report)
        return self.is_finished

    def replies(self, after: Meadow, value: int, nodes: int, should_stop: ShouldStop) -> dict[str, int] | None:
        """Tell the best moves from the rest in `after`, a later meadow whose value is known to be `value`.

        Each best move maps to `value`, and every other move to a value one square worse. Returns None if the search is
        halted.
        """
        self._allow(nodes)
        position, window = position_of(after), _just_short_of(value, after)
        twin_of = twins(after)
        found = {move: self._value(position, move, window, should_stop) for move in dict.fromkeys(twin_of.values())}
        return None if HALTED in found.values() else {move: found[twin] for move, twin in twin_of.items()}

    def first_keeping(
        self, meadow: Meadow, moves: Iterable[str], value: int, nodes: int, should_stop: ShouldStop
    ) -> str | None:
        """The first of the moves, in this meadow or a later one, that gets the mover `value` or better.

        None if there is none, or the search is halted.
        """
        self._allow(nodes)
        position, window = position_of(meadow), _just_short_of(value, meadow)
        for move in moves:
            found = self._value(position, move, window, should_stop)
            if found in (value, HALTED):
                return move if found == value else None
        return None

    @cached_property
    def _own(self) -> Workspace:
        """This thread's workspace. It is made on first use, so that a position found in the book loads no kernel."""
        self._workspaces.append(Workspace.of(self._meadow, self._width, self._table))
        return self._workspaces[-1]

    def _allow(self, nodes: int) -> None:
        self._own.halt_at = self._own.nodes + nodes

    def _finish(self, moves: Sequence[str], workspace: Workspace, should_stop: ShouldStop) -> bool:
        window = (0, SQUARES)
        if self._best_only and self._found:
            best = best_for_mover(self._meadow)(self._found.values())
            window = (best - 1, SQUARES) if self._meadow.mover == WIND else (0, best + 1)
        values = workspace.values_after(self._position, moves, window, self._guess, should_stop)
        if values:
            self._found.update(zip(moves, values, strict=False))
            self._guess = values[-1]
        return len(values) == len(moves)

    def _value(self, position: Position, move: str, window: tuple[int, int], should_stop: ShouldStop) -> int:
        values = self._own.values_after(position, [move], window, self._guess, should_stop)
        return values[0] if values else HALTED


def _just_short_of(value: int, meadow: Meadow) -> tuple[int, int]:
    """The null window that tests only whether a move gets the mover `value`."""
    return (value - 1, value) if meadow.mover == WIND else (value, value + 1)


@cache
def warm_up() -> None:
    """Compile or load the kernel, by running it on a small meadow."""
    with borrowed_table() as table:
        Search(Meadow("flyover", 4, "single", EMPTY * 16, tuple(WINDS)), table, width=1).run()
