"""Building the Typer application. Each command is the function `command` in the module of its name."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from ..core.errors import DandelionsError
from ..language import Viewer
from . import output, suggestions
from .completion import with_completion
from .flags import with_game_flags, with_plain_numbers
from .language_flag import usual_language, with_language
from .parser import Command

# The commands, in the order of --help. All of these modules are imported for --help, so each must import its slow
# dependencies inside its `command` function.
COMMANDS = [
    "serve",
    "play",
    "rules",
    "replay",
    "analyse",
    "prove",
    "review",
    "puzzles",
    "print",
    "arena",
    "dataset",
    "classes",
    "backup",
    "clear",
]
ALIASES = {"analyze": "analyse"}
DEFAULT_COMMAND = "serve"


def run(args: Sequence[str] | None) -> None:
    """Run one command, and exit with its status."""
    output.tolerate_encoding_errors()
    typed = sys.argv[1:] if args is None else args
    needed = [name for name in typed[:1] if name in COMMANDS] or COMMANDS
    with output.viewed_by(Viewer(usual_language())):
        try:
            app(needed)(args if typed else [DEFAULT_COMMAND], prog_name=output.PROGRAM)
        except (DandelionsError, OSError) as error:
            output.error(output.PROGRAM, output.reason(error))
            sys.exit(output.BAD_INPUT)


def app(commands: Sequence[str] = COMMANDS) -> typer.Typer:
    """The application with these commands. It is built on each run, because some flags depend on the catalog."""
    built = typer.Typer(
        cls=suggestions.Program,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # Its boxed help shows "<bool>" after each switch, as if that took a value.
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    built.callback()(_before_any_command)
    for name in commands:
        command = with_language(with_game_flags(with_plain_numbers(import_module(f"{__package__}.{name}").command)))
        summary = (command.__doc__ or "").partition("\n\n")[0]  # Typer's own summary is cut off to fit one line.
        built.command(name, cls=Command, short_help=summary)(with_completion(command))
        for alias in (alias for alias, meant in ALIASES.items() if meant == name):
            built.command(alias, cls=Command, hidden=True)(command)
    return built


def _show_version(ctx: typer.Context, is_asked: bool) -> None:
    if is_asked and not ctx.resilient_parsing:
        from importlib.metadata import version

        output.result(f"dandelions {version('dandelions')}")
        raise typer.Exit


def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """Play, learn and study the three tabletop games called Dandelions.

    With no command, it opens the app in your browser.
    """
