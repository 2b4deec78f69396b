"""Dice that depend on a seed and on the game so far, and on nothing else.

So the same move after an undo brings the same dice, another move brings unrelated ones, and a stored table
needs to keep only its seed. Without the seed, past dice say nothing of those to come.
"""

import hashlib
import operator
import secrets
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product

from ..language import msg
from .errors import OptionError
from .rules import Faces, Throw
from .text import quoted

_BETWEEN_WORDS = "+"


def checked_seed(seed: int | None) -> int:
    """The seed as an int. For None, a new seed that nobody can guess."""
    if seed is None:
        return secrets.randbits(256)
    try:
        return operator.index(seed)
    except TypeError:
        raise OptionError(msg("seed must be a whole number, not {typed}", typed=quoted(seed)), "seed") from None


def printable_seed(seed: int | None) -> int:
    """As `checked_seed`, but a new seed is small enough to survive JSON readers that use floats."""
    return secrets.randbits(53) if seed is None else checked_seed(seed)


def joined(dice: Iterable[str], faces: Faces) -> str:
    """The dice as they are written after `roll=`."""
    return ("" if isinstance(faces, str) else _BETWEEN_WORDS).join(dice)


def split(written: str, faces: Faces) -> list[str]:
    """The single dice in the text after `roll=`. They are not checked against `faces`."""
    return list(written) if isinstance(faces, str) else written.split(_BETWEEN_WORDS)


def in_order(dice: Iterable[str], faces: Faces) -> str:
    return joined(sorted(dice, key=faces.index), faces)


def thrown(throw: Throw, seed: int, history: Sequence[str]) -> str:
    # Each die uses eight bytes of the hash, which keeps every face's chance within 2**-64 of fair.
    stream = hashlib.shake_256(f"{seed:x} {' '.join(history)}".encode()).digest(8 * throw.count)
    sides = (int.from_bytes(stream[at : at + 8]) % len(throw.faces) for at in range(0, len(stream), 8))
    return in_order((throw.faces[side] for side in sides), throw.faces)


@lru_cache(maxsize=32)
def chances_of(throw: Throw) -> Mapping[str, float]:
    """Each roll as it is written, and its chance. It tries every way that the dice can fall, so it suits few dice."""
    ways = Counter(in_order(dice, throw.faces) for dice in product(throw.faces, repeat=throw.count))
    return {dice: count / ways.total() for dice, count in ways.items()}
