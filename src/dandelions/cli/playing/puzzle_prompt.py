"""`dandelions puzzles --play`: trying puzzles at a prompt."""

from collections.abc import Sequence
from contextlib import suppress

from ...core.puzzles import DIFFICULTY_LABELS
from ...language import msg, paragraph, plural
from ...study.exercises.exercise import Exercise, judge
from ...study.exercises.puzzle import PuzzleExercise
from ...study.puzzles.generator import Puzzle
from .. import INTERRUPTED, output
from ..columns import columns
from ..engine_runner import EngineRunner, exit_now
from . import display
from .advice import Adviser
from .keyboard import is_interactive
from .prompt import Command, Prompt, leave
from .vocabulary import COMMANDS


def pose(number: int, puzzle: Puzzle, exercise: Exercise) -> None:
    question = exercise.question(exercise.start.state)
    title = msg("Puzzle {number} ({difficulty}).", number=number, difficulty=DIFFICULTY_LABELS[puzzle.difficulty])
    output.result(paragraph(title, question.goal), "bold")
    output.result(paragraph(question.situation, question.reminder))
    output.board(puzzle.match)


def solve(puzzles: Sequence[Puzzle]) -> None:
    first = puzzles[0].match
    engine, solved = EngineRunner(first.game), 0
    advice = msg("Type {skip} for the answer, or {help} for more.", skip=COMMANDS["skip"], help=COMMANDS["help"])
    output.result(paragraph(display.notation(first), advice))
    try:
        if is_interactive():
            engine.warm_up()
        with suppress(EOFError):
            for number, puzzle in enumerate(puzzles, 1):
                output.result()
                solved += _Attempt(puzzle, engine).run(number)
    except KeyboardInterrupt:
        output.message()
        if engine.is_busy:
            exit_now(INTERRUPTED)
        raise
    output.result()
    tally = plural(
        "You solved {solved} of {count} puzzle.", "You solved {solved} of {count} puzzles.", len(puzzles), solved=solved
    )
    output.result(tally, "bold")
    if engine.is_busy:
        exit_now(0)


class _Attempt:
    """A player's attempt at one puzzle. After a wrong move they try again, unless the verdict showed the answer."""

    def __init__(self, puzzle: Puzzle, engine: EngineRunner) -> None:
        self._puzzle, self._engine = puzzle, engine
        self._match, self._exercise = puzzle.match.copy(), PuzzleExercise(puzzle.record)
        self._is_solved: bool | None = None

    def run(self, number: int) -> bool:
        match, seat = self._match, self._match.to_move
        assert seat is not None
        commands = {
            **Adviser(match, self._engine).basics(),
            "skip": Command(msg("see the answer, and go on"), self._skip),
            "quit": Command(msg("leave the puzzles"), leave),
        }
        prompt = Prompt(match, commands, self._try)
        with output.viewed_by(output.viewer()._replace(seat=seat)):
            pose(number, self._puzzle, self._exercise)
            while self._is_solved is None:
                prompt.take(prompt.read(match.labels[seat]))
        return self._is_solved

    def _skip(self) -> None:
        output.result(self._exercise.solver.solutions(self._match.state), "blue")
        self._is_solved = False

    def _try(self, move: str) -> None:
        match = self._match
        found = self._engine.think(lambda: judge(self._exercise, match, move))
        played = [after.steps[-1] for after in found.line]
        if found.verdict == "wrong":
            output.result(paragraph(msg("Not quite."), found.text), "orange")
            if played:
                line = match.game.notation(*(step.event for step in played))
                output.result(paragraph(msg("Play would go like this: {moves}.", moves=line), msg("Try another move.")))
            else:
                self._is_solved = False
        else:
            is_solved = found.verdict == "solved"
            output.result(paragraph(msg("Solved!") if is_solved else msg("Right! Keep going."), found.text), "green")
            for step in played:
                match.play(step.event)
                output.result(match.narration(step))
            if played:
                output.board(match)
            self._is_solved = is_solved or None
        for figures in found.tables:
            output.result(figures.caption, "faint")
            columns(figures.headings, figures.rows)
