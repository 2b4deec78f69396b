"""`dandelions replay`: check records and show where they end."""

from typing import Annotated

import typer

from ..core.match import Match, summary
from ..language import msg
from . import output
from .files import AsJson, Files, Source, exit_if_failed, for_each_game


def command(
    files: Files,
    as_json: AsJson = False,
    moves: Annotated[bool, typer.Option("--moves", help="Also tell every move and roll in words.")] = False,
) -> None:
    """Check game records, and show the position that each reaches."""

    def show(match: Match, source: Source) -> None:
        if as_json:
            source.print_json(match, summary(match))
        else:
            _show(match, moves)

    exit_if_failed(for_each_game(files, show, headings=not as_json))


def _show(match: Match, with_moves: bool) -> None:
    if caption := ", ".join(filter(None, (match.title, match.date))):
        output.result(caption)
    if with_moves:
        for step in match.steps:
            output.result(match.narration(step), prefix=f"{match.game.rules.turn(step.state):>3}. ")
    output.board(match)
    output.result(match.status_text, "bold")
    if match.legal_moves:
        output.result(msg("Legal moves: {moves}", moves=match.game.notation(*match.legal_moves)))
