"""What Tab offers in a shell. Typer completes commands and flags, and this module completes their values.

Where nothing is offered, the shell completes a file's name.
"""

from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import Any, get_args

import typer

from ..core.engine import SPELLINGS
from ..core.options import Between, OneOf
from ..core.puzzles import DIFFICULTIES
from ..language import languages
from .flags import PERSON
from .scope import Scope

SCOPE = "dandelions.scope"
"""The key of the command line's `Scope` in a context's `meta`."""


def with_completion(command: Callable[..., None]) -> Callable[..., None]:
    """Make Tab offer the values of each of a command's parameters."""
    for name, annotation in command.__annotations__.items():
        for parameter in get_args(annotation)[1:]:
            parameter.autocompletion = _completer(name)
    return command


def without_descriptions(offers: list[Any]) -> list[Any]:
    """Typer is slow to prepare descriptions, and it wraps a long one, whose last line fish then takes for an offer."""
    for offer in offers:
        offer.help = None
    return offers


def _completer(name: str) -> Callable[[typer.Context, str], list[str]]:
    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        # Only the last of several seats is completed. Typer keeps the offers that begin with what was typed.
        earlier = incomplete[: incomplete.rfind(",") + 1] if name == "seats" else ""
        return [earlier + value for value in dict.fromkeys(values_of(name, ctx.meta[SCOPE]))]

    return complete


def values_of(name: str, scope: Scope) -> Iterable[str]:
    """The values that a parameter can take on this command line, where they are few enough to list."""
    match name:
        case "game":
            return [game.name for game in scope.able_games]
        case "level" | "bots":
            return SPELLINGS
        case "seats":
            return [PERSON, *SPELLINGS]
        case "sheet":
            return ["puzzles", "board", "rules"]
        case "difficulty":
            return DIFFICULTIES
        case "side":
            sided = [game.puzzles for game in scope.games if scope.offers(name, game)]
            return [side for puzzles in sided if puzzles for side in puzzles.SIDES]
        case "objective":
            return ["win", "points"]
        case "language":
            return languages()
        case "limit" if scope.command == "serve":
            from ..server.settings import Limits

            return [f"{limit.name}={limit.default}" for limit in fields(Limits)]
    values: list[str] = []
    for option in (option for game in scope.games for option in game.options if option.name == name):
        if isinstance(option, OneOf):
            values += option.choices
        elif isinstance(option, Between):
            values += map(str, range(option.least, option.most + 1))
        else:
            values.append(str(option.default))
    return values
