"""Exercises, from every source: puzzles, the trail's challenges, the guides' ideas and a player's own mistakes.

An exercise is named by a string, `SOURCE:KEY`, which is enough to make it again on any device. Names are stored and
put in links, so a source never changes its name or what its keys mean.
"""

from ...core.errors import DandelionsError
from ...core.text import quoted
from ...language import msg
from .challenge import ChallengeExercise
from .exercise import Exercise
from .idea import IdeaExercise
from .mistake import MistakeExercise
from .puzzle import PuzzleExercise

SOURCES: dict[str, type[Exercise]] = {
    "puzzle": PuzzleExercise,
    "trail": ChallengeExercise,
    "guide": IdeaExercise,
    "mistake": MistakeExercise,
}


def find(name: str, seconds: float | None = None) -> Exercise:
    """The exercise with this name. `seconds` limits the search of each position, as it does for a `Solver`."""
    source, key = _parts(name)
    return source(key, seconds)


def searches(name: str) -> bool:
    """Whether the exercise with this name may need a search. Finding that out takes none."""
    return _parts(name)[0].searches


def _parts(name: str) -> tuple[type[Exercise], str]:
    source, _, key = name.partition(":")
    if source not in SOURCES:
        raise DandelionsError(msg("there is no exercise {typed}", typed=quoted(name)))
    return SOURCES[source], key
