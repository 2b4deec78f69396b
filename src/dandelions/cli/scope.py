"""Which games and flags apply to a command line. Help and completion offer only those."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from .. import catalog
from ..core.errors import OptionError
from ..core.game import POSITION, Game
from ..core.options import Option
from ..language import msg

_STARTING_FROM_A_POSITION = ("play", "arena", "dataset")
_FOR_PUZZLES = ("count", "difficulty", "side", "seed")
# Each of these flags does nothing without another flag of the same command.
_NEEDS = {("arena", "seconds"): "grade", ("classes", "yes"): "delete", ("serve", "metrics_host"): "metrics_port"}


def game_flags() -> list[str]:
    """The names of every game's options."""
    return list(dict.fromkeys(name for game in catalog.GAMES.values() for name in game.settings))


@dataclass(frozen=True)
class Scope:
    """A command's name, and the text typed for each of its parameters that was given."""

    command: str
    typed: Mapping[str, Any]

    @cached_property
    def able_games(self) -> list[Game[Any]]:
        """The games that the command can work with."""
        return [
            game
            for game in catalog.GAMES.values()
            if (not self._makes_puzzles or game.puzzles) and (self._word("sheet") != "board" or game.sheets)
        ]

    @cached_property
    def games(self) -> list[Game[Any]]:
        """The game that was typed, or else all of `able_games`. With a saved game there are none, as it is set up."""
        if self._word("game") not in catalog.GAMES and os.path.isfile(self.typed.get("game", "")):
            return []
        return [game for game in self.able_games if game.name == self._word("game")] or self.able_games

    def options_of(self, game: Game[Any]) -> list[Option]:
        """A game's options, with the defaults that this command gives them."""
        usual = next(iter(game.puzzles.VARIETIES.values())) if self._makes_puzzles and game.puzzles else {}
        return [replace(option, default=usual.get(option.name, option.default)) for option in game.options]

    def offers(self, flag: str, game: Game[Any] | None = None) -> bool:
        """Whether a flag applies to `game` or, by default, to any of `games`. `flag` is the parameter's name."""
        if flag in _FOR_PUZZLES and self._prints_no_puzzles:
            return False
        if game is None:
            if not self.games:
                return flag not in game_flags()
            return any(self.offers(flag, game) for game in self.games)
        if flag in game_flags():
            return flag in game.settings and (flag != POSITION or self.command in _STARTING_FROM_A_POSITION)
        match flag:
            case "pair":
                return game.facts(game.begin({})[0]).pairing is not None
            case "real_dice":
                return bool(game.encoding.faces(game.begin({})[0]))
            case "side":
                return game.puzzles is not None and len(game.puzzles.SIDES) > 1
        return True

    def refuse_idle_flags(self) -> None:
        """Raise OptionError for a flag that would do nothing. A game's own options are checked by the game."""
        for name in self.typed:
            flag = _flag(name)
            if name in _FOR_PUZZLES and self._prints_no_puzzles:
                raise OptionError(msg("{flag} is only for a sheet of puzzles, so leave it out", flag=flag))
            if name == "side" and not self.offers(name):
                game = self._word("game")
                raise OptionError(msg("{game} puzzles have only one side, so leave out --side", game=game))
            if name == POSITION and self.command == "rules":
                raise OptionError(msg("the rules are the same in every position, so leave out --position"))
            if (needed := _NEEDS.get((self.command, name))) and needed not in self.typed:
                raise OptionError(msg("{flag} does nothing without {needed}", flag=flag, needed=_flag(needed)))

    @property
    def _makes_puzzles(self) -> bool:
        return "puzzles" in (self.command, self._word("sheet"))

    @property
    def _prints_no_puzzles(self) -> bool:
        return self._word("sheet") in ("board", "rules")

    def _word(self, name: str) -> str:
        return str(self.typed.get(name, "")).strip().lower()


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
