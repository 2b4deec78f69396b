"""Waiting for an engine in a command that only reports, where Ctrl-C simply ends the run."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import Any, TypeVar

from ..core.engine import Progress
from ..core.game import Game
from . import output
from .playing.thinking import Thinker

T = TypeVar("T")

_INTERRUPTED = 130


def warm_up(game: Game[Any]) -> None:
    """Load the engine, with a notice if it has to be compiled."""
    try:
        Thinker(game).think(lambda: None)
    except KeyboardInterrupt:
        # Nothing can stop a compilation, and shutting Python down around one may crash.
        sys.stdout.flush()
        os._exit(_INTERRUPTED)


def awaited(game: Game[Any], doing: str, work: Callable[[Event, Progress], T]) -> T:
    """The result of `work(stop, progress)`, shown with a progress bar."""
    warm_up(game)
    stop = Event()
    with output.progress_bar(doing) as progress, ThreadPoolExecutor(1) as pool:
        try:
            job = pool.submit(work, stop, progress)
            # On Windows, a wait with no timeout cannot be interrupted.
            while wait([job], 0.3).not_done:
                pass
        finally:
            stop.set()
        return job.result()
