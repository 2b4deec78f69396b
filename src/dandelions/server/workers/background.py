"""Work that no request waits for: reviewing classes' games as they end, and keeping their reports up to date."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator
from functools import partial
from importlib import import_module

from ...service.classes import reviews, tallies
from ...service.context import Context, Work
from ...service.ports import Runner
from ...service.requests import Queue
from ...tables.refusals import NotFound, Unavailable
from ...tables.table import Table
from ..live.registry import Registry
from ..storage.class_store import ClassStore

log = logging.getLogger(__name__)

_STRETCH_SECONDS = 0.004
_BACKGROUND_REST_SECONDS = 0.012


class Pacer:
    """Breaks long work on the event loop into short stretches, with a rest after each.

    Merely yielding would not be enough, because the threads that commit moves also need the GIL. Pacers that share a
    `turn` rest one after another, so that many long requests at once hold up a move no more than one does.
    """

    def __init__(self, rest_seconds: float, turn: asyncio.Lock) -> None:
        self._rest_seconds, self._turn, self._began = rest_seconds, turn, time.perf_counter()

    async def rest_if_due(self) -> bool:
        if time.perf_counter() - self._began < _STRETCH_SECONDS:
            return False
        async with self._turn:
            await asyncio.sleep(self._rest_seconds)
        self._began = time.perf_counter()
        return True


class _BackgroundContext(Context):
    is_server = True

    def __init__(self, registry: Registry, classes: ClassStore, run: Runner, turn: asyncio.Lock) -> None:
        super().__init__(registry, classes)
        self._run, self._pacer = run, Pacer(_BACKGROUND_REST_SECONDS, turn)

    def runner(self, queue: Queue) -> Runner:
        return self._run

    async def give_way(self) -> None:
        await self._pacer.rest_if_due()


class Background:
    """The server's background jobs. `run` is where their searches go."""

    def __init__(self, registry: Registry, classes: ClassStore, run: Runner) -> None:
        self._classes = classes
        self._new_context = partial(_BackgroundContext, registry, classes, run, asyncio.Lock())
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._due: dict[str, Work] = {}
        registry.on_class_game_over = self._review
        self.start("stored classes", self._catch_up_with_all)

    def start(self, key: str, work: Work) -> asyncio.Task[None]:
        """Begin a job. If one with this key is going, it runs once more when it ends, however often it was asked."""
        self._due[key] = work
        if key not in self._jobs:
            self._jobs[key] = asyncio.create_task(self._job(key))
        return self._jobs[key]

    async def close(self) -> None:
        """Cancel the jobs and wait for them. They use the database, so this must come before it closes."""
        jobs = list(self._jobs.values())
        for job in jobs:
            job.cancel()
        await asyncio.gather(*jobs, return_exceptions=True)

    async def _job(self, key: str) -> None:
        while key in self._due:
            try:
                async for _ in self._due.pop(key)(self._new_context()):
                    pass
            except NotFound:
                pass  # The class has been deleted.
            except Unavailable as error:
                log.warning("Background work stopped until it is next asked for: %s", error)
            except Exception:
                log.exception("Background work failed.")
        del self._jobs[key]

    def _review(self, table: Table) -> None:
        if table.class_id:
            self.start(table.class_id, partial(reviews.catch_up, id=table.class_id))

    async def _catch_up_with_all(self, context: Context) -> AsyncGenerator[None, None]:
        """Do what an earlier release, or a server that died, has left undone.

        Tallies are quick, so every class gets those before any game is reviewed.
        """
        ids = await self._classes.ids()
        if ids:
            # Pairing needs this, and importing it when the first round begins would hold up every move.
            await asyncio.to_thread(import_module, "networkx")
        for id in ids:
            await self.start(f"{id} tallies", partial(tallies.updating, id=id))
        for id in ids:
            await self.start(id, partial(reviews.catch_up, id=id))
            yield
