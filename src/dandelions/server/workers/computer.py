"""Playing the computer's turns.

A turn is never claimed or locked. Any server may search for the move, and the database accepts only the first move
for each version of a table. So a turn is played exactly once, even if the server that began it dies.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

from ...core.game import Game
from ...language import msg
from ...service.context import Context
from ...service.ports import TableStore
from ...service.tables import Tables
from ...service.views import View
from ...tables.refusals import NoSuchTable, Unavailable
from ...tables.table import Table
from ..limits import report_limit
from . import compiling
from .pool import Pool

log = logging.getLogger(__name__)

_LEAST_TURN_SECONDS = 0.6
"""The computer waits at least this long before it moves, so that people can follow its moves one by one."""
_SECONDS_AFTER_FAULT = 30
_NICENESS = 2


class Computer:
    """`on_ready` is called when an engine has been prepared."""

    def __init__(self, workers: int, most_turns: int, store: TableStore, on_ready: Callable[[], None]) -> None:
        self._most_turns = most_turns
        self._pool = Pool(workers, _NICENESS)
        self._store, self._on_ready = store, on_ready
        self._turns: dict[str, asyncio.Task[None]] = {}
        self._preparations: dict[str, asyncio.Task[None]] = {}
        # Tables where only computers play share one worker, so that they cannot keep people waiting.
        self._spare_worker = asyncio.Semaphore(1)
        self._unattended: set[str] = set()

    @property
    def turns_due(self) -> int:
        """How many tables are waiting for a move from this server."""
        return len(self._turns)

    def require_room(self, tables: Sequence[Table]) -> None:
        """Refuse new tables with computer players if too many turns are already waiting.

        When the new tables all have people, turns at tables where only computers play are not counted.
        """
        wanting = [table for table in tables if table.has_computer]
        has_people = all(table.has_people for table in wanting)
        busy = len(self._turns) - (len(self._unattended) if has_people else 0)
        if wanting and busy + len(wanting) > self._most_turns:
            report_limit("computer_turns")
            raise Unavailable(msg("The computer is playing at too many tables at once. Try again in a moment."))

    def is_preparing(self, game: Game[Any]) -> bool:
        return game.name in self._preparations and not self._preparations[game.name].done()

    def prepare(self, game: Game[Any]) -> asyncio.Task[None]:
        """Have one worker compile a game's engine, unless that has begun. The other workers load it from the cache."""
        if game.name not in self._preparations:
            task = self._preparations[game.name] = asyncio.create_task(self._prepare(game))
            task.add_done_callback(lambda _: self._on_ready())
        return self._preparations[game.name]

    def notice(self, table: Table) -> None:
        """Prepare the engine if a table will need it for moves or hints, and start the computer's turn if it is due."""
        if not table.match.over and (table.has_computer or table.has_hints):
            self.prepare(table.match.game)
        if table.level_to_move:
            self._note_attendance(table)
            self.take_up(table.id)

    def take_up(self, id: str) -> None:
        if id not in self._turns:
            self._turns[id] = asyncio.create_task(self._play(id))

    def close(self) -> None:
        for task in [*self._turns.values(), *self._preparations.values()]:
            task.cancel()
        self._pool.close()

    def _note_attendance(self, table: Table) -> None:
        (self._unattended.discard if table.has_people else self._unattended.add)(table.id)

    async def _prepare(self, game: Game[Any]) -> None:
        async with self._pool.worker() as worker:
            await compiling.prepare(worker, game)

    async def _play(self, id: str) -> None:
        try:
            table = (await Tables(Context(self._store)).load(id)).table
            while table.level_to_move:
                table = await Tables(Context(self._store)).play_for_computer(table, partial(self._think, table))
                # A person may already have replied. `take_up` ignores the table while this task runs, so look here.
                table = (self._store.cached(id) or View(table)).table
        except (NoSuchTable, Unavailable):
            pass  # If the turn is still due, a sweep will find it.
        except Exception:
            log.exception("The computer could not play its turn, and will try again.")
            await asyncio.sleep(_SECONDS_AFTER_FAULT)
        finally:
            del self._turns[id]
            self._unattended.discard(id)

    async def _think(self, table: Table, function: Callable[..., Any], *args: Any) -> Any:
        loop = asyncio.get_running_loop()
        soonest = loop.time() + _LEAST_TURN_SECONDS
        self._note_attendance(table)
        await self.prepare(table.match.game)
        async with AsyncExitStack() as held:
            if not table.has_people:
                await held.enter_async_context(self._spare_worker)
            worker = await held.enter_async_context(self._pool.worker())
            chosen = await worker.run(function, *args)
        await asyncio.sleep(max(0, soonest - loop.time()))
        return chosen
