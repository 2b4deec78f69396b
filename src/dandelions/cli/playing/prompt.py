"""Acting on what a player types, and saying what they could type."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import NamedTuple, NoReturn

from ...core.errors import DandelionsError, UnreadableMoveError
from ...core.match import Match
from ...core.rules import Throw
from ...core.text import quoted
from ...language import Text, listed, msg, paragraph, sentence
from .. import output
from ..columns import definitions
from . import display
from .keyboard import LONGEST_LINE, has_tab, read_line
from .vocabulary import COMMANDS, as_move, command_in, folded

_LEAST_LIKENESS = 0.75
_MOST_SUGGESTED = 4


class Command(NamedTuple):
    """A command at the prompt. If it `takes_text`, `run` is called with the rest of the line.

    Help and Tab offer it only while it `is_useful`. It can be typed at any time, and then `run` says why it cannot act.
    """

    help: Text
    run: Callable[..., None]
    is_useful: Callable[[], bool] = lambda: True
    takes_text: bool = False


class Prompt:
    """Acts on typed lines: a move of the match, `help`, or one of `commands`, which are keyed by English name."""

    def __init__(self, match: Match, commands: Mapping[str, Command], play: Callable[[str], None]) -> None:
        self._match, self._play = match, play
        every = {**commands, "help": Command(msg("this list"), self._help)}
        self._commands = {name: every[name] for name in COMMANDS if name in every}

    def read(self, label: Text) -> str:
        return read_line(label, self.completions)

    def completions(self, typed: str) -> list[str]:
        """The legal moves and the commands that begin with `typed`, spelled as the player's language shows them.

        If there are none, it tries the winds' full names, and then the commands' English names.
        """
        game, moves = self._match.game, self._match.legal_moves
        shown = [*map(game.notation, moves), *(COMMANDS[name] for name in self._useful)]
        in_full = [game.move_names[move].in_full for move in moves if move in game.move_names]
        start = folded(typed).replace("=", "")
        for words in (shown, in_full, self._useful):
            if offers := [output.shown(word) for word in words if folded(word).replace("=", "").startswith(start)]:
                return offers
        return []

    @property
    def _useful(self) -> dict[str, Command]:
        return {name: command for name, command in self._commands.items() if command.is_useful()}

    def take(self, line: str) -> None:
        """Act on one line. If it is refused, the reason is printed and nothing changes."""
        try:
            if line:
                self._obey(line)
        except UnreadableMoveError as error:
            output.message(paragraph(sentence(error.message), self._suggestion(line)), "red")
        except DandelionsError as error:
            output.message(sentence(error.message), "red")

    def _obey(self, line: str) -> None:
        if len(line) > LONGEST_LINE:
            raise DandelionsError(msg("a line can have at most {most} characters", most=LONGEST_LINE))
        name, rest = command_in(line)
        command = self._commands.get(name)
        if command is None and name in COMMANDS:
            advice = msg("Type {help} for more.", help=COMMANDS["help"])
            raise DandelionsError(paragraph(msg("{typed} cannot be used here.", typed=quoted(line)), advice))
        if command is None or line in self._match.legal_moves:
            move = as_move(self._match, line)
            if self._match.is_idle(move):
                output.result(msg("That leaves everything as it is, so it is still your move."))
            else:
                self._play(move)
        elif command.takes_text:
            command.run(rest.strip("\"'"))
        elif rest:
            raise DandelionsError(msg("type {command} on its own", command=COMMANDS[name]))
        else:
            command.run()

    def _suggestion(self, line: str) -> Text:
        # A move such as `keep=MM` may have been typed without one of its halves.
        halves = {move: folded(move).split("=") for move in self._match.legal_moves if "=" in move}
        meant = [move for move, parts in halves.items() if sorted(folded(line)) in map(sorted, parts)]
        if 0 < len(meant) <= _MOST_SUGGESTED:
            return msg("Try: {suggestion}", suggestion=listed(meant, "or"))
        known = {folded(word): name for name in self._commands for word in (name, COMMANDS[name])}
        for word in get_close_matches(folded(line), known, 1, _LEAST_LIKENESS):
            return msg("Try: {suggestion}", suggestion=COMMANDS[known[word]])
        return msg("Type {help} for more.", help=COMMANDS["help"])

    def _help(self) -> None:
        if isinstance(self._match.pending, Throw):
            display.roll_due(self._match, self._match.pending)
            output.result(msg("You can also type:"))
        elif self._match.over:
            output.result(msg("You can type:"))
        else:
            output.result(paragraph(display.notation(self._match), msg("You can also type:")))
        definitions({COMMANDS[name]: command.help for name, command in self._useful.items()})
        if has_tab():
            output.result(msg("Press Tab to finish a word, or to see what you can type."), "faint")


def leave() -> NoReturn:
    """Quit, by raising the same EOFError as the end of input does."""
    raise EOFError
