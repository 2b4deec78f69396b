"""Worker processes that label positions, and that never outlive the process that started them."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any, Self, TypeAlias

from ...core.errors import DandelionsError
from ...language import msg
from .rows import Labeller, Row

Job: TypeAlias = Callable[..., list[Row]]
"""A top-level function whose first argument is the worker's labeller."""

_JOBS_AHEAD = 8
"""How many jobs may wait for each worker, so that one slow job leaves no other worker idle."""

_labeller: Labeller


class Workers:
    """A process for each core, each with its own copy of the labeller. With one core, this process does the work.

    Use it from the main thread, which alone may handle signals.
    """

    def __init__(self, cores: int, labeller: Labeller) -> None:
        self._cores, self._labeller = cores, labeller
        self._pool: ProcessPoolExecutor | None = None
        if cores > 1:
            context = multiprocessing.get_context("spawn")
            theirs, self._lifeline = context.Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(cores, context, _start, (labeller, theirs))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *problem: object) -> None:
        if self._pool:
            self._lifeline.close()
            self._pool.shutdown()

    def map(self, job: Job, arguments: Iterable[tuple[Any, ...]]) -> Iterator[list[Row]]:
        """Yield the job's result for each tuple of arguments, in their order. There may be no end to them."""
        if self._pool is None:
            yield from (job(self._labeller, *given) for given in arguments)
            return
        waiting: deque[Future[list[Row]]] = deque()
        try:
            for given in arguments:
                with _ctrl_c_held_back():
                    waiting.append(self._pool.submit(_run, job, *given))
                if len(waiting) == _JOBS_AHEAD * self._cores:
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)
        except BrokenProcessPool:
            problem = msg("a worker process was stopped, perhaps for lack of memory; try again with fewer --cores")
            raise DandelionsError(problem) from None


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Put off Ctrl-C until this block ends, since a worker that is only half started would print a traceback.

    A worker that starts in the block also inherits the blocked signal, which protects it while it loads.
    """
    caught: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, frame: caught.append(number))
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if hasattr(signal, "pthread_sigmask") else None
    try:
        yield
    finally:
        if mask is not None:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
        if caught:
            signal.raise_signal(signal.SIGINT)


def _start(labeller: Labeller, lifeline: Connection) -> None:
    global _labeller
    _labeller = labeller
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_when_closed, args=(lifeline,), daemon=True).start()


def _leave_when_closed(lifeline: Connection) -> None:
    """End this worker, even in the middle of a search, when its parent closes the lifeline or is killed."""
    try:
        lifeline.recv()
    finally:
        os._exit(0)


def _run(job: Job, *arguments: object) -> list[Row]:
    return job(_labeller, *arguments)
