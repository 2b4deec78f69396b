"""`dandelions review`: where a game was won and lost."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

import typer
from rich.cells import cell_len

from ..core.match import Match
from ..core.showing import Ink, Line, Span
from ..core.units import Unit
from ..language import Player, Text, msg, msg_in
from ..study.analysis import checked_seconds
from ..study.review import REVIEW_SECONDS, Review, review
from . import output
from .columns import columns
from .engine_runner import run_with_progress
from .files import AsJson, Files, Source, exit_if_failed, for_each_game
from .review_totals import Totals

_WIDEST, _HEIGHT, _MARGIN = 66, 6, 9
_BLOCKS = " ▁▂▃▄▅▆▇█"
_PLAIN_BLOCKS = " ___==###"
_MARKS = {"^": msg("a mistake"), "~": msg("an estimate")}
_SPLIT_HEADINGS = {
    "luck": msg("Luck"),
    "skill": msg("Own moves"),
    "others": msg("Others' moves"),
    "unclear": msg("Unclear"),
}


def command(
    files: Files,
    as_json: AsJson = False,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="About how long to search in each game. The rest is estimated.")
    ] = REVIEW_SECONDS,
) -> None:
    """Say where each game was won and lost, by luck or by mistakes. Several games end with a summary."""
    checked_seconds(seconds)
    totals = Totals()

    def show(match: Match, source: Source) -> None:
        found = run_with_progress(match.game, msg("Reviewing"), partial(review, match, seconds=seconds))
        if as_json:
            source.print_json(match, found.as_dict())
        else:
            show_review(match, found)
            totals.add(match, found)

    failures = for_each_game(files, show, headings=not as_json)
    if totals.games > 1:
        totals.show(failures)
    exit_if_failed(failures)


def show_review(match: Match, found: Review) -> None:
    verdict, *story = found.summary
    output.result(verdict, "bold")
    for line in story:
        output.result(line)
    if found.objective is None:
        return
    unit, players = match.game.unit_of(found.objective), match.labels
    is_one_curve = unit.is_shared or (found.objective == "win" and len(players) == 2)
    for player in players[: 1 if is_one_curve else None] if len(found.graph) > 1 else ():
        measure = unit.forecast_heading
        _heading(measure if unit.is_shared else msg("{measure} for {name}", measure=measure, name=player))
        output.draw(_graph(found, unit, player.seat, marks_all=is_one_curve))
    if found.mistakes:
        _heading(msg("Mistakes"))
    for made in found.mistakes:
        output.result(made.text, "orange")
        output.result(made.why.text, prefix="  ")
    if found.splits:
        _show_splits(players, found, unit)


def _heading(text: Text) -> None:
    output.result()
    output.result(text, "bold")


def _show_splits(players: Sequence[Player], found: Review, unit: Unit) -> None:
    if found.exact:
        _heading(msg("Luck and skill: {measure}", measure=found.measure))
    else:
        _heading(msg("Luck and skill: {measure}, estimated", measure=found.measure))
    shown = [
        part
        for part in _SPLIT_HEADINGS
        if part in ("luck", "skill") or any(abs(getattr(split, part)) > 1e-9 for split in found.splits)
    ]
    rows = [
        [
            player,
            unit.figure(split.start),
            *(unit.signed(getattr(split, part)) for part in shown),
            unit.figure(split.result),
        ]
        for player, split in zip(players, found.splits, strict=True)
    ]
    start, end = msg_in("of a game", "Start"), msg_in("of a game", "End")
    columns([msg("Player"), start, *(_SPLIT_HEADINGS[part] for part in shown), end], rows)


def _graph(found: Review, unit: Unit, seat: int, marks_all: bool) -> Iterator[Line]:
    """Bars from the first event to the last. A long game shows each column's last point, and all its mistakes."""
    graph = found.graph
    values = [value for point in graph for value in point.outlook]
    low = 0 if unit.is_shared or found.objective == "win" else min(values)
    high = 1 if found.objective == "win" else max(*values, low + 1)
    room = max(min(output.console().width - _MARGIN, _WIDEST), 1)
    width = len(graph) * min(room // len(graph), 4) or room
    shown = [graph[((column + 1) * len(graph) - 1) // width] for column in range(width)]
    steps = len(_BLOCKS) - 1
    heights = [round((point.outlook[seat] - low) / (high - low) * _HEIGHT * steps) for point in shown]
    inks: list[Ink] = ["green" if point.exact else "blue" for point in shown]
    for row in reversed(range(_HEIGHT)):
        label = output.shown({0: unit.figure(low), _HEIGHT - 1: unit.figure(high)}.get(row, ""))
        fills = [min(max(height - row * steps, 0), steps) for height in heights]
        bars = (Span(_BLOCKS[fill], ink, _PLAIN_BLOCKS[fill]) for fill, ink in zip(fills, inks, strict=True))
        yield [Span(" " * (_MARGIN - 2 - cell_len(label)) + f"{label} ", "faint"), Span("│", "faint", "|"), *bars]
    marks = [" " if point.exact else "~" for point in shown]
    for made in (made for made in found.mistakes if marks_all or made.seat == seat):
        marks[next(column for column, point in enumerate(shown) if point.events > made.event)] = "^"
    yield [Span(" " * (_MARGIN - 1)), Span("└" + "─" * width, "faint", "+" + "-" * width)]
    if key := "   ".join(f"{mark} {output.shown(meaning)}" for mark, meaning in _MARKS.items() if mark in marks):
        yield [Span(" " * _MARGIN), Span("".join(marks), "orange")]
        yield [Span(" " * _MARGIN + key, "faint")]
