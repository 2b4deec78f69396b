"""Waiting for an engine in a command that only reports, where Ctrl-C simply ends the run."""

import os
import sys
from collections import deque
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
_BLINK_SECONDS = 0.2


def warm_up(game: Game[Any]) -> None:
    """Load the engine, with a notice if it has to be compiled."""
    try:
        Thinker(game).think(lambda: None)
    except KeyboardInterrupt:
        # Nothing can stop a compilation, and shutting Python down around one may crash.
        sys.stdout.flush()
        os._exit(_INTERRUPTED)


def awaited(game: Game[Any], doing: str, work: Callable[[Event, Progress], T]) -> T:
    """The result of `work(stop, progress)`. An answer that comes at once, as from a book, loads no search."""
    stop, reports = Event(), deque([(0, 0)], maxlen=1)
    with ThreadPoolExecutor(1) as pool:
        try:
            job = pool.submit(work, stop, lambda done, total: reports.append((done, total)))
            if wait([job], _BLINK_SECONDS).not_done:
                warm_up(game)
                with output.progress_bar(doing) as progress:
                    while wait([job], _BLINK_SECONDS).not_done:
                        if reports[-1][1]:
                            progress(*reports[-1])
        finally:
            stop.set()
    return job.result()
