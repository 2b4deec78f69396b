"""Suggesting what was probably meant, when a word on the command line is in the wrong place."""

import os
import shlex
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from typer.core import TyperGroup

from .. import catalog
from ..core.match import Match
from ..core.text import quoted
from ..language import Text, Viewer, languages, listed, msg, paragraph, render
from . import output
from .completion import values_of, without_descriptions
from .plain_values import read_plainly
from .scope import Scope

_LEAST_LIKENESS = 0.75


class Program(TyperGroup):
    """The top-level parser. If the command was left out or mistyped, it suggests the whole command line."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        read_plainly(self.get_params(ctx))
        if args and not ctx.resilient_parsing and (meant := self._meant(args)):
            problem = msg("{typed} is not a command.", typed=quoted(args[0]))
            advice = msg("Try: {suggestion}", suggestion=shlex.join([output.PROGRAM, *meant]))
            ctx.fail(output.shown_on_one_line(paragraph(problem, advice)))
        return super().parse_args(ctx, args)

    def shell_complete(self, ctx: Any, incomplete: str) -> list[Any]:
        return without_descriptions(super().shell_complete(ctx, incomplete))

    def _meant(self, args: list[str]) -> list[str] | None:
        word, *rest = args
        if word in self.commands:
            return None
        if word.lower() == "help":
            return [*(name for name in rest[:1] if name in self.commands), "--help"]
        if word.lower() in self.commands:
            return [word.lower(), *rest]
        if word.lower() in catalog.GAMES:
            return ["play", *args]
        if word.partition("=")[0] in _flags_of(self.commands["serve"]):
            named = next((later for later in rest if later in self.commands), "serve")
            return [named, *(other for other in args if other != named)]
        return ["replay", *args] if os.path.isfile(word) else None


def for_a_file(word: object, command: Any) -> Text | None:
    """The refusal of a file that stands where a game's name belongs, or None if the word is no such file."""
    if not isinstance(word, str) or word.lower() in catalog.GAMES or not os.path.isfile(word):
        return None
    return paragraph(
        msg("{typed} is a file, but {command} needs the name of a game.", typed=quoted(word), command=command.name),
        msg("For a saved game, try: {suggestion}", suggestion=shlex.join([output.PROGRAM, "review", word])),
    )


def for_saved_games(files: Sequence[str], options: Mapping[str, str], command: str) -> Text | None:
    """The refusal of a game's name or options by a command that reads saved games, or None if it was given neither."""
    for file in files:
        if file.lower() in catalog.GAMES and not os.path.isfile(file):
            return _for_a_game(
                Match(catalog.find(file), options), options, "analyse" if command == "analyze" else command
            )
    if options:
        return msg(
            "A saved game has its own options, so leave out {flags}.", flags=listed(f"--{name}" for name in options)
        )
    return None


def _for_a_game(opening: Match, options: Mapping[str, str], command: str) -> Text:
    """Suggest a command line that works with this game and the options that were typed."""
    program, game, saved = output.PROGRAM, opening.game, f"{opening.game.name}.txt"
    setup = shlex.join([game.name, *(word for name, value in options.items() for word in (f"--{name}", value))])
    problem = msg(
        "{typed} is a game, but {command} needs the file of a saved game.", typed=quoted(game.name), command=command
    )
    if os.path.isfile(saved) and not options and command != "prove":
        return paragraph(problem, msg("Try: {suggestion}", suggestion=f"{program} {command} {saved}"))
    if command == "analyse" and opening.to_move is not None:
        headers = [f"Game: {game.name}", *(f"{name.capitalize()}: {value}" for name, value in options.items())]
        record = "printf " + shlex.quote(r"\n".join(headers)) if options else f'echo "{headers[0]}"'
        line = f"{record} | {program} analyse -"
        return paragraph(problem, msg("To analyse the first move, try: {suggestion}", suggestion=line))
    if command == "analyse" and game.puzzles:
        line = f"{program} puzzles --game {setup} --count 1 --json | {program} analyse -"
        return paragraph(problem, msg("To analyse a puzzle, try: {suggestion}", suggestion=line))
    line = f"{program} play {setup} --save {saved}"
    return paragraph(problem, msg("To play one and save it, try: {suggestion}", suggestion=line))


def for_extra_word(word: str, command: Any, scope: Scope) -> Text:
    """The refusal of a word that no argument takes. If it is the value of a flag, that flag is suggested."""
    if "--game" in _flags_of(command) and (refusal := for_a_file(word, command)):
        return refusal
    flags = (each for each in command.params if each.param_type_name == "option" and each.name != "seats")
    meant = [f"{flag.opts[0]} {word.lower()}" for flag in flags if word.lower() in values_of(flag.name, scope)]
    advice = msg("Try: {suggestion}", suggestion=listed(meant, "or")) if meant else None
    return paragraph(msg("{typed} is one word too many.", typed=quoted(word)), advice)


def for_game_as_flag(args: list[str], command: Any) -> Text | None:
    """The refusal of `--game` by a command that takes its game as an argument, since `puzzles` and `print` do not."""
    words = [word for arg in args for word in (arg.split("=", 1) if arg.startswith("--game=") else [arg])]
    if "--game" not in words or "game" not in _flags_of(command):
        return None
    words.remove("--game")
    return msg("Leave out --game. Try: {suggestion}", suggestion=shlex.join([output.PROGRAM, command.name, *words]))


def for_misspelled_game(scope: Scope) -> Text | None:
    """The refusal of a game's name that has a slip in it, or is the name that another language shows."""
    typed = scope.typed.get("game", "")
    word = typed.strip().casefold()
    if not word or word in catalog.GAMES or os.path.exists(typed) or not word.isalpha():
        return None
    names = {
        render(game.label, Viewer(code)).casefold(): game.name for game in scope.able_games for code in languages()
    }
    for close in get_close_matches(word, names, 1, _LEAST_LIKENESS):
        advice = msg("Try: {suggestion}", suggestion=names[close])
        return paragraph(msg("{typed} is not a game.", typed=quoted(typed)), advice)
    return None


def _flags_of(command: Any) -> set[str]:
    return {flag for parameter in command.params for flag in parameter.opts}
