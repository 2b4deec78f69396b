"""`dandelions rules`: how a game is played."""

from typing import Annotated, Any

import typer

from .. import catalog
from ..core.game import Game
from ..core.options import Options
from . import output


def command(game: Annotated[str, typer.Argument(metavar="GAME", help="The game to explain.")], **options: str) -> None:
    """Show how a game is played, with the options that you give."""
    chosen = catalog.find(game)
    checked, _ = chosen.begin(options)
    output.result(chosen.setup_name(checked), "bold")
    output.result(chosen.summary)
    show_rules(chosen, checked)


def show_rules(game: Game[Any], options: Options) -> None:
    for section in game.words.rulebook(options):
        output.result()
        output.result(section.heading, "bold")
        output.result(section.text)
    output.result()
    output.result(game.credit, "faint")
