"""`dandelions analyse`: the value of every legal move."""

from functools import partial
from typing import Annotated

import typer

from ..core.engine import Analysis, ranked
from ..core.errors import OptionError
from ..core.match import Match
from ..core.text import quoted
from ..language import Text, decimal, msg, msg_in, plural
from ..study.analysis import DEFAULT_SECONDS, analyse, checked_seconds, checked_threads, is_out_of_reach, require_choice
from . import output
from .columns import columns
from .engine_runner import run_with_progress, warm_up
from .files import AsJson, Files, Source, exit_if_failed, for_each_game

_OUT_OF_REACH = msg(
    "So early in the game, the search for exact values may not finish in any useful time. "
    "Ctrl-C stops it, and --seconds in place of --exact gives estimates."
)


def command(
    files: Files,
    as_json: AsJson = False,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="How long to search before settling for estimates.")
    ] = DEFAULT_SECONDS,
    exact: Annotated[bool, typer.Option("--exact", help="Take as long as exact values need.")] = False,
    no_book: Annotated[bool, typer.Option("--no-book", help="Search even where an opening book knows.")] = False,
    threads: Annotated[
        int | None, typer.Option(metavar="N", help="Threads to search with.", show_default="all cores")
    ] = None,
    objective: Annotated[
        str | None,
        typer.Option(metavar="O", help="What a value measures, where a game offers a choice: win or points."),
    ] = None,
    at: Annotated[
        int | None, typer.Option(metavar="N", help="Analyse after the first N events. Rolls count.", show_default="all")
    ] = None,
    no_lines: Annotated[bool, typer.Option("--no-lines", help="Save the time that lines and replies take.")] = False,
) -> None:
    """Give the value of every legal move at the end of each record, with its best line. Also spelled analyze."""
    checked_seconds(seconds)
    if threads is not None:
        checked_threads(threads)

    def show(record: Match, source: Source) -> None:
        match = record if at is None else _after(record, at)
        require_choice(match)
        if exact and is_out_of_reach(match):
            output.message(_OUT_OF_REACH)
        if no_book:
            warm_up(match.game)
        search = partial(analyse, seconds=seconds, exact=exact, book=not no_book, threads=threads, objective=objective)
        lines = 0 if no_lines else len(match.legal_moves)
        analysis = run_with_progress(match.game, msg("Searching"), partial(search, match, lines=lines))
        if analysis.objective == "points" and objective is None and len(match.roles) > 2:
            output.message(msg("These values are for points. For the win, add {flag}.", flag="--objective win"))
        if as_json:
            fields = ("values", "losses", "best", "exact", "seconds", "objective", "nodes", "line", "lines", "replies")
            source.print_json(match, {field: getattr(analysis, field) for field in fields})
        else:
            show_analysis(match, analysis)

    exit_if_failed(for_each_game(files, show, headings=not as_json))


def _after(match: Match, events: int) -> Match:
    if not 0 <= events <= len(match.history):
        problem = msg(
            "--at must be from 0 to {most}, the number of events in this record, not {typed}",
            most=str(len(match.history)),
            typed=quoted(events),
        )
        raise OptionError(problem, "at")
    return match.copy(events=events)


def show_analysis(match: Match, analysis: Analysis, most_lines: int | None = None) -> None:
    """Print the position, its moves with the best first, and how far their values can be trusted."""
    unit = match.game.unit_of(analysis.objective)
    output.board(match)
    output.result(match.status_text, "bold")
    output.result()
    # Moves share a row when their figures look the same.
    alike: dict[tuple[str, ...], list[str]] = {}
    for move in ranked(analysis):
        loss = unit.figure(analysis.losses[move]) if analysis.losses[move] else msg_in("loss of a move", "best")
        value = unit.figure_or_range(analysis.values[move], analysis.rough_from)
        figures = [value, loss, *([_replies(analysis, move)] if analysis.replies else [])]
        alike.setdefault(tuple(map(output.shown, figures)), []).append(move)
    headings = [msg("Moves"), unit.value_heading, msg("Loss"), *([msg("Best replies")] if analysis.replies else [])]
    columns(headings, [[match.game.notation(*moves), *figures] for figures, moves in alike.items()])
    output.result()
    if analysis.lines:
        output.result(msg("Best lines") if analysis.exact else msg("Best lines found so far"), "faint")
        wanted = ranked(analysis)[:most_lines]
        for move in wanted:
            if move in analysis.lines:
                output.result(match.game.notation(*analysis.lines[move]))
        if any(move not in analysis.lines for move in wanted):
            output.result(msg("There was no time to find the other lines."), "faint")
        output.result()
    output.result(_effort(analysis))
    if analysis.noise:
        noise = unit.amount(analysis.noise)
        output.result(msg("A loss of up to {amount} may be the search's own error.", amount=noise))


def _replies(analysis: Analysis, move: str) -> str:
    return "/".join(map(str, analysis.replies.get(move, "?")))


def _effort(analysis: Analysis) -> Text:
    seconds, nodes = decimal(analysis.seconds, 2), plural("{count} node", "{count} nodes", analysis.nodes)
    if analysis.exact and analysis.nodes:
        return msg("Exact values, found in {seconds} s and {nodes}.", seconds=seconds, nodes=nodes)
    if analysis.exact:
        return msg("Exact values, found in {seconds} s.", seconds=seconds)
    if analysis.nodes:
        return msg("Estimates, found in {seconds} s and {nodes}.", seconds=seconds, nodes=nodes)
    return msg("Estimates, found in {seconds} s.", seconds=seconds)
