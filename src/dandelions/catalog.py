"""The one place that lists the games."""

from pathlib import Path
from typing import Any

from .core.errors import OptionError
from .core.game import Game
from .core.match import Match
from .core.records import reading
from .core.text import quoted
from .games import field, garden, meadow, rivals, symbols, together
from .language import listed, msg

_LISTED: list[Game[Any]] = [
    meadow.GAME,
    garden.GAME,
    symbols.GAME,
    together.GAME,
    rivals.GAME,
]
GAMES = {game.name: game for game in _LISTED}


def static_folders() -> dict[str, Path]:
    """The folders of browser files, by the NAME in their address `games/NAME/static/`."""
    return {"field": Path(field.__file__).parent / "static"} | {name: game.static for name, game in GAMES.items()}


def find(name: str) -> Game[Any]:
    game = GAMES.get(str(name).strip().lower())
    if game is None:
        raise OptionError(
            msg("the game must be {games}, not {typed}", games=listed(GAMES, "or"), typed=quoted(name)), "game"
        )
    return game


def new(game: str, *, seed: int | None = None, **options: str | int) -> Match:
    """Start a game, with its first dice rolled. The same seed and the same moves bring the same dice."""
    match = Match(find(game), options, seed)
    match.roll()
    return match


def loads(record: str | bytes, *, seed: int | None = None) -> Match:
    """The match exactly as recorded, so a roll may be due. `seed` is for the dice still to come.

    Any text or bytes at all either load or raise `RecordError`.
    """
    return reading.read(record, GAMES, seed)


def loads_all(text: str | bytes, *, seed: int | None = None) -> list[Match]:
    """Every game in a text that holds records one after another, or the lines that a command prints with `--json`.

    The first game that cannot be read raises `RecordError`, whose `line` counts from the start of the whole text.
    """
    from .core.records import several  # Imported late, because the site leaves this module out.

    return several.read_all(text, GAMES, seed)
