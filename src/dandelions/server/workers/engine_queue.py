"""The queues for engine work that requests ask for: hints, homework, reviews, analysis and puzzles.

Each queue has its own processes, with their own niceness, so the operating system lets a hint or a pupil's answer go
ahead of a running review. All of them have a lower priority than the server itself and the computer's turns.
"""

import asyncio
import hashlib
import pickle
import time
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache
from starlette.requests import Request

from ...core.errors import DandelionsError
from ...language import msg
from ...service.requests import Queue
from ...tables.refusals import Refusal, Unavailable
from ..limits import ConcurrencyLimit, address_of
from ..settings import Limits
from . import compiling
from .pool import Pool, Worker, pickled

T = TypeVar("T")
_URGENT_NICENESS, _HOMEWORK_NICENESS, _ORDINARY_NICENESS, _IDLE_NICENESS = 4, 6, 14, 19
_REFUSAL_SECONDS = 0.4
"""A refusal is delayed by this much. Otherwise clients that retry at once would keep the event loop busy."""
_FULL_SEARCHES = 2
"""A queue aims to answer everyone within the time that this many searches take at full effort."""
_LEAST_URGENT_EFFORT, _LEAST_ORDINARY_EFFORT = 0.02, 0.1
_CACHE_BYTES = 16_000_000
NOBODY_WAITING = msg("Nobody is waiting for this answer any more.")


class Search(NamedTuple):
    """A kind of search. `function(question, effort)` must be pure, and take about `seconds` at an effort of 1."""

    function: Callable[[Any, float], Any]
    seconds: float
    queue: Queue = "ordinary"
    may_hurry: bool = True


class _Answer(NamedTuple):
    pickled: bytes
    effort: float


class Lane:
    """The workers for one priority, and its queue of jobs, which is first come, first served."""

    def __init__(self, workers: int, niceness: int, least_effort: float, limits: Limits) -> None:
        self.pool = Pool(workers, niceness)
        self._limit = ConcurrencyLimit(
            "studies", msg("questions for the computer"), limits.studies, limits.studies_per_address
        )
        self._workers, self._least_effort = workers, least_effort
        self.jobs = 0

    def effort(self, jobs: int, waited: float = 0) -> float:
        """The fraction of its usual time that a search may take, when `jobs` searches are waiting or running.

        `waited` is how long this search has already waited, as a multiple of its usual time.
        """
        return min(max((_FULL_SEARCHES - waited) * self._workers / jobs, self._least_effort), 1)

    async def run(self, request: Request, function: Callable[..., T], /, *args: Any) -> T:
        """Call a function in a worker, without caching its answer."""
        async with self.admitted(request), self.turn([request]) as worker:
            return await worker.run(function, *args)

    @asynccontextmanager
    async def admitted(self, request: Request) -> AsyncIterator[None]:
        """Count the request against the lane's limits while the block runs. A full lane refuses with 429 or 503."""
        try:
            with self._limit.taken(address_of(request)):
                yield
        except Refusal:
            await asyncio.sleep(_REFUSAL_SECONDS)
            raise

    @asynccontextmanager
    async def turn(self, askers: list[Request]) -> AsyncIterator[Worker]:
        """Wait for a free worker and yield it. Raises `Unavailable` if every asker has disconnected by then."""
        self.jobs += 1
        try:
            async with self.pool.worker() as worker:
                for request in askers:
                    if not await request.is_disconnected():
                        break
                else:
                    raise Unavailable(NOBODY_WAITING)
                yield worker
        finally:
            self.jobs -= 1


class EngineQueue:
    """The server's engine work. Functions must be picklable, and what they raise is raised here."""

    def __init__(self, limits: Limits) -> None:
        urgent = Lane(2 * limits.study_workers, _URGENT_NICENESS, _LEAST_URGENT_EFFORT, limits)
        self.lanes: dict[Queue, Lane] = {
            "brief": urgent,
            "urgent": urgent,
            "homework": Lane(limits.study_workers, _HOMEWORK_NICENESS, _LEAST_ORDINARY_EFFORT, limits),
            "ordinary": Lane(limits.study_workers, _ORDINARY_NICENESS, _LEAST_ORDINARY_EFFORT, limits),
            "idle": Lane(1, _IDLE_NICENESS, _LEAST_ORDINARY_EFFORT, limits),
        }
        self._answers: LRUCache[bytes, _Answer] = LRUCache(_CACHE_BYTES, lambda answer: len(answer.pickled))
        self._under_way: dict[bytes, tuple[asyncio.Task[_Answer], list[Request]]] = {}
        self._preparations: dict[str, asyncio.Task[None]] = {}

    def prepare_hints(self, game: str) -> asyncio.Task[None]:
        """Start all the workers for hints and load a game's engine in each, before a whole class asks at once."""
        if game not in self._preparations:
            self._preparations[game] = asyncio.create_task(self._prepare_hints(game))
        return self._preparations[game]

    async def search(self, request: Request, search: Search, question: Hashable) -> Any:
        """The answer to a search. Equal questions share one search, and its answer is cached.

        A cached answer is searched again if the lane can now afford more than twice the effort that it was given.
        """
        lane, key = self.lanes[search.queue], hashlib.sha256(ascii((search, question)).encode()).digest()
        answer = self._answers.get(key)
        if answer is None or answer.effort < lane.effort(lane.jobs + 1) / 2:
            async with lane.admitted(request):
                if key not in self._under_way:
                    self._under_way[key] = asyncio.create_task(self._answer(key, search, question)), []
                task, askers = self._under_way[key]
                askers.append(request)
                answer = await asyncio.shield(task)
        return pickle.loads(answer.pickled)

    async def in_background(self, function: Callable[..., T], /, *args: Any) -> T:
        """A `Runner` for work that no request waits for. It has no limit, and gives way to everything else."""
        async with self.lanes["idle"].pool.worker() as worker:
            return await worker.run(function, *args)

    def close(self) -> None:
        """Stop the workers. Every job that is running or waiting raises `Unavailable`."""
        for lane in set(self.lanes.values()):
            lane.pool.close()

    async def _prepare_hints(self, game: str) -> None:
        # A failure is ignored here, because the first request for a hint will meet it again and report it.
        with suppress(Refusal, DandelionsError):
            await self.lanes["urgent"].pool.run_in_each(compiling.warm_up_hints, game, _LEAST_URGENT_EFFORT)

    async def _answer(self, key: bytes, search: Search, question: Hashable) -> _Answer:
        lane, asked = self.lanes[search.queue], time.monotonic()
        try:
            async with lane.turn(self._under_way[key][1]) as worker:
                waited = (time.monotonic() - asked) / search.seconds
                effort = lane.effort(lane.jobs, waited) if search.may_hurry else 1.0
                answer = _Answer(await worker.run(pickled, search.function, question, effort), effort)
            self._answers[key] = answer
            return answer
        finally:
            del self._under_way[key]
