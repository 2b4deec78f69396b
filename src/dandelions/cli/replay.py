"""`dandelions replay`: check records and show where they end."""

from typing import Annotated

import typer

from ..core.match import Match, summary
from . import output
from .files import AsJson, Files, for_each_record


def command(
    files: Files,
    as_json: AsJson = False,
    moves: Annotated[bool, typer.Option("--moves", help="Also tell every move and roll in words.")] = False,
) -> None:
    """Check game records, and show the position that each reaches."""

    def show(match: Match) -> None:
        if as_json:
            output.result_json(summary(match))
        else:
            _show(match, moves)

    for_each_record(files, show, headings=not as_json)


def _show(match: Match, tells_moves: bool) -> None:
    if caption := ", ".join(filter(None, (match.title, match.date))):
        output.result(caption)
    if tells_moves:
        for step in match.steps:
            output.result(f"{match.game.rules.turn(step.state):>3}. {match.narrate(step)}")
    output.board(match)
    output.result(match.status, "bold")
    if match.legal_moves:
        output.result(f"Legal moves: {' '.join(match.legal_moves)}")
