"""Checking how long a search is given."""

import math

from ..core.errors import OptionError
from ..core.text import quoted


def checked_seconds(seconds: object) -> float:
    if not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
        raise OptionError(f"seconds must be a number above 0, not {quoted(seconds)}", "seconds")
    return seconds
