"""What the commands' flags have in common: numbers, and the games' options."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, TypeAlias, get_args

import typer

from ..core.text import quoted
from ..language import msg
from . import output
from .scope import game_flags

PERSON = "me"
"""What `--seats` calls a person."""

Seed: TypeAlias = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same results.", show_default=False)
]

_NUMBERS: dict[object, type[float]] = {int: int, int | None: int, float: float, float | None: float}


def with_plain_numbers(command: Callable[..., None]) -> Callable[..., None]:
    """Make a command's numeric flags refuse bad values with our translated messages, in place of Pydantic's.

    A range is supported only on a whole number, and only if it has both a `min` and a `max`.
    """
    for annotation in command.__annotations__.values():
        kind, *flags = get_args(annotation) or [annotation]
        if number := _NUMBERS.get(kind):
            for flag in flags:
                flag.parser = partial(_number, number, None if flag.max is None else (flag.min, flag.max))
    return command


def _number(kind: type[float], bounds: tuple[int, int] | None, typed: str) -> float:
    with suppress(ValueError):
        value = kind(typed)
        if bounds is None or bounds[0] <= value <= bounds[1]:
            return value
    if kind is float:
        problem = msg("it must be a number like 2 or 0.5, not {typed}", typed=quoted(typed))
    elif bounds:
        least, most = map(str, bounds)
        problem = msg(
            "it must be a whole number from {least} to {most}, not {typed}", least=least, most=most, typed=quoted(typed)
        )
    else:
        problem = msg("it must be a whole number, not {typed}", typed=quoted(typed))
    raise typer.BadParameter(output.shown(problem))


def with_game_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command that takes `**options` a flag for each option of every game. Other commands are unchanged.

    `options` receives only the flags that were typed, and a new `Match` checks their values. No flag is added for an
    option that the command already has as a parameter.
    """
    signature = inspect.signature(command)
    own = [parameter for parameter in signature.parameters.values() if parameter.kind != parameter.VAR_KEYWORD]
    if len(own) == len(signature.parameters):
        return command
    added = [name for name in game_flags() if name not in (parameter.name for parameter in own)]

    def flagged(**given: Any) -> None:
        command(**{name: value for name, value in given.items() if value is not None or name not in added})

    return with_signature(flagged, [*own, *map(_game_flag, added)], command.__doc__)


def with_signature(
    command: Callable[..., None], flags: list[inspect.Parameter], doc: str | None
) -> Callable[..., None]:
    """Set a command's signature, annotations and docstring, from which Typer builds its flags and help."""
    command.__signature__ = inspect.Signature(flags)  # type: ignore[attr-defined]
    command.__annotations__ = {flag.name: flag.annotation for flag in flags}
    command.__doc__ = doc
    return command


def _game_flag(name: str) -> inspect.Parameter:
    """`help_page` describes the flag, game by game."""
    annotation = Annotated[str | None, typer.Option()]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
