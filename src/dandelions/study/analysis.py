"""Asking a game's engine for the value of every move."""

import os
from threading import Event

from ..core.engine import Analysis, Limits, Progress
from ..core.errors import IllegalMoveError, OptionError
from ..core.match import Match
from ..core.text import quoted
from .limits import checked_seconds

DEFAULT_SECONDS = 5.0
MOST_THREADS = 256


def require_choice(match: Match) -> None:
    if match.to_move is None:
        raise IllegalMoveError(f"nobody is to move: {'the game is over' if match.over else 'a roll is due'}")


def analyse(
    match: Match,
    *,
    seconds: float = DEFAULT_SECONDS,
    exact: bool = False,
    book: bool = True,
    threads: int | None = None,
    objective: str | None = None,
    stop: Event | None = None,
    progress: Progress | None = None,
) -> Analysis:
    """The value of every legal move: exact if that takes under `seconds`, and otherwise estimated.

    `exact=True` takes as long as it needs. `threads` defaults to all cores. Setting `stop`, from another
    thread, ends the search with its estimates so far. `progress(done, total)` hears how a long one goes.
    """
    require_choice(match)
    checked_seconds(seconds)
    if threads is not None and not (isinstance(threads, int) and 1 <= threads <= MOST_THREADS):
        raise OptionError(f"threads must be from 1 to {MOST_THREADS}, not {quoted(threads)}", "threads")
    limits = Limits(
        seconds=None if exact else seconds,
        threads=threads or os.cpu_count() or 1,
        book=book,
        objective=objective,
        stop=stop or Event(),
        progress=progress,
    )
    return match.game.engine.analyse(match.state, limits)
