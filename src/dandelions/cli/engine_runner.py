"""Running an engine in a background thread, with a progress bar.

Compiled code cannot be interrupted, so the main thread only waits, and stays free to catch Ctrl-C.
"""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event, Thread
from typing import Any, NoReturn, TypeVar

from ..core.game import Game
from ..language import Text, msg
from ..study.engines import engine_of
from . import INTERRUPTED, output

T = TypeVar("T")

_LOADING_SECONDS = 2.5
_POLL_SECONDS = 0.25
_GETTING_READY = msg("Getting ready")
_COMPILING = msg("Getting the computer ready. The first time, its engine has to be compiled, which can take a minute.")


class EngineRunner:
    """Runs a game's engine in the background, for a whole session."""

    def __init__(self, game: Game[Any]) -> None:
        self.stop = Event()
        self._game = game
        self._warming: Future[None] | None = None
        self._thinking: Future[Any] | None = None

    @property
    def is_busy(self) -> bool:
        return any(job and not job.done() for job in (self._warming, self._thinking))

    def warm_up(self) -> Future[None]:
        """Start loading the engine, unless that has begun."""
        self._warming = self._warming or _started(lambda: engine_of(self._game).warm_up())
        return self._warming

    def think(self, work: Callable[[], T]) -> T:
        """Do the work, with a progress bar.

        If the engine is already loading in the background, the work starts at once, and waits only for the kernels that
        it calls. An easy level or a hint from the opening book calls none.
        """
        if not self._warming:
            self.result_of(self.warm_up(), _GETTING_READY)
        self._thinking = job = _started(work)
        return self.result_of(job, msg("Thinking"))

    def result_of(self, job: Future[T], doing: Text, reports: Sequence[tuple[int, int]] = ()) -> T:
        """Wait for a job, with a progress bar that follows the last of `reports`.

        The engine is loaded only if the job does not finish at once, so an answer from an opening book stays quick. If
        the loading goes on for long, the engine is being compiled, and the player is told so.
        """
        overdue = time.monotonic() + _LOADING_SECONDS
        with output.progress_bar(doing) as progress:
            while _is_running(job):
                if not self.warm_up().done() and time.monotonic() > overdue:
                    break
                if reports:
                    progress(*reports[-1])
            else:
                return job.result()
        output.message(_COMPILING)
        with output.progress_bar(_GETTING_READY):
            while _is_running(job) and not self.warm_up().done():
                pass
        return self.result_of(job, doing, reports)


def warm_up(game: Game[Any]) -> None:
    """Load the engine and wait for it. Ctrl-C exits at once, so this is only for commands with nothing to save."""
    engine = EngineRunner(game)
    try:
        engine.result_of(engine.warm_up(), _GETTING_READY)
    except KeyboardInterrupt:
        exit_now(INTERRUPTED)


def run_with_progress(game: Game[Any], doing: Text, work: Callable[..., T]) -> T:
    """Call `work(stop=, progress=)` in a thread, and return its result."""
    engine = EngineRunner(game)
    reports: deque[tuple[int, int]] = deque(maxlen=1)
    with ThreadPoolExecutor(1) as pool:
        try:
            job = pool.submit(work, stop=engine.stop, progress=lambda done, total: reports.append((done, total)))
            return engine.result_of(job, doing, reports)
        except KeyboardInterrupt:
            if engine.is_busy:
                exit_now(INTERRUPTED)
            raise
        finally:
            engine.stop.set()


def exit_now(status: int) -> NoReturn:
    """Exit at once, where a normal exit would wait for a thread that is inside LLVM.

    Numba's process exits by itself when this one has gone.
    """
    sys.stdout.flush()
    os._exit(status)


def _started(work: Callable[[], T]) -> Future[T]:
    job: Future[T] = Future()

    def run() -> None:
        try:
            job.set_result(work())
        except BaseException as error:
            job.set_exception(error)

    Thread(target=run, name="thinking", daemon=True).start()
    return job


def _is_running(job: Future[Any]) -> bool:
    """Wait a moment for a job. On Windows, a wait with no timeout could not be interrupted."""
    return not wait([job], _POLL_SECONDS).done
