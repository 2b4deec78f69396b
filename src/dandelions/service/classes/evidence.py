"""What a report or a discussion rests on: the pupils' tallies, and a count of the games that are still unread.

Gathering it never waits for a review.
"""

from contextlib import suppress
from typing import NamedTuple

from ...classes.school_class import Pupil, SchoolClass
from .classes import Classes
from .ports import Overtaken
from .reviews import unread_games
from .tallies import Tallies, Tally


class Evidence(NamedTuple):
    school_class: SchoolClass
    tallies: Tallies
    parts: dict[str, Tally]
    """Each pupil's tally, with only the parts that count."""
    unread: int


class Scope(NamedTuple):
    """One round or one homework. With neither, it is all that the class has done."""

    round: int | None = None
    homework: str | None = None

    def has_round(self, number: int) -> bool:
        return self.homework is None and self.round in (None, number)

    def has_homework(self, key: str) -> bool:
        return self.round is None and self.homework in (None, key)


async def evidence_of(classes: Classes, school_class: SchoolClass, scope: Scope, only: Pupil | None = None) -> Evidence:
    """The evidence about every pupil, or about `only` one."""
    school_class, _ = await classes.with_results(school_class, only)
    boards = [(round, board) for round, board in school_class.boards() if scope.has_round(round.number)]
    keys = {id for _, board in boards for id in board.games}
    parts = {}
    with suppress(Overtaken):  # Tallies that were not stored are made again by the next report.
        async with classes.store.batch(school_class.id):
            found = await Tallies.of(classes, school_class.id, only.id if only else None)
            keys |= set(filter(scope.has_homework, found.homework_stamps))
            for pupil in [only] if only else school_class.pupils:
                tally = await found.current(pupil.id)
                parts[pupil.id] = {key: part for key, part in tally.items() if key in keys and part.counted}
    unread, _ = await unread_games(classes, boards, parts)
    return Evidence(school_class, found, parts, unread)
