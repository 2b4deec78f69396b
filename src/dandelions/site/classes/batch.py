"""A class and its entries, held in memory while one request reads and writes many of them."""

from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property

from ...classes.school_class import SchoolClass
from ...service.rows import Row
from .copies import Dated, copy_of


class Batch:
    """`stored` is the class as it was read, and `written` has the entries that are still to be stored, by name.

    Entries are read only after the class. So if the class still has the same version when they are stored, none of
    them can have been stale.
    """

    def __init__(self, stored: Row, read: Callable[..., Awaitable[list[Dated]]]) -> None:
        self.stored, self._read = stored, read
        self.written: dict[tuple[str, str, str], Dated] = {}
        self._known: dict[str, dict[str, dict[str, Dated]]] = {}
        """The entries that have been read or written, by their kind, pupil and key."""
        self._read_whole: set[tuple[str, ...]] = set()
        """Each kind, and each kind and pupil, of which every entry is known."""

    @cached_property
    def school_class(self) -> SchoolClass:
        return copy_of(self.stored).school_class

    async def dated(self, kind: str, pupil: str | None = None, key: str | None = None) -> list[Dated]:
        """The entries of a kind. A pupil or a key of None matches any."""
        scope = (kind,) if pupil is None else (kind, pupil)
        if self._read_whole.isdisjoint([(kind,), scope]):
            for dated in await self._read(*scope):
                self._know(self.written.get(dated.name, dated))
            self._read_whole.add(scope)
        by_pupil = self._known.get(kind, {})
        chosen = by_pupil.values() if pupil is None else [by_pupil.get(pupil, {})]
        return [dated for by_key in chosen for dated in by_key.values() if key in (None, dated.entry.key)]

    def write(self, now: int, entries: Sequence[Dated]) -> None:
        self.stored["changed"] = now
        for dated in entries:
            self.written[dated.name] = dated
            self._know(dated)

    def _know(self, dated: Dated) -> None:
        kind, pupil, key = dated.name
        self._known.setdefault(kind, {}).setdefault(pupil, {})[key] = dated
