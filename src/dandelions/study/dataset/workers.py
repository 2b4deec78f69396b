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
from threading import Lock, Thread
from typing import Any, Self, TypeAlias

from ...core.errors import DandelionsError
from ...language import msg
from .rows import Labeller, Row

Job: TypeAlias = Callable[..., list[Row]]
"""A top-level function whose first argument is the worker's labeller."""

_JOBS_AHEAD = 8
"""How many jobs may wait for each worker, so that one slow job leaves no other worker idle."""

_PARENT_CHECK_SECONDS = 0.1

_labeller: Labeller
_between_jobs = Lock()
"""A worker holds this lock except while it runs a job."""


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
    _between_jobs.acquire()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_when_closed, args=(lifeline,), daemon=True).start()


def _leave_when_closed(lifeline: Connection) -> None:
    """End this worker, even in the middle of a search, when its parent closes the lifeline or is killed.

    Between jobs the worker may be sending a result, and the pool would wait for ever for the rest of a half-sent one.
    So while its parent lives, the worker leaves only during a job. If no job comes, the pool ends the worker itself.
    """
    try:
        lifeline.recv()
    finally:
        parent = multiprocessing.parent_process()
        while parent and parent.is_alive() and not _between_jobs.acquire(timeout=_PARENT_CHECK_SECONDS):
            pass
        os._exit(0)


def _run(job: Job, *arguments: object) -> list[Row]:
    _between_jobs.release()
    try:
        return job(_labeller, *arguments)
    finally:
        _between_jobs.acquire()
