"""Each pupil's tally: what a report needs from their reviews and answers, so that it need not read those again.

A tally has a part for each review and for each homework's answers, and the part records the stamp of the entry that it
came from. Whoever reads a tally first remakes the parts whose stamps no longer match. So a report is right even if a
tally is missing, stale or damaged, and keeping tallies up to date only makes it quick.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...classes.homework import Homework
from ...classes.reports import Count, Made, Source, count_of, worst_losses
from ..context import Context
from . import entries
from .classes import Classes
from .entries import ANSWERS, HOMEWORK, REVIEW, TALLY
from .ports import Entry, Stamp

_KEY = "report"
_FORM = 1
"""Raise this when `Part` or its meaning changes. Every stored tally is then made again."""
_MOST_READ_SINGLY = 4


class Part(NamedTuple):
    """What one review, or one pupil's answers to one homework, adds to a report."""

    stamp: int
    counted: Count | None
    """None if the entry is damaged."""
    closed: Count | None
    """The count without the tasks that the pupil can still answer. None if that is the same as `counted`."""
    worst: Mapping[str, float]
    """The worst loss in each position in which the pupil went wrong."""


Tally = dict[str, Part]
"""The parts by their entries' keys, which are the ids of tables and of homeworks."""


class Tallies:
    """A class's tallies, or only one pupil's, as they stood when `of` was called."""

    def __init__(self, classes: Classes, id: str, stored: Sequence[Entry], stamps: Sequence[Stamp]) -> None:
        self._classes, self._id = classes, id
        self._stored = {entry.pupil: entry for entry in stored}
        self._homeworks: dict[str, Homework | None] = {}
        self.homework_stamps = {key: stamp for kind, key, _, stamp in stamps if kind == HOMEWORK}
        self._stamps: dict[str, dict[str, int]] = defaultdict(dict)
        for kind, key, pupil, stamp in stamps:
            if kind == REVIEW:
                self._stamps[pupil][key] = stamp
            elif kind == ANSWERS and key in self.homework_stamps:
                # Answers are read against their homework, so a change to either makes the part stale.
                self._stamps[pupil][key] = stamp + self.homework_stamps[key]

    @classmethod
    async def of(cls, classes: Classes, id: str, only: str | None = None) -> "Tallies":
        # The tallies are read before the stamps. In the other order, a tally that was stored between the two reads
        # would look stale, and would be remade from the older stamps.
        stored = await classes.store.entries(id, TALLY, _KEY, only)
        return cls(classes, id, stored, await classes.store.stamps(id, only))

    async def moves_in(self, entry: Entry) -> list[tuple[Made, bool]] | None:
        """The moves that count in a review or in answers, each with whether its task is open. None if it is damaged."""
        if entry.kind == REVIEW:
            review = entries.review_in(entry)
            return review and [(Made(entry.pupil, one, Source(review.record)), False) for one in review.decisions]
        if entry.key not in self._homeworks:
            stored = await self._classes.store.entries(self._id, HOMEWORK, entry.key)
            self._homeworks[entry.key] = entries.homework_in(stored[0]) if stored else None
        homework = self._homeworks[entry.key]
        if homework is None or (works := entries.works_in(entry, homework)) is None:
            return None
        return [
            (Made(entry.pupil, decision, Source(exercise=task.exercise, played=played)), work.is_open)
            for task, work in zip(homework.tasks, works, strict=True)
            for played, decision in work.first_tries()
        ]

    async def current(self, pupil: str) -> Tally:
        """The pupil's tally, which is first brought up to date and stored if it was stale."""
        await self._classes.context.give_way()
        stored, stamps = self._stored.get(pupil), self._stamps[pupil]
        before = tally_in(stored) if stored else {}
        tally = {key: part for key, part in before.items() if part.stamp == stamps.get(key)}
        if len(tally) == len(before) == len(stamps):
            return tally
        for entry in await self._entries(pupil, stamps.keys() - tally.keys()):
            await self._classes.context.give_way()
            tally[entry.key] = _part(stamps[entry.key], moves := await self.moves_in(entry))
            if moves is None and entry.kind == REVIEW:
                await self._classes.store.drop(self._id, REVIEW, entry.key, pupil)  # It is then made again.
        # This write may lose a race with another request. That is harmless, since the next reader checks the stamps.
        await self._classes.store.put(self._id, tally_entry(pupil, tally, stored.version if stored else 0))
        # An entry that was deleted while this tally was being made must not live on in it.
        if tally.keys() - {key for _, key, _, _ in await self._classes.store.stamps(self._id, pupil)}:
            await update(self._classes.context, self._id, pupil)
        return tally

    async def _entries(self, pupil: str, keys: set[str]) -> list[Entry]:
        found: list[Entry] = []
        homeworks = keys & self.homework_stamps.keys()
        for kind, of_kind in ((ANSWERS, homeworks), (REVIEW, keys - homeworks)):
            for key in sorted(of_kind) if len(of_kind) <= _MOST_READ_SINGLY else [None]:
                found += await self._classes.store.entries(self._id, kind, key, pupil)
        return [entry for entry in found if entry.key in keys]


async def updating(context: Context, id: str, only: str | None = None) -> AsyncGenerator[None, None]:
    """Bring the tally of every pupil in a class up to date, or only one pupil's. Each pupil is a step."""
    classes = Classes(context)
    pupils = [only] if only else [pupil.id for pupil in (await classes.load(id)).pupils]
    found = await Tallies.of(classes, id, only)
    for pupil in pupils:
        await found.current(pupil)
        yield


async def update(context: Context, id: str, only: str | None = None) -> None:
    """All the steps of `updating`."""
    async for _ in updating(context, id, only):
        pass


def losses_in(tally: Tally) -> Iterator[tuple[str, float]]:
    return (loss for part in tally.values() for loss in part.worst.items())


def _part(stamp: int, moves: Sequence[tuple[Made, bool]] | None) -> Part:
    if moves is None:
        return Part(stamp, None, None, {})
    decisions = [made.decision for made, _ in moves]
    closed = [made.decision for made, is_open in moves if not is_open]
    worst = worst_losses((one.position, round(one.loss, 6)) for one in decisions if one.kind)
    return Part(stamp, count_of(decisions), count_of(closed) if closed != decisions else None, worst)


def tally_entry(pupil: str, tally: Tally, version: int) -> Entry:
    return Entry(TALLY, _KEY, pupil, _with_checksum(json.dumps(tally, separators=(",", ":"))), version)


def tally_in(entry: Entry) -> Tally:
    """The entry's tally, or an empty one if it is damaged. A checksum finds damage faster than checking each field."""
    # SQLite lets a damaged column hold bytes.
    parts = str(entry.data).partition(",")[2][:-1]
    if entry.data != _with_checksum(parts):
        return {}
    return {
        key: Part(stamp, count and Count(*count), closed and Count(*closed), worst)
        for key, (stamp, count, closed, worst) in json.loads(parts).items()
    }


def _with_checksum(parts: str) -> str:
    return f"[{zlib.crc32(parts.encode(errors='replace'), _FORM)},{parts}]"
