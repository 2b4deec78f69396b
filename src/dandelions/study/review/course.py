"""The course of a game: every change in the seats' forecasts, and what caused it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from threading import Event
from typing import Literal, NamedTuple

from ...core.dice import chances_of
from ...core.engine import Analysis, Progress
from ...core.events import is_roll
from ...core.match import Match
from ...core.rules import Choice, Throw
from ..effort import searched
from .findings import Point, Split

_SHORTEST_SEARCH = 0.01
_MOST_OPENING_THROWS = 6**5
_MOST_OPENINGS = 64


class Change(NamedTuple):
    """A point of the graph, with what caused the change that led to it. If the cause was a move, `seat` made it."""

    point: Point
    cause: Literal["start", "dice", "move", "unclear"]
    seat: int | None = None


def analyses_of(
    match: Match, seconds: float, punctual: bool, stop: Event, progress: Progress | None
) -> dict[int, Analysis]:
    """Analyse every position that has a choice, in about `seconds` altogether. The keys are numbers of events."""
    rules, states = match.game.rules, [step.state for step in match.steps]
    if match.to_move is not None:
        states.append(match.state)
    choices = [events for events, state in enumerate(states) if isinstance(rules.pending(state), Choice)]
    found: dict[int, Analysis] = {}
    # Work from the end, so that the time which easy endgames leave over goes to the opening.
    for done, events in enumerate(reversed(choices)):
        share = max(seconds / (len(choices) - done), _SHORTEST_SEARCH)
        found[events] = searched(match, states[events], share, punctual=punctual, stop=stop)
        seconds -= found[events].nodes / match.facts.pace
        if progress:
            progress(done + 1, len(choices))
    return dict(reversed(found.items()))


def is_mistake(analysis: Analysis, move: str) -> bool:
    return analysis.losses[move] > analysis.noise


def changes_in(match: Match, analyses: Mapping[int, Analysis]) -> list[Change]:
    history, steps = match.history, match.steps
    changes = [Change(point, "start") for point in _before_the_first_throw(match, analyses)]

    def arrive(point: Point) -> None:
        if not changes:
            changes.append(Change(point, "start"))
        else:
            changes.append(Change(point, "dice" if is_roll(history[point.events - 1]) else "unclear"))

    for events, analysis in analyses.items():
        move = history[events] if events < len(history) else ""
        best = move if move in analysis.best else analysis.best[0]
        arrive(Point(events, analysis.outlooks[best], analysis.exact, analysis.rough_from))
        if move in analysis.outlooks:
            after = Point(events + 1, analysis.outlooks[move], analysis.exact, analysis.rough_from)
            is_clear = analysis.exact or is_mistake(analysis, move)
            changes.append(Change(after, "move" if is_clear else "unclear", steps[events].seat))
    if match.over and is_roll(history[-1]):
        is_for_the_win = next(iter(analyses.values())).objective == "win"
        arrive(Point(len(history), tuple(match.payoffs if is_for_the_win else match.scores), True))
    return changes


def graph_of(changes: Sequence[Change]) -> tuple[Point, ...]:
    """One point for each position. Of two points for a position, the later is kept unless only the earlier is exact."""
    points: dict[int, Point] = {}
    for point, _, _ in changes:
        if point.exact or point.events not in points or not points[point.events].exact:
            points[point.events] = point
    return tuple(points.values())


def split_of(seat: int, changes: Sequence[Change]) -> Split:
    parts = dict.fromkeys(("dice", "move", "others", "unclear"), 0.0)
    for before, after in pairwise(changes):
        part = "others" if after.cause == "move" and after.seat != seat else after.cause
        parts[part] += after.point.outlook[seat] - before.point.outlook[seat]
    start, result = changes[0].point.outlook[seat], changes[-1].point.outlook[seat]
    return Split(seat, start, parts["dice"], parts["move"], parts["others"], parts["unclear"], result)


def _before_the_first_throw(match: Match, analyses: Mapping[int, Analysis]) -> Iterator[Point]:
    """Yield the forecast before the opening throw, if the game has just one and all its outcomes are quickly solved."""
    rules, opening = match.game.rules, match.copy(events=0)
    throw = opening.pending
    if not isinstance(throw, Throw) or 1 not in analyses or not analyses[1].exact:
        return
    if len(throw.faces) ** throw.count > _MOST_OPENING_THROWS:
        return
    throws = chances_of(throw)
    states = {dice: rules.after_roll(opening.state, dice) for dice in throws}
    if len(states) > _MOST_OPENINGS or not all(isinstance(rules.pending(state), Choice) for state in states.values()):
        return
    weighted = []
    for dice, chance in throws.items():
        analysis = searched(match, states[dice], _SHORTEST_SEARCH)
        if not analysis.exact:
            return
        weighted.append([chance * value for value in analysis.outlooks[analysis.best[0]]])
    yield Point(0, tuple(sum(column) for column in zip(*weighted, strict=True)), True)
