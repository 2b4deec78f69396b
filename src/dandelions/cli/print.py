"""`dandelions print`: sheets for paper, as one HTML file that needs nothing else."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..core.atomic_files import written_whole
from ..core.errors import OptionError
from ..language import msg
from ..study.puzzles import generator, paper
from . import output
from .extensions import check_extension, extension_of
from .flags import Seed
from .puzzles import Count, Difficulty, GameName, Side, chosen_game

_HTML = (".html", ".htm")
_STYLES = Path(__file__).parents[1] / "webapp" / "pages" / "print" / "paper.css"


def command(
    sheet: Annotated[
        str,
        typer.Argument(
            metavar="puzzles|board|rules",
            help="Puzzles with their answer key, what is needed to play on paper, or the rules on one page.",
            show_default=False,
        ),
    ],
    file: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="The .html file to write.", show_default=False),
    ] = None,
    game: GameName = None,
    title: Annotated[str, typer.Option(metavar="TEXT", help="A heading of your own.", show_default=False)] = "",
    count: Count = int(generator.COUNT.default),
    difficulty: Difficulty = None,
    side: Side = None,
    seed: Seed = None,
    **options: str,
) -> None:
    """Make a sheet to print: an HTML file that fits both A4 and Letter.

    To get a PDF, open the file in a browser, print it, and choose to save it as a PDF. Without --output, the HTML
    goes to standard output, for a pipe.
    """
    if file == Path("-"):
        file = None
    if file:
        advice = msg(
            "A sheet is HTML, so name it {example}. To get a PDF, open that file in a browser, print it, and choose "
            "to save it as a PDF.",
            example=f"{file.stem}.html",
        )
        check_extension(file, _HTML, advice)
    chosen = chosen_game(game, options, for_puzzles=sheet.lower() == "puzzles")
    order = paper.Order(sheet, chosen, options, title, count, difficulty, side, seed)
    if file is None and sys.stdout.isatty():
        raise OptionError(msg("a sheet is an HTML file; say where to put it, as in --output sheet.html"), "output")
    if file and file.is_file() and file.stat().st_size and extension_of(file) not in _HTML:
        problem = msg(
            "{file} exists and is not an HTML file, so it was left alone; choose another name", file=str(file)
        )
        raise OptionError(problem, "output")
    if file is None:
        output.console().out(_document(order), end="")
        return
    with written_whole(file) as draft:  # This refuses a folder that is missing, before any puzzle is made.
        draft.write_text(_document(order), encoding="ascii")
    output.message(msg("Wrote {file}. Open it in a browser, and print it from there.", file=str(file)))


def _document(order: paper.Order) -> str:
    with output.progress_bar(msg("Drawing")) as progress:
        sheets = paper.printed(order, progress, viewer=output.viewer())
    return paper.standalone(sheets, _STYLES.read_text(encoding="utf-8"), output.viewer())
