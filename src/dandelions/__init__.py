"""Play, learn and study the three tabletop games called Dandelions: meadow, garden and symbols."""

from .catalog import loads, new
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
from .study.levels import choose

__all__ = [
    "LEVELS",
    "Analysis",
    "BotError",
    "DandelionsError",
    "IllegalMoveError",
    "Match",
    "MoveError",
    "OptionError",
    "RecordError",
    "Results",
    "UnreadableMoveError",
    "analyse",
    "arena",
    "choose",
    "loads",
    "new",
]
