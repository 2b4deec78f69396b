"""What a review finds."""

import math
from dataclasses import dataclass, field
from typing import Any

from ...core.engine import Analysis
from ...core.units import Unit
from ...language import Text, Viewer, rendered
from ..hints import Explanation


@dataclass(frozen=True)
class Point:
    """The forecast once `events` events had happened. `outlook` holds what each seat could expect from best play."""

    events: int
    outlook: tuple[float, ...]
    exact: bool
    rough_from: float = field(default=math.inf, repr=False)

    def figures(self, unit: Unit) -> list[Text]:
        """Each seat's forecast, as people are shown it."""
        return [unit.figure_or_range(value, self.rough_from) for value in self.outlook]


@dataclass(frozen=True)
class Mistake:
    """A move that lost something. `event` is its index in the match's history.

    `text` tells the mistake in one line, `why` explains the move played, and `advice` tells the `better` one.
    `analysis` has the value of every move that the player could have made.

    `gave_away_the_win` is true if best play would have won for the seat before the move, and no longer does after it.
    It is false where costs are shares of the win, since the cost then says how much the result changed. `is_biggest`
    marks one mistake of each seat: the last that gave away the win or, if none did, the first of the costliest.
    """

    event: int
    stage: str = field(repr=False)
    seat: int
    move: str
    better: str
    cost: float
    cost_in_words: str = field(repr=False)
    exact: bool
    text: str = field(repr=False)
    why: Explanation = field(repr=False)
    advice: Explanation = field(repr=False)
    analysis: Analysis = field(repr=False, compare=False)
    gave_away_the_win: bool = field(repr=False)
    is_biggest: bool = field(default=False, repr=False)

    def as_dict(self) -> dict[str, Any]:
        """The mistake as plain data, without its `analysis`."""
        return {name: rendered(value, Viewer()) for name, value in vars(self).items() if name != "analysis"}

    def __str__(self) -> str:
        return f"{self.text}\n  {self.why}"


@dataclass(frozen=True)
class Split:
    """Where a seat's result came from: `start + luck + skill + others + unclear == result`.

    `start` and `result` are the ends of the graph. `luck` is what all the dice did in between. `skill` is what
    the seat's own mistakes cost, so 0 is perfect. `others` is what the other seats' moves gave it. `unclear` is
    the drift of the engine's estimates, which is nobody's doing.
    """

    seat: int
    start: float
    luck: float
    skill: float
    others: float
    unclear: float
    result: float


@dataclass(frozen=True)
class Review:
    """Where a game was won and lost. `objective` is the unit of every number, and `measure` says it in words.

    `splits` is empty for a game without dice. `summary` tells the story in sentences. A record that ends before
    anybody has a choice has no objective and an empty graph.
    """

    objective: str | None
    measure: str
    exact: bool
    graph: tuple[Point, ...]
    mistakes: tuple[Mistake, ...]
    splits: tuple[Split, ...]
    summary: tuple[str, ...]

    def as_dict(self) -> dict[str, Any]:
        """The review as plain data, as `dandelions review --json` prints it."""
        graph = [{"events": point.events, "outlook": point.outlook, "exact": point.exact} for point in self.graph]
        parts = {**vars(self), "graph": graph, "mistakes": [made.as_dict() for made in self.mistakes]}
        return {name: rendered(value, Viewer()) for name, value in parts.items()}

    def __str__(self) -> str:
        return "\n".join(map(str, (*self.summary, *self.mistakes)))

    def __repr__(self) -> str:
        count = len(self.mistakes)
        return f"<Review with {count} mistake{'s' * (count != 1)}. {self.summary[0]}>"
