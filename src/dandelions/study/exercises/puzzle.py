"""Any position that can be solved exactly, as an exercise. Its key is its record, and its goal is its best value."""

from typing import Any, ClassVar

from ... import catalog
from ...core.errors import DandelionsError
from ...core.match import Match
from ...core.puzzles import Difficulty, Question
from ...language import Text, listed, msg, paragraph
from ..puzzles import generator
from ..puzzles.solver import Solver
from ..review.decisions import Decision, decision_at
from .exercise import Solution


def anonymous(record: str) -> Match:
    """The match of a record, without its names, title and date."""
    match = catalog.loads(record)
    match.names, match.title, match.date = [], "", ""
    return match


def puzzle_name(record: str) -> str:
    return f"puzzle:{record}"


class PuzzleExercise:
    title: Text | None = None
    has_own_goal = False
    searches: ClassVar[bool] = True

    def __init__(self, record: str, seconds: float | None = None) -> None:
        self.start = match = anonymous(record)
        if match.over:
            raise DandelionsError(
                msg("this game is over, so there is nothing left to solve; step back to an earlier move")
            )
        if match.to_move is None:
            raise DandelionsError(
                msg("the dice are still to be rolled here; roll them, and the position can be a puzzle")
            )
        if match.game.is_settled(match.state):
            raise DandelionsError(msg("no move that is left can change the result; step back to an earlier move"))
        self.name = puzzle_name(match.record())
        self.solver = Solver(match.game, seconds)
        self._words = self.solver.questions

    def checked_difficulty(self) -> Difficulty | None:
        state = self.start.state
        self.question(state)  # It raises if there is no exact answer, or nothing to play for.
        if not self._words.IS_PLAYED_OUT and len(self.best(state)) == len(self.start.legal_moves):
            raise DandelionsError(msg("every move here is as good as any other, so there is nothing to solve"))
        try:
            return generator.rating(self.solver, state)
        except DandelionsError:
            # Measuring the depth used up the budget, which need not stop anyone from trying the puzzle.
            return None

    def question(self, state: Any) -> Question:
        return self._words.question(state, self.solver.analyse(state))

    def mover(self, state: Any) -> int | None:
        return self.solver.mover(state)

    def best(self, state: Any) -> list[str]:
        return self.solver.analyse(state).best

    def reply(self, state: Any) -> str:
        return self.solver.natural(state) if self.mover(state) == self.start.to_move else self.solver.defence(state)

    def is_played_out(self, state: Any) -> bool:
        return self._words.IS_PLAYED_OUT

    def comment(self, state: Any, move: str, end: Match) -> Text:
        best, outcome = self.best(state), self._words.outcome(state, move, self.solver.analyse(state))
        if move not in best or not self._words.IS_PLAYED_OUT:
            return outcome
        if self.mover(end.state) is None:
            return msg("You reached the goal against the most stubborn defence.")
        if not 1 < len(best) <= generator.MOST_SOLUTIONS:
            return outcome
        others = listed((end.game.notation(other) for other in best if other != move), "or")
        return paragraph(outcome, msg("{moves} would do as well.", moves=others))

    def solution(self, state: Any, move: str) -> Solution | None:
        if self._words.IS_PLAYED_OUT:
            return None
        analysis = self.solver.analyse(state)
        best = analysis.best[0]
        return Solution(best, self._words.outcome(state, best, analysis), self._words.odds(state, move, analysis))

    def decision(self, match: Match, events: int) -> Decision | None:
        return decision_at(match, events, self.solver.analyse(match.steps[events].state))
