"""What the people at a table are called."""

import itertools
import unicodedata
from collections.abc import Iterable

from ..core.errors import OptionError
from ..core.text import one_line
from ..language import msg

LONGEST = 40
# Unicode counts these as letters or symbols, but they draw nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def checked(typed: str) -> str:
    """A name fit for a seat. One that shows nothing is no name."""
    name = one_line(typed)
    if len(name) > LONGEST:
        raise OptionError(msg("a name can have at most {most} characters", most=LONGEST), "name")
    return name if shows(name) else ""


def shows(name: str) -> bool:
    """Whether it has more than spaces, accents and invisible characters."""
    return any(unicodedata.category(character)[0] not in "MZ" for character in look(name))


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one that is taken."""
    looks = set(map(look, taken))
    numbered = (f"{name[: LONGEST - len(str(number)) - 1]} {number}" for number in itertools.count(2))
    return next(choice for choice in itertools.chain([name], numbered) if look(choice) not in looks)


def look(name: str) -> str:
    """The same for names that differ only in case, spacing, width or invisible characters."""
    shown = (character for character in name if unicodedata.category(character) != "Cf" and character not in _FILLERS)
    return " ".join(unicodedata.normalize("NFKC", "".join(shown)).casefold().split())
