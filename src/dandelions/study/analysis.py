"""Asking a game's engine for the value of every move."""

import math
from threading import Event

from ..core.engine import Analysis, Limits, Progress, Reach, usable_cores
from ..core.errors import DandelionsError, IllegalMoveError, OptionError
from ..core.match import Match
from ..core.options import Between
from ..core.text import quoted
from ..language import msg
from .engines import engine_of

DEFAULT_SECONDS = 5.0
_THREADS = Between("threads", "", 1, 1, 256)
_LINES = Between("lines", "", 1, 0, 1000)


def checked_seconds(seconds: object) -> float:
    if not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
        raise OptionError(msg("seconds must be a number above 0, not {typed}", typed=quoted(seconds)), "seconds")
    return seconds


def checked_threads(threads: object) -> int:
    return int(_THREADS.checked(threads))


def require_match(match: object) -> None:
    if not isinstance(match, Match):
        raise DandelionsError(
            msg("a match is needed, not {kind}; dandelions.new or loads makes one", kind=type(match).__name__)
        )


def require_choice(match: Match) -> None:
    require_match(match)
    if match.to_move is None:
        raise IllegalMoveError(
            msg("nobody is to move: the game is over") if match.over else msg("nobody is to move: a roll is due")
        )


def is_out_of_reach(match: Match) -> bool:
    """Whether exact values may not come in any useful time."""
    engine = engine_of(match.game)
    return isinstance(engine, Reach) and engine.is_out_of_reach(match.state)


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
    lines: int = 1,
) -> Analysis:
    """The value of every legal move: exact if that takes under `seconds`, and otherwise estimated.

    `exact=True` takes as long as it needs. `threads` defaults to all cores. Setting `stop`, from another
    thread, ends the search with its estimates so far. `progress(done, total)` hears how a long one goes.
    At least the best `lines` moves get a line, time allowing. `lines=0` saves the time that lines and replies take.
    """
    require_choice(match)
    checked_seconds(seconds)
    limits = Limits(
        seconds=None if exact else seconds,
        threads=usable_cores() if threads is None else checked_threads(threads),
        book=book,
        objective=objective,
        stop=stop or Event(),
        progress=progress,
        lines=int(_LINES.checked(lines)),
    )
    return engine_of(match.game).analyse(match.state, limits)
