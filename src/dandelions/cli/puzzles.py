"""`dandelions puzzles`: positions with a goal, and the moves that reach it."""

from typing import Annotated, TypeAlias

import typer

from ..core.text import listed
from ..study.puzzles import generator
from ..study.puzzles.solver import Solver
from . import output
from .files import AsJson
from .flags import Seed

GameName: TypeAlias = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="By default, meadow.", show_default=False),
]
Count: TypeAlias = Annotated[int, typer.Option(metavar="N", help=generator.COUNT.help)]
Hardness: TypeAlias = Annotated[
    str | None, typer.Option(metavar="easy|medium|hard", help="By default, a mixture.", show_default=False)
]
Side: TypeAlias = Annotated[
    str | None,
    typer.Option(metavar="ROLE", help="The side that the solver plays. By default, each in turn.", show_default=False),
]


def command(
    count: Count = int(generator.COUNT.default),
    seed: Seed = None,
    difficulty: Hardness = None,
    side: Side = None,
    game: GameName = None,
    as_json: AsJson = False,
    **options: str,
) -> None:
    """Make puzzles, each with one to three proved solutions."""
    chosen = generator.game_named(game)
    with output.progress_bar("Finding puzzles") as progress:
        puzzles = generator.generate(
            chosen, count, seed=seed, difficulty=difficulty, side=side, options=options, progress=progress
        )
    if not as_json:
        _show(puzzles)
        return
    for puzzle in puzzles:
        record, goal, solutions = puzzle.match.record(), puzzle.goal, puzzle.solutions
        output.result_json({"record": record, "goal": goal, "solutions": solutions, "difficulty": puzzle.difficulty})


def _show(puzzles: list[generator.Puzzle]) -> None:
    """The answers come last, so that they can stay off the screen."""
    answers = []
    for number, puzzle in enumerate(puzzles, 1):
        state, solver = puzzle.match.state, Solver(puzzle.match.game)
        analysis = solver.analyse(state)
        question = solver.questions.question(state, analysis)
        output.result(f"Puzzle {number} ({puzzle.difficulty}). {question.goal}", "bold")
        output.result(f"{question.situation} {question.reminder}")
        output.board(puzzle.match)
        output.result()
        answers.append(f"{number:>3}. {listed(puzzle.solutions, 'or')}. {solver.answer(state)}")
    output.result("Answers", "bold")
    output.result("\n".join(answers))
