"""Compiling the engines ahead of their first use.

Worker processes import this module to run `warm_up`, so it must not import Starlette, which is slow to load.
"""

import logging
import time
from contextlib import closing
from typing import Any

from ... import catalog
from ...core.game import Game
from ...service import analysis
from ...study.engines import engine_of
from .pool import Worker

log = logging.getLogger(__name__)


async def prepare(worker: Worker, game: Game[Any]) -> None:
    """Have a worker compile or load a game's engine. A failure is only logged, since people can play without it."""
    try:
        await worker.run(warm_up, game)
    except Exception:
        log.exception("Could not prepare the engine for %s. Its first turn will try again.", game.name)


async def compile_engines() -> None:
    """Compile every engine for this machine's CPU, unless the cache on disk already has it.

    The work is done in a worker process, so that the server does not keep the compiler in memory.
    """
    log.info("Compiling the engines for this CPU. That takes a minute or two at the first start.")
    began = time.monotonic()
    with closing(Worker(niceness=0)) as worker:
        for game in catalog.GAMES.values():
            await prepare(worker, game)
    log.info("Compiling the engines took %.0f seconds.", time.monotonic() - began)


def warm_up(game: Game[Any]) -> None:
    engine_of(game).warm_up()


def warm_up_hints(game: str, effort: float) -> None:
    """Load all that a hint needs. One hint would not be enough, since an opening's may come from a book."""
    match = catalog.new(game)
    warm_up(match.game)
    analysis.hint(match.record(), effort)
