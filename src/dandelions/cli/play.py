"""`dandelions play`: a game in the terminal."""

import datetime
import os
from typing import Annotated

import typer

from .. import catalog
from ..core.engine import LEVELS
from ..core.errors import DandelionsError, OptionError
from ..core.match import Match
from ..core.text import quoted
from ..language import listed, msg
from . import files, output
from .flags import PERSON
from .playing import pairs, session
from .playing.saving import Saver
from .playing.seating import DEFAULT_LEVEL, SeatFlags


def command(
    game: Annotated[
        str,
        typer.Argument(metavar="GAME", help="A game, or the file of a saved game to carry on with."),
    ],
    level: Annotated[
        str | None,
        typer.Option(
            "--level",
            metavar="LEVEL",
            help=f"The computer's level: 1 to 10, {', '.join(LEVELS)} or random. Default {DEFAULT_LEVEL}.",
        ),
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="WHO,WHO",
            help=f"Who sits in each seat: {PERSON} for a person, a level, or your own bot as module:function. "
            f"{PERSON},{PERSON} is two people.",
        ),
    ] = None,
    names: Annotated[str | None, typer.Option(metavar="NAME,NAME", help="The players' names, in seat order.")] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed and moves bring the same dice and replies.")
    ] = None,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write the record here when the game ends or you leave.")
    ] = None,
    pair: Annotated[bool, typer.Option("--pair", help="Play two games of meadow, with the roles swapped.")] = False,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Type each roll, or each wind in rivals, from a real table.")
    ] = False,
    **options: str,
) -> None:
    """Play in the terminal, against the computer or with friends.

    Try: dandelions play meadow

    To learn a game first: dandelions rules meadow
    """
    flags = SeatFlags.read(seats, level, names)
    if game.strip().lower() in catalog.GAMES:
        match = _begun(game, options, flags, seed)
        saver, occupants = Saver(match), flags.for_new(match)
    else:
        match = _resumed(game, options, seed)
        saver, occupants = Saver(match, game), flags.for_saved(match)
    if save is not None:
        saver.reserve(save)
    if pair:
        pairs.begin(match)
    if real_dice and not match.game.encoding.faces(match.options):
        raise OptionError(msg("nothing is rolled in {game}, so leave out --real-dice", game=match.game.name))
    saver.resume_flags = ["--real-dice"] if real_dice else []
    flags.name_seats(match, occupants)
    session.run(saver, occupants, seed, real_dice)


def _begun(name: str, options: dict[str, str], flags: SeatFlags, seed: int | None) -> Match:
    game = catalog.find(name)
    match = Match(game, {**flags.implied_options(game), **options}, seed)
    match.date = datetime.date.today().isoformat()
    return match


def _resumed(file: str, options: dict[str, str], seed: int | None) -> Match:
    if not os.path.exists(file):
        raise OptionError(
            msg("{typed} is neither a game ({games}) nor a file", typed=quoted(file), games=listed(catalog.GAMES, "or"))
        )
    if options:
        given = listed(f"--{name}" for name in options)
        raise OptionError(msg("a saved game keeps its options, so leave out {flags}", flags=given))
    try:
        return files.load(file, seed)
    except (DandelionsError, OSError) as error:
        files.report(file, error)
        raise typer.Exit(output.BAD_INPUT) from None
