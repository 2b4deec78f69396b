"""Engine work, on a thread of its own: compiled code cannot hear Ctrl-C, but the waiting main thread can."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Event, Thread
from typing import Any, TypeVar

from ...core.game import Game
from .. import output

T = TypeVar("T")

_LOADING_SECONDS = 2.5
_BLINK_SECONDS = 0.3
_COMPILING = "Getting the computer ready. The first time, its engine has to be compiled, which can take a minute."


class Thinker:
    def __init__(self, game: Game[Any]) -> None:
        self.stop = Event()
        self._game = game
        self._warming: Future[None] | None = None
        self._jobs: list[Future[Any]] = []

    @property
    def is_busy(self) -> bool:
        return not all(job.done() for job in self._jobs)

    def warm_up(self) -> Future[None]:
        """Start loading the engine, unless that has begun."""
        self._warming = self._warming or self._start(lambda: self._game.engine.warm_up())
        return self._warming

    def think(self, work: Callable[[], T]) -> T:
        warming = self.warm_up()
        if wait([warming], _LOADING_SECONDS).not_done:
            output.message(_COMPILING)
        _await(warming, "Getting ready")
        return _await(self._start(work), "Thinking")

    def _start(self, work: Callable[[], T]) -> Future[T]:
        job: Future[T] = Future()

        def run() -> None:
            try:
                job.set_result(work())
            except BaseException as error:
                job.set_exception(error)

        self._jobs.append(job)
        Thread(target=run, name="thinking", daemon=True).start()
        return job


def _await(job: Future[T], doing: str) -> T:
    if wait([job], _BLINK_SECONDS).not_done:
        with output.progress_bar(doing):
            # On Windows, a wait with no timeout cannot be interrupted.
            while wait([job], _BLINK_SECONDS).not_done:
                pass
    return job.result()
