"""A review in sentences. They use the past tense, so that any name fits them, "You" included."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...core.events import resigner
from ...core.match import Match
from ...core.text import counted, listed
from ...core.units import Unit
from .course import Change, graph_of
from .findings import Mistake, Point, Split

_NOTHING = 1e-9


def story(
    match: Match, unit: Unit, changes: Sequence[Change], mistakes: Sequence[Mistake], splits: Sequence[Split]
) -> Iterator[str]:
    graph = graph_of(changes)
    is_exact = all(change.point.exact for change in changes)
    yield match.status
    if not splits:
        yield _outlook("At the start", match, unit, graph[0])
    if not match.over or resigner(match.history[-1]) is not None:
        yield _outlook("When play stopped", match, unit, graph[-1])
    if match.over and len(match.players) > 1:
        yield from _turning_point(match, unit, graph)
    for seat in sorted({change.seat for change in changes if change.seat is not None}):
        yield _mistakes_of(match, seat, [made for made in mistakes if made.seat == seat], is_exact)
    # Between two seats that share one win, the second split only mirrors the first.
    is_mirrored = len(splits) == 2 and abs(splits[0].luck + splits[1].luck) < _NOTHING
    for split in [max(splits, key=lambda split: split.result)] if is_mirrored else splits:
        yield _luck_and_skill(match.players[split.seat], unit, split, is_exact)
    if not is_exact:
        yield "Some positions were too big to solve in the time, so their figures are estimates."


def _outlook(when: str, match: Match, unit: Unit, point: Point) -> str:
    figures = [unit.figure(value) for value in point.outlook]
    each = listed(f"{figure} for {name}" for figure, name in zip(figures, match.players, strict=True))
    shown = figures[0] if unit.is_shared else each
    return f"{when}, the {unit.outlook} {'was' if point.exact else 'was estimated at'} {shown}."


def _turning_point(match: Match, unit: Unit, graph: Sequence[Point]) -> Iterator[str]:
    turns = [(was, now) for was, now in pairwise(graph) if unit.favoured(was.outlook) != unit.favoured(now.outlook)]
    if not turns:
        caution = "" if all(point.exact for point in graph) else ", by our estimate"
        ahead = [match.players[seat] for seat in unit.favoured(graph[0].outlook)]
        course = "The game was level" if len(ahead) == len(match.players) else f"{listed(ahead)} had the upper hand"
        yield f"{course} from start to finish{caution}."
        return
    was, now = turns[-1]
    step = match.steps[now.events - 1]
    turned = f"The game turned for the last time in {match.game.words.stage(step.state).lower()}."
    yield " ".join(filter(None, (turned, match.narrate(step), _swing(match, unit, was, now))))


def _swing(match: Match, unit: Unit, was: Point, now: Point) -> str:
    """What an event did for the new favourite or, if that is nothing, for the one before."""
    for seat in (*unit.favoured(now.outlook), *unit.favoured(was.outlook)):
        before, after = unit.figure(was.outlook[seat]), unit.figure(now.outlook[seat])
        if before != after:
            whose = "" if unit.is_shared else f" for {match.players[seat]}"
            caution = "" if was.exact and now.exact else ", by our estimate"
            return f"That took the {unit.outlook}{whose} from {before} to {after}{caution}."
    return ""


def _mistakes_of(match: Match, seat: int, mistakes: Sequence[Mistake], is_exact: bool) -> str:
    name = match.players[seat]
    if not mistakes:
        return f"{name} played perfectly." if is_exact else f"{name} made no mistake that the search could find."
    worst = max(mistakes, key=lambda mistake: mistake.cost)
    if len(mistakes) == 1:
        cost = f"It cost {worst.cost_in_words},"
    elif all(mistake.cost == worst.cost for mistake in mistakes):
        cost = f"Each cost {worst.cost_in_words}, and the first came"
    else:
        cost = f"The worst cost {worst.cost_in_words},"
    deed = match.narrate(match.steps[worst.event])
    return f"{name} made {counted(len(mistakes), 'mistake')}. {cost} in {worst.stage.lower()}: {deed}"


def _luck_and_skill(name: str, unit: Unit, split: Split, is_exact: bool) -> str:
    parts = {"the dice": split.luck, "own mistakes": split.skill, "other players' moves": split.others}
    told = [
        f"{cause} {'added' if size > 0 else 'cost'} {unit.amount(abs(size))}"
        for cause, size in parts.items()
        if abs(size) > _NOTHING
    ]
    return f"For {name}, {listed(told) if told else 'nothing changed'}{'' if is_exact else ', by our estimate'}."
