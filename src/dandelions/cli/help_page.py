"""The lists of arguments and flags in a command's `--help`, which is always in English."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from ..core.game import POSITION, Game
from ..core.options import Between, OneOf
from ..language import listed
from .scope import Scope, game_flags

Row: TypeAlias = tuple[str, str]


def sections(ctx: Any, scope: Scope) -> Iterator[tuple[str, list[Row]]]:
    """Each heading with its rows. The games' options come last, under a heading for each game in scope."""
    parameters = ctx.command.get_params(ctx)
    arguments = [parameter for parameter in parameters if parameter.param_type_name == "argument"]
    flags = [parameter for parameter in parameters if parameter not in arguments]
    if arguments:
        yield (
            "Arguments",
            [(argument.display_name_raw, _help(argument, argument.help, scope)) for argument in arguments],
        )
    own = [flag for flag in flags if flag.name not in game_flags() and not flag.hidden]
    yield "Options", [(row[0], _help(flag, row[1], scope)) for flag in own if (row := flag.get_help_record(ctx))]
    if any(flag.name in game_flags() for flag in flags):
        for game in scope.games:
            yield f"Options of {game.name}", list(_game_rows(game, scope))


def _help(parameter: Any, text: str, scope: Scope) -> str:
    if parameter.name != "game":
        return text
    return f"{text} The games are {listed(game.name for game in scope.able_games)}."


def _game_rows(game: Game[Any], scope: Scope) -> Iterator[Row]:
    """A game's options. Their choices are described only when this is the one game shown, to keep the page short."""
    for option in scope.options_of(game):
        flag, default = f"--{option.name}", f"Default {option.default}."
        if isinstance(option, Between):
            yield f"{flag} N", f"{option.help} From {option.least} to {option.most}. {default}"
        elif not isinstance(option, OneOf):
            yield f"{flag} TEXT", f"{option.help} Give {option.allowed}. {default}"
        elif len(scope.games) > 1:
            yield f"{flag} NAME", f"{option.help} Give {option.allowed}. {default}"
        else:
            yield f"{flag} NAME", f"{option.help} {default}"
            yield from ((f"    {choice}", str(line)) for choice, line in option.choices.items())
    if scope.offers(POSITION, game):
        yield f"--{POSITION} TEXT", "Start from a diagram, written as in a record's Position header."
