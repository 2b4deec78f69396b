"""Play, learn and study the three tabletop games called Dandelions: meadow, garden and symbols."""

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .catalog import loads, loads_all, new
    from .core.engine import LEVELS, Analysis
    from .core.errors import (
        DandelionsError,
        IllegalMoveError,
        MoveError,
        OptionError,
        RecordError,
        UnreadableMoveError,
    )
    from .core.match import Match
    from .study.analysis import analyse
    from .study.arena import BotError, Results, arena
    from .study.hints import Explanation, Hint, hint
    from .study.levels import choose
    from .study.puzzles import Puzzle, puzzles
    from .study.review import Mistake, Review, review
else:

    def __getattr__(name: str) -> object:
        """The API loads on first use, so that the command can catch Ctrl-C from its first moment."""
        for home, names in _HOMES.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(home, __name__), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


_HOMES = {
    ".catalog": ("loads", "loads_all", "new"),
    ".core.engine": ("LEVELS", "Analysis"),
    ".core.errors": (
        "DandelionsError",
        "IllegalMoveError",
        "MoveError",
        "OptionError",
        "RecordError",
        "UnreadableMoveError",
    ),
    ".core.match": ("Match",),
    ".study.analysis": ("analyse",),
    ".study.arena": ("BotError", "Results", "arena"),
    ".study.hints": ("Explanation", "Hint", "hint"),
    ".study.levels": ("choose",),
    ".study.puzzles": ("Puzzle", "puzzles"),
    ".study.review": ("Mistake", "Review", "review"),
}
__all__ = [
    "LEVELS",
    "Analysis",
    "BotError",
    "DandelionsError",
    "Explanation",
    "Hint",
    "IllegalMoveError",
    "Match",
    "Mistake",
    "MoveError",
    "OptionError",
    "Puzzle",
    "RecordError",
    "Results",
    "Review",
    "UnreadableMoveError",
    "analyse",
    "arena",
    "choose",
    "hint",
    "loads",
    "loads_all",
    "new",
    "puzzles",
    "review",
]
