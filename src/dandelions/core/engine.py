"""What a game's engine is asked, and what it answers."""

import math
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from threading import Event
from typing import Literal, NamedTuple, Protocol, TypeAlias, get_args, runtime_checkable

from ..language import msg
from .errors import OptionError
from .showing import Json, S_contra
from .text import quoted

Level: TypeAlias = Literal[
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "random", "beginner", "casual", "strong", "master"
]
"""A level in any of its spellings. Seats and records keep the spelling, and an engine is given only the number."""
SPELLINGS: tuple[Level, ...] = get_args(Level)
RANDOM: Level = "random"
MASTER = 10
NAMED_LEVELS: Mapping[Level, int] = {"beginner": 2, "casual": 5, "strong": 8, "master": MASTER}
LEVELS = tuple(NAMED_LEVELS)

Progress: TypeAlias = Callable[[int, int], None]
"""A callback that is given how many parts of a long job are done, and how many there are."""

_SAME_VALUE = 1e-9


def usable_cores() -> int:
    """How many cores this process may run on, which on a shared machine can be far fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Limits:
    """How hard to search. With neither `seconds` nor `nodes`, the search goes on until it is exact.

    A search that reaches a limit, or finds `stop` set, returns its best estimates. With one thread and no `seconds`,
    the same limits give the same answer.

    `lines` is the number of best moves to find a line for. Unless it is 0, replies are counted too. Both use only the
    time and nodes that are left once the values are known.
    """

    seconds: float | None = None
    nodes: int | None = None
    threads: int = 1
    book: bool = True
    objective: str | None = None
    seed: int = 0
    stop: Event = field(default_factory=Event)
    progress: Progress | None = None
    lines: int = 0

    def require_objective(self, only: str) -> None:
        """Raise OptionError if these limits ask for any objective other than the game's `only` one."""
        if self.objective not in (None, only):
            refusal = msg("this game's only objective is {only}, not {typed}", only=only, typed=quoted(self.objective))
            raise OptionError(refusal, "objective")


@dataclass(frozen=True)
class Analysis:
    """The value of every legal move.

    `losses` says how far each falls short of the best, for the mover. `exact` is false for estimates.
    `objective` names the unit: `empty` squares, a share of the `win`, or `points`. `seconds` is the time
    spent searching for the values, without loading or compiling.

    `lines` gives a game that starts with each move, runs to the end and reaches the move's value, and `line` is
    that of a best move. `replies` gives, for each move that the other seat answers, how many of the answers are best
    and how many there are. They lack what the engine did not find in time, and `replies` are never estimated.

    The other fields serve reviews and hints. `outlooks` gives each move's forecast: what every seat can then
    expect at the end of the game, in the objective's unit. A loss within `noise` may be the search's own error.
    An estimated chance of `rough_from` or more is too uncertain for one number, so people are shown a range.
    """

    values: dict[str, float]
    losses: dict[str, float]
    exact: bool
    objective: str
    seconds: float = field(default=0.0, compare=False)
    nodes: int = field(default=0, compare=False)
    outlooks: Mapping[str, tuple[float, ...]] = field(default_factory=dict, repr=False)
    noise: float = field(default=0.0, repr=False)
    line: list[str] = field(default_factory=list, repr=False, compare=False)
    lines: dict[str, list[str]] = field(default_factory=dict, repr=False, compare=False)
    replies: dict[str, tuple[int, int]] = field(default_factory=dict, repr=False, compare=False)
    rough_from: float = field(default=math.inf, repr=False)

    @property
    def best(self) -> list[str]:
        """The moves that lose nothing."""
        return [move for move, loss in self.losses.items() if loss == 0]


def ranked(analysis: Analysis) -> list[str]:
    """Every move, the best first.

    Among equal moves, those that leave the opponent the fewest best replies come first, and those whose replies were
    not counted come last.
    """
    return sorted(analysis.losses, key=lambda move: (analysis.losses[move], analysis.replies.get(move, (math.inf,))))


def sharpest(analysis: Analysis) -> list[str]:
    """The best moves that leave the opponent the fewest best replies.

    If any best move's replies were not counted, all the best moves are returned.
    """
    best, replies = analysis.best, analysis.replies
    if not all(move in replies for move in best):
        return best
    fewest = min(replies[move] for move in best)
    return [move for move in best if replies[move] == fewest]


def losses_of(values: Mapping[str, float], wants: Callable[..., float] = max) -> dict[str, float]:
    """Each move's distance from the best value, which `wants` (max or min) picks. Rounding errors count as 0."""
    best = wants(values.values())
    return {move: 0 if abs(best - value) < _SAME_VALUE else abs(best - value) for move, value in values.items()}


@dataclass(frozen=True)
class Opinion:
    """How a level rates its moves. It plays each with a probability proportional to `exp(appeal / temperature)`.

    At temperature 0 it plays one of the most appealing. A move that is not in `appeal` is never played.
    """

    appeal: Mapping[str, float]
    temperature: float = 0.0


class Engine(Protocol[S_contra]):
    """A game's `engine` module. It is asked only where a choice is pending, from any number of threads."""

    def warm_up(self) -> None:
        """Compile or load all that a search needs. Searches do so themselves if nobody has."""

    def analyse(self, state: S_contra, limits: Limits, /) -> Analysis:
        """Raises OptionError for an objective that does not fit."""

    def opinion(self, state: S_contra, level: int, seed: int, stop: Event, /) -> Opinion:
        """How a level from 1 to MASTER rates the moves. A seed repeats it, because effort is counted in nodes."""

    @property
    def BASELINES(self) -> Mapping[str, Callable[[S_contra, int], Opinion]]:
        """Simple players to measure against in the arena, by name. Each takes a state and a seed."""


@runtime_checkable
class Reach(Protocol[S_contra]):
    """An optional part of an engine, for a game in which some positions are too large to solve."""

    def is_out_of_reach(self, state: S_contra, /) -> bool:
        """Whether a search without limits might not finish in any useful time."""


class Proof(NamedTuple):
    """Strategies that show a position's value. `document` is what a checker reads."""

    document: Json
    value: int
    positions: int


@runtime_checkable
class Prover(Protocol[S_contra]):
    """An optional part of an engine, for writing proofs."""

    def prove(self, state: S_contra, most_positions: int, limits: Limits, /) -> Proof:
        """Raises DandelionsError if the proof grows too large, or `limits.stop` is set."""
