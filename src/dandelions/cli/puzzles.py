"""`dandelions puzzles`: positions with a goal, and the moves that reach it."""

import sys
from collections.abc import Mapping
from contextlib import nullcontext
from typing import Annotated, Any, TypeAlias

import typer

from .. import catalog
from ..core.errors import OptionError
from ..core.game import POSITION, Game
from ..language import listed, msg, paragraph, sentence
from ..study.exercises.puzzle import PuzzleExercise
from ..study.puzzles import generator
from . import output
from .files import AsJson
from .flags import Seed
from .playing import puzzle_prompt

GameName: TypeAlias = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="The game. By default, meadow.", show_default=False),
]
Count: TypeAlias = Annotated[int, typer.Option(metavar="N", help=generator.COUNT.help)]
Difficulty: TypeAlias = Annotated[
    str | None, typer.Option(metavar="easy|medium|hard", help="By default, a mixture.", show_default=False)
]
Side: TypeAlias = Annotated[
    str | None,
    typer.Option(metavar="ROLE", help="The side that the solver plays. By default, each in turn.", show_default=False),
]


def command(
    count: Count = int(generator.COUNT.default),
    seed: Seed = None,
    difficulty: Difficulty = None,
    side: Side = None,
    game: GameName = None,
    play: Annotated[bool, typer.Option("--play", help="Try them at a prompt, one by one.")] = False,
    as_json: AsJson = False,
    **options: str,
) -> None:
    """Make puzzles, each with one to three proved solutions."""
    if play and as_json:
        raise OptionError(msg("--play is for people and --json for programs, so leave out one of them"))
    chosen = chosen_game(game, options, for_puzzles=True)
    # JSON is printed as it is made. A bar would garble it on a terminal, as it would the next command's output.
    is_bar_safe = not as_json or (not sys.stdout.isatty() and sys.stdout.seekable())
    with output.progress_bar(msg("Finding puzzles")) if is_bar_safe else nullcontext() as progress:
        found = generator.generate(
            chosen, count, seed=seed, difficulty=difficulty, side=side, options=options, progress=progress
        )
        if as_json:
            for number, puzzle in enumerate(found, 1):
                output.result_json({"number": number, **puzzle.as_dict()})
            return
        puzzles = list(found)
    if play:
        puzzle_prompt.solve(puzzles)
    else:
        _show(puzzles)


def chosen_game(name: str | None, options: Mapping[str, str], *, for_puzzles: bool) -> Game[Any]:
    """The game that --game names, or else the default game.

    If the options do not fit the default game, the error says which --game they would fit.
    """
    game = generator.game_named(name)
    if name is None and POSITION not in options and (refusal := _refusal(game, options)):
        others = (other for other in catalog.GAMES.values() if other.puzzles or not for_puzzles)
        if fitting := [f"--game {other.name}" for other in others if not _refusal(other, options)]:
            flags = listed(fitting, "or")
            advice = msg("The game is {game} unless you say otherwise: add {flags}", game=game.name, flags=flags)
        else:
            advice = msg("The game is {game} unless --game says otherwise", game=game.name)
        raise OptionError(paragraph(sentence(refusal.message), advice))
    return game


def _refusal(game: Game[Any], options: Mapping[str, str]) -> OptionError | None:
    try:
        game.begin(options)
    except OptionError as error:
        return error
    return None


def _show(puzzles: list[generator.Puzzle]) -> None:
    """Print the puzzles, and all the answers after them, so that a reader does not see an answer by accident."""
    for number, puzzle in enumerate(puzzles, 1):
        puzzle_prompt.pose(number, puzzle, PuzzleExercise(puzzle.record))
        output.result()
    output.result(msg("Answers"), "bold")
    for number, puzzle in enumerate(puzzles, 1):
        output.result(puzzle.answer, prefix=f"{number:>3}. ")
