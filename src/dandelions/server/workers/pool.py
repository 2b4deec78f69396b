"""A pool of worker processes. Searches take whole cores, so they do not run in the server.

Unlike ProcessPoolExecutor, it loses only one job with a dead worker, can end a job that overruns, and leaves no
worker behind when the server is killed.
"""

import asyncio
import logging
import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

from ...language import msg
from ...tables.refusals import Unavailable

T = TypeVar("T")
log = logging.getLogger(__name__)

_LONGEST_JOB_SECONDS = 600.0
"""A job that takes longer is stopped. This is enough for a first compilation on a slow, busy machine."""
_DYING_SECONDS = 5
"""How long to wait for a dead worker's exit status, which is known only a moment after its pipe closes."""
_STOPPED = msg("The computer stopped before it had an answer. Please try again.")


class Worker:
    """One process, started by its first job and again after it dies."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: multiprocessing.process.BaseProcess | None = None
        self._thread = ThreadPoolExecutor(1, "worker")
        self._closed = False

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        """Call a top-level function in the process. Its result is returned here, and its exception is raised here."""
        if self._closed:
            raise Unavailable(_STOPPED)
        succeeded, outcome = await asyncio.wrap_future(self._thread.submit(self._ask, function, args))
        if not succeeded:
            raise outcome
        return cast(T, outcome)

    def close(self) -> None:
        """Kill the process. The running job, and any later one, raises `Unavailable`."""
        self._closed = True
        self._thread.shutdown(wait=False)
        self._kill()

    def _ask(self, function: Callable[..., Any], args: tuple[Any, ...]) -> tuple[bool, Any]:
        try:
            if self._process is None or not self._process.is_alive():
                self._log_death()
                self._start()
            self._pipe.send((function, args))
            if not self._closed and self._pipe.poll(_LONGEST_JOB_SECONDS):
                return cast(tuple[bool, Any], self._pipe.recv())
            if not self._closed:
                log.warning("A worker process took over %d seconds for one job, and was stopped.", _LONGEST_JOB_SECONDS)
        except (OSError, EOFError) as error:
            if self._process is None and not self._closed:
                log.warning("A worker process could not be started: %s", error)
            self._log_death()
        self._kill()
        return False, Unavailable(_STOPPED)

    def _log_death(self) -> None:
        process = self._process
        if process is None or self._closed:
            return
        process.join(_DYING_SECONDS)
        status = process.exitcode
        if status is not None and status < 0:
            log.warning("A worker process was killed by signal %d (%s).", -status, signal.strsignal(-status))
        else:
            # Windows has no signals, and gives a crash's cause as the status.
            log.warning("A worker process stopped with status %s.", status)
        self._kill()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_work, args=(theirs, self._niceness), daemon=True)
            process.start()
        self._process = process

    def _kill(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()
            process.join()


class Pool:
    """Lends workers in order of asking. The one used last is lent first, so a quiet server starts only one."""

    def __init__(self, size: int, niceness: int) -> None:
        self._workers = [Worker(niceness) for _ in range(size)]
        self._idle = list(self._workers)
        self._free = asyncio.Semaphore(size)

    @asynccontextmanager
    async def worker(self) -> AsyncIterator[Worker]:
        async with self._free:
            worker = self._idle.pop()
            try:
                yield worker
            finally:
                self._idle.append(worker)

    async def run_in_each(self, function: Callable[..., object], *args: Any) -> None:
        """Call a function in every worker. They take turns, so that the others can load what the first compiles."""
        for worker in reversed(self._workers):
            await worker.run(function, *args)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


def pickled(function: Callable[..., Any], *args: Any) -> bytes:
    """Call a function and pickle its result, which a cache can then measure and share without anyone changing it.

    This is here, and not beside the cache, so that a worker can run it without importing Starlette.
    """
    return pickle.dumps(function(*args))


def _work(pipe: Connection, niceness: int) -> None:
    # Ctrl-C reaches the whole process group. Workers ignore it, and the server stops them in good order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()
    try:
        while True:
            function, args = pipe.recv()
            pipe.send(_outcome(function, args))
    except (EOFError, OSError):
        return


def _outcome(function: Callable[..., Any], args: tuple[Any, ...]) -> tuple[bool, Any]:
    try:
        return True, function(*args)
    except Exception as error:
        error.add_note(f"In the worker process:\n{_stack_of(error)}")
        return False, error


def _stack_of(error: Exception) -> str:
    """The frames alone. They go into the log, and the error's message may quote a player's name."""
    return "".join(traceback.format_tb(error.__traceback__))


def _leave_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
