"""The bounds found so far on positions' values: a table of fixed size, which a search's threads share unlocked.

An entry is three words. The third is a seal, and the first two are the flowers and the empty squares, each
XORed with it, so an entry that two threads wrote at once matches nothing.

    seal:  epoch (20 bits) | hash (22) | unused winds (8) | least (7) | most (7)

Each search takes a new epoch instead of clearing the table. Positions with more flowers to come have shelves
of their own, so that the many cheap ones never push out the few dear ones.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...compiling import inlined
from .bits import SQUARES, rotated

Entries: TypeAlias = NDArray[np.int64]

FEWEST_FLOWERS = 3
"""With fewer to come, searching again is quicker than looking up."""

_SHELVES, _SLOTS, _WORDS = 3, 1 << 16, 3
_EPOCHS = 1 << 20
_MOST_SPARES = 4
_BOUND_BITS = 7
_BOUND = (1 << _BOUND_BITS) - 1


class Table:
    def __init__(self) -> None:
        self.entries: Entries = np.zeros(_SHELVES * _SLOTS * _WORDS, np.int64)
        self.epoch = 0

    def new_epoch(self) -> int:
        self.epoch += 1
        return self.epoch


_spares: list[Table] = []


@contextmanager
def borrowed_table() -> Iterator[Table]:
    """A table that nobody else is using. A few are kept, because a new one costs more than a small search."""
    try:
        table = _spares.pop()
    except IndexError:
        table = Table()
    yield table
    if len(_spares) < _MOST_SPARES and table.epoch < _EPOCHS // 2:
        _spares.append(table)


@inlined
def address(epoch: int, flowers: int, empty: int, winds: int, to_plant: int) -> tuple[int, int]:
    """Where a position's entry would be, and its seal without the bounds."""
    mixed = (flowers * 0x2545F4914F6CDD1D ^ empty) + winds
    mixed = (mixed ^ rotated(mixed, 29) ^ rotated(mixed, 47)) * 0x5851F42D4C957F2D
    shelf = min(to_plant - FEWEST_FLOWERS, _SHELVES - 1)
    slot = shelf * _SLOTS + (mixed >> 48 & _SLOTS - 1)
    return slot * _WORDS, (epoch << 30 | (mixed >> 26 & 0x3FFFFF) << 8 | winds) << 2 * _BOUND_BITS


@inlined
def recall(entries: Entries, at: int, seal: int, flowers: int, empty: int) -> tuple[int, int]:
    """The least and the most that a position's value can be."""
    found = entries[at + 2]
    if (found ^ seal) >> 2 * _BOUND_BITS == 0 and entries[at] ^ found == flowers and entries[at + 1] ^ found == empty:
        return found >> _BOUND_BITS & _BOUND, found & _BOUND
    return 0, SQUARES


@inlined
def remember(entries: Entries, at: int, seal: int, flowers: int, empty: int, least: int, most: int) -> None:
    seal |= least << _BOUND_BITS | most
    entries[at], entries[at + 1], entries[at + 2] = flowers ^ seal, empty ^ seal, seal
