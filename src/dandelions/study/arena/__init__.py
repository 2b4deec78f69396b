"""Playing bots against each other, fairly, and saying how sure the result is."""

import os
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event
from typing import TypeAlias

from ... import catalog
from ...core.dice import printable_seed
from ...core.engine import Progress
from ...core.errors import OptionError
from ...core.match import Match
from ...core.options import Between
from ...language import msg
from ..analysis import checked_seconds, checked_threads
from .bots import Bot, BotError, entrants
from .grading import grader
from .playing import Fixture, fixtures, play
from .results import Appearance, Results, standing
from .saving import RecordFolder

__all__ = ["BotError", "Results", "arena"]

DEFAULT_GAMES = 100
GRADING_SECONDS = 1.0
_GAMES = Between("games", "", DEFAULT_GAMES, 1, 1_000_000)

_Outcome: TypeAlias = tuple[Match, list[Appearance]]


def arena(
    game: str,
    bots: Sequence[str | int | Bot],
    *,
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    grade: bool = False,
    seconds: float = GRADING_SECONDS,
    threads: int = 1,
    save: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
    **options: str | int,
) -> Results:
    """Play bots against each other with rotated seats, under the game's `options`.

    A bot is a level, as for `choose`, a baseline such as `"greedy"`, a `function(match) -> move`, or such a function's
    name as `"module:function"`. With fewer bots than seats, the last fills the rest. With more, every line-up
    plays. Each line-up plays `games` games, rounded up so that everybody has every seat equally often.

    `grade=True` also measures each bot's loss a move against perfect play, wherever the engine can solve the
    position in the nodes that usually take `seconds`. The other moves get a separate figure, from estimates.

    `threads` plays that many games at once, with the same results, so your bots must then be safe to call from several
    threads. A bot's exception or illegal move raises `BotError`. `save` names a folder, to which each game's record is
    written as it ends.
    """
    opening = Match(catalog.find(game), options)
    if isinstance(bots, str) or not isinstance(bots, Sequence) or not bots:
        raise OptionError(msg('bots must be a list of at least one, like ["master", "random"]'), "bots")
    games, threads, seconds = int(_GAMES.checked(games)), checked_threads(threads), checked_seconds(seconds)
    seed = printable_seed(seed)
    field, stop = entrants(opening.game, bots), Event()
    marks_of = grader(opening, seconds, stop)

    def outcome(fixture: Fixture) -> _Outcome:
        match = play(opening, fixture, stop)
        marks = marks_of(match) if grade else []
        names, scores = [entrant.name for entrant in fixture.seats], match.scores
        return match, [
            Appearance(fixture.set, names, seat, payoff, scores, [mark for mark in marks if mark.seat == seat])
            for seat, payoff in enumerate(match.payoffs)
        ]

    schedule = list(fixtures(field, len(opening.roles), games, seed))
    folder = None if save is None else RecordFolder(save, opening.game.name, len(schedule), seed)
    everybody: list[Appearance] = []
    with closing(_in_order(outcome, schedule, threads, stop)) as played:
        for done, (match, seats) in enumerate(played, 1):
            everybody += seats
            if folder:
                folder.save(done, match)
            if progress:
                progress(done, len(schedule))
    standings = [standing(entrant.name, opening, everybody, grade) for entrant in field]
    return Results(opening.game.name, opening.options, seed, len(schedule), standings)


def _in_order(
    work: Callable[[Fixture], _Outcome], schedule: Sequence[Fixture], threads: int, stop: Event
) -> Generator[_Outcome, None, None]:
    if threads == 1:
        yield from map(work, schedule)
        return
    pool = ThreadPoolExecutor(threads)
    try:
        yield from pool.map(work, schedule)
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
