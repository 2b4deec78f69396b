"""A command's parser, whose help, completion and refusals follow what has been typed so far."""

from typing import Any

from typer import BadParameter
from typer.core import TyperCommand

from ..core.errors import DandelionsError
from ..language import listed, msg
from . import help_page, output, suggestions
from .completion import SCOPE, without_descriptions
from .plain_values import read_plainly
from .scope import Scope, game_flags

_UNFINISHED = "dandelions.unfinished"
_READING_SAVED_GAMES = ("replay", "analyse", "analyze", "review", "prove")


class Command(TyperCommand):
    """Every game's flags are parsed, so that one which does not apply can be refused with a reason."""

    allow_extra_args = True

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        read_plainly(self.get_params(ctx))
        if not ctx.resilient_parsing and (advice := suggestions.for_game_as_flag(args, self)):
            ctx.fail(output.shown_on_one_line(advice))
        args, options = _set_options_aside(args) if self.name in _READING_SAVED_GAMES else (args, {})
        whole = self._without_unfinished_flag(ctx, args) if ctx.resilient_parsing else args
        typed = self._typed(ctx, whole)
        scope = ctx.meta[SCOPE] = Scope(self.name or "", typed)
        for parameter in self.params:
            parameter.hidden = not scope.offers(parameter.name)  # type: ignore[attr-defined]
        if ctx.resilient_parsing:
            return super().parse_args(ctx, whole)
        if self.name != "play" and (advice := suggestions.for_a_file(typed.get("game"), self)):
            ctx.fail(output.shown_on_one_line(advice))
        try:
            extra = super().parse_args(ctx, args)
        except BadParameter as error:
            if error.param and error.param.name == "game":
                games = listed((game.name for game in scope.able_games), "or")
                ctx.fail(output.shown_on_one_line(msg("Name a game: {games}.", games=games)))
            raise
        if self.name in _READING_SAVED_GAMES:
            files = typed.get("files") or [typed["file"]]
            if advice := suggestions.for_saved_games(files, options, self.name):
                raise DandelionsError(advice)
        if extra:
            ctx.fail(output.shown_on_one_line(suggestions.for_extra_word(extra[0], self, scope)))
        if advice := suggestions.for_misspelled_game(scope):
            ctx.fail(output.shown_on_one_line(advice))
        scope.refuse_idle_flags()
        return []

    def _without_unfinished_flag(self, ctx: Any, args: list[str]) -> list[str]:
        """The words before Tab, less a last flag that has no value yet, since the parser would stop at that flag."""
        words = [word for word in args if word != "="]  # Bash makes three words of --rules=flyover.
        for parameter in self.params:
            if words and words[-1] in parameter.opts and not getattr(parameter, "is_flag", True):
                ctx.meta[_UNFINISHED] = parameter
                return words[:-1]
        return words

    def _typed(self, ctx: Any, args: list[str]) -> dict[str, Any]:
        """The unchecked text of each parameter that was typed. It is read ahead, because --help is acted on first."""
        values, _, _ = self.make_parser(ctx).parse_args(list(args))
        return {name: value for name, value in values.items() if value is not None}

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        """Typer puts braces round a required argument, which would look like something to type."""
        return [piece.replace("{", "").replace("}", "") for piece in super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        for heading, rows in help_page.sections(ctx, ctx.meta[SCOPE]):
            with formatter.section(heading):
                formatter.write_dl(rows)

    def shell_complete(self, ctx: Any, incomplete: str) -> list[Any]:
        """Once every argument is there, Tab offers the flags without waiting for a dash."""
        if (flag := ctx.meta.get(_UNFINISHED)) and not incomplete.startswith("-"):
            return list(flag.shell_complete(ctx, incomplete))
        return without_descriptions(super().shell_complete(ctx, incomplete or "--"))


def _set_options_aside(args: list[str]) -> tuple[list[str], dict[str, str]]:
    """Split a command line into its other words and the games' options, such as `--size 4`."""
    flags, words, others, options = {f"--{name}": name for name in game_flags()}, iter(args), [], {}
    for word in words:
        flag, equals, value = word.partition("=")
        if flag in flags:
            options[flags[flag]] = value if equals else next(words, "")
        else:
            others.append(word)
    return others, options
