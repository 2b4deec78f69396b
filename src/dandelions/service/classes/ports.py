"""The interface of a store for classes, which the server and the site each implement."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol

from ...classes.rounds import Change
from ...classes.school_class import SchoolClass


class Entry(NamedTuple):
    """A homework, answers, a review or a tally. `data` is JSON, which only `entries.py` and `tallies.py` read.

    An entry is deleted with its class, and with its `pupil` unless that is empty. Each has a version of its own, so
    pupils who answer at the same time never race each other. An entry that is not stored yet has version 0.
    """

    kind: str
    key: str
    pupil: str
    data: str
    version: int = 0


Stamp = tuple[str, str, str, int]
"""An entry's kind, key and pupil, and a number that changes whenever its data does."""


class Overtaken(Exception):
    """Someone else changed the class during a batch, so the entries that the batch had put were not stored."""


class ClassStore(Protocol):
    """Keeps classes. Of two changes to one version, it stores only the first. Its methods may raise `Unavailable`."""

    async def load(self, id: str, /) -> SchoolClass | None: ...

    async def id_of(self, code: str, /) -> str | None: ...

    async def teacher_of(self, id: str, /) -> str | None:
        """The hash of the teacher's token, which can be read even if the rest of the class is damaged."""

    async def add(self, school_class: SchoolClass, /) -> bool:
        """Store a new class. Returns False if its code is taken."""

    async def save(self, before: SchoolClass, change: Change, /) -> bool:
        """Store the whole change durably.

        Store nothing and return False if the class or one of the tables has changed meanwhile.

        The entries of any pupil whom the change removes are deleted too.
        """

    async def delete(self, id: str, /) -> None:
        """Delete the class with all its tables and entries."""

    def turn(self, id: str, /) -> AbstractAsyncContextManager[object]:
        """A lock for one class, so that many simultaneous changes queue up instead of racing and retrying."""

    def batch(self, id: str, /) -> AbstractAsyncContextManager[object]:
        """Lets the store read each entry once, and hold back those that are put until the block ends.

        The block must use no other class. Its end, or a `save` within it, may raise `Overtaken`.
        """

    async def tables_of(self, id: str, token_hash: str, /) -> list[str]:
        """The class's tables at which a token has a seat, rematches included."""

    async def entries(
        self, id: str, /, kind: str, key: str | None = None, pupil: str | None = None, containing: str = ""
    ) -> list[Entry]:
        """The entries whose data has the text `containing`, oldest first. A key or a pupil of None matches any."""

    async def stamps(self, id: str, /, pupil: str | None = None) -> Sequence[Stamp]:
        """The stamps of a class's homeworks, and of the answers and reviews of every pupil or of only one."""

    async def put(self, id: str, entry: Entry, /) -> bool:
        """Store the entry's next version. False if someone else did first, or if its class or pupil has gone."""

    async def drop(self, id: str, /, kind: str, key: str, pupil: str | None = None) -> None:
        """Delete the entries with this key: one pupil's, or else everyone's."""
