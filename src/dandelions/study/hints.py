"""Hints in three steps: a nudge, then the move, then why."""

from dataclasses import dataclass, field
from threading import Event
from typing import Any, Self

from ..core.coach import Coach, Remark
from ..core.engine import MASTER, Analysis, sharpest
from ..core.game import Game
from ..core.match import Match
from ..core.showing import Players
from ..language import Text, Viewer, in_english, msg, paragraph, plural, rendered
from .analysis import checked_seconds, require_choice
from .effort import searched
from .engines import engine_of

HINT_SECONDS = 1.0
_SECONDS_TO_BREAK_TIES = 0.25
"""With less time than this, a hint takes any best move, since asking `master` to break the tie can take as long."""


@dataclass(frozen=True)
class Explanation(Remark):
    """A coach's remark as the public API gives it. `str` gives its `text`, and `marks` are for the browser's board."""

    text: str

    @classmethod
    def of(cls, remark: Remark) -> Self:
        return cls(in_english(remark.text), remark.marks)

    def __str__(self) -> str:
        return str(self.text)

    def __repr__(self) -> str:
        return f"<Explanation: {self.text}>"


@dataclass(frozen=True)
class Hint:
    """A best move, with three steps that give away more and more: a `nudge`, the `advice` to play it, and `why`.

    `exact` is false if the move is only the engine's estimate of the best.
    """

    move: str
    exact: bool
    steps: tuple[Explanation, Explanation, Explanation] = field(repr=False)

    @property
    def nudge(self) -> str:
        return self.steps[0].text

    @property
    def advice(self) -> str:
        return self.steps[1].text

    @property
    def why(self) -> str:
        return self.steps[2].text

    def as_dict(self) -> dict[str, Any]:
        """The hint as plain data, ready for `json.dumps`."""
        names = ("move", "exact", "nudge", "advice", "why")
        return {name: rendered(getattr(self, name), Viewer()) for name in names}

    def __str__(self) -> str:
        return "\n".join(map(str, self.steps))


def hint(match: Match, *, seconds: float = HINT_SECONDS, punctual: bool = False) -> Hint:
    """A hint for the seat to move, after the search that usually takes `seconds`.

    A position always gets the same hint, unless `punctual` is set, which also stops a slow search by the clock.
    """
    require_choice(match)
    analysis = searched(match, match.state, checked_seconds(seconds), punctual=punctual)
    state, coach = match.state, coach_of(match.game)
    move = recommended(match.game, state, analysis) if seconds >= _SECONDS_TO_BREAK_TIES else analysis.best[0]
    nudge, advice = coach.nudge(state, move, analysis), coach.advice(state, move)
    why = coach.why(state, move, analysis, match.labels)
    return Hint(move, analysis.exact, (Explanation.of(nudge), Explanation.of(advice), Explanation.of(why)))


def recommended(game: Game[Any], state: object, analysis: Analysis) -> str:
    """The best move to recommend. Among moves that are proved equal, it takes one that leaves the fewest best replies,
    and then the one that `master` likes.

    Meadow's `master` counts replies itself, so a hint's analysis need not include them.
    """
    best = sharpest(analysis)
    if len(best) == 1 or not analysis.exact:
        return best[0]
    appeal = engine_of(game).opinion(state, MASTER, 0, Event()).appeal
    return max((move for move in best if move in appeal), key=appeal.__getitem__, default=best[0])


def valued(game: Game[Any], move: str, analysis: Analysis) -> Text:
    unit = game.unit_of(analysis.objective)
    figure = unit.figure_or_range(analysis.values[move], analysis.rough_from)
    return msg("After {move}, the {measure}: {figure}.", move=game.notation(move), measure=unit.value, figure=figure)


def coach_of(game: Game[Any]) -> Coach[Any]:
    return game.coach or _PlainCoach(game)


class _PlainCoach:
    """The coach for a game that has none of its own. It can only quote the analysis's numbers."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game

    def nudge(self, state: object, move: str, analysis: Analysis, /) -> Remark:
        best, legal = len(analysis.best), len(analysis.values)
        if legal == 1:
            return Remark(msg("There is only one move."))
        if analysis.exact:
            return Remark(
                plural(
                    "Of your {moves} moves, {count} is best.",
                    "Of your {moves} moves, {count} are best.",
                    best,
                    moves=legal,
                )
            )
        return Remark(
            plural(
                "Of your {moves} moves, {count} looks best.",
                "Of your {moves} moves, {count} look best.",
                best,
                moves=legal,
            )
        )

    def advice(self, state: object, move: str, /) -> Remark:
        return Remark(msg("Play {move}.", move=self._game.notation(move)), {"move": move})

    def why(self, state: object, move: str, analysis: Analysis, players: Players, /) -> Remark:
        unit, loss = self._game.unit_of(analysis.objective), analysis.losses[move]
        better = msg("The best move is better by {amount}.", amount=unit.amount(loss))
        caution = None if analysis.exact else msg("This is an estimate.")
        return Remark(
            paragraph(valued(self._game, move, analysis), better if loss else msg("No move is better."), caution)
        )

    def outlook(self, state: object, players: Players, /) -> None:
        return None
