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


def awaited(game: Game[Any], doing: str, work: Callable[[Event, Progress], T]) -> T:
    """The result of `work(stop, progress)`, with a progress bar, and a notice if the engine has to be compiled."""
    thinker, stop = Thinker(game), Event()
    try:
        thinker.think(lambda: None)
    except KeyboardInterrupt:
        # Nothing can stop a compilation, and shutting Python down around one may crash.
        sys.stdout.flush()
        os._exit(_INTERRUPTED)
    with output.progress_bar(doing) as progress, ThreadPoolExecutor(1) as pool:
        job = pool.submit(work, stop, progress)
        try:
            # On Windows, a wait with no timeout cannot be interrupted.
            while wait([job], 0.3).not_done:
                pass
        finally:
            stop.set()
        return job.result()
