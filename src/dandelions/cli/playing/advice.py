"""The commands that tell a player something, and change nothing."""

from ...core.coach import Remark
from ...core.errors import DandelionsError, IllegalMoveError
from ...core.match import Match
from ...core.notation import NamedMarks
from ...language import msg, paragraph
from ...study.analysis import analyse
from ...study.hints import coach_of, hint
from ...study.review import review
from .. import output
from ..analyse import show_analysis
from ..columns import definitions
from ..engine_runner import EngineRunner
from ..review import show_review
from ..rules import show_rules
from . import display
from .prompt import Command
from .vocabulary import COMMANDS

_LINES_SHOWN = 3


def mover(match: Match) -> int:
    if match.to_move is None:
        raise IllegalMoveError(msg("the game is over") if match.over else msg("nobody is to move: a roll is due"))
    return match.to_move


class Adviser:
    def __init__(self, match: Match, engine: EngineRunner) -> None:
        self._match, self._engine = match, engine
        self._hinted_at: list[str] | None = None
        self._hints: tuple[Remark, ...] = ()
        self._hints_given = 0

    def basics(self) -> dict[str, Command]:
        """The commands that are offered both in games and in puzzles."""
        return {
            "hint": Command(msg("a nudge; ask again for the move, and again for why"), self._hint, self._has_mover),
            "moves": Command(msg("list every move that you can make"), self._list_moves, self._has_mover),
            "board": Command(msg("show the board again"), lambda: display.position(self._match)),
            "rules": Command(msg("how this game is played"), lambda: show_rules(self._match.game, self._match.options)),
        }

    def studies(self) -> dict[str, Command]:
        return {
            "analyse": Command(msg("the value of every move"), self._analyse, self._has_mover),
            "outlook": Command(msg("how things stand"), self._outlook, self._has_outlook),
            "review": Command(msg("where the game was won and lost, or has been so far"), self._review),
        }

    def _has_mover(self) -> bool:
        return self._match.to_move is not None

    def _has_outlook(self) -> bool:
        return self._has_mover() and self._match.facts.has_outlook

    def _list_moves(self) -> None:
        mover(self._match)
        output.result(self._match.game.notation(*self._match.legal_moves))

    def _hint(self) -> None:
        match = self._match
        mover(match)
        if self._hinted_at != match.history:
            self._hints = self._engine.think(lambda: hint(match)).steps
            self._hinted_at, self._hints_given = match.history, 0
        step = self._hints_given % len(self._hints)
        self._hints_given += 1
        more = msg("(Type {hint} again for more.)", hint=COMMANDS["hint"]) if step + 1 < len(self._hints) else None
        output.result(paragraph(self._hints[step].text, more), "blue")

    def _analyse(self) -> None:
        match = self._match
        if match.over:
            problem = msg("the game is over; type {review} to see where it was won", review=COMMANDS["review"])
            raise IllegalMoveError(problem)
        analysis = self._engine.think(lambda: analyse(match, stop=self._engine.stop, lines=_LINES_SHOWN))
        show_analysis(match, analysis, _LINES_SHOWN)

    def _outlook(self) -> None:
        match, words = self._match, self._match.game.words
        mover(match)
        remark = coach_of(match.game).outlook(match.state, match.labels)
        if remark is None:
            raise DandelionsError(msg("this game has no outlook; try {analyse}", analyse=COMMANDS["analyse"]))
        output.result(remark.text, "blue")
        if isinstance(words, NamedMarks):
            marked = {label: remark.marks.get(mark) for mark, label in words.MARK_NAMES.items()}
            definitions({label: " ".join(places) for label, places in marked.items() if places})

    def _review(self) -> None:
        match = self._match
        show_review(match, self._engine.think(lambda: review(match, stop=self._engine.stop)))
