"""Exact play from a puzzle's position: the most stubborn defence, the main line and refutations."""

from typing import Any, cast

from ...core.engine import Analysis, Limits, Reach
from ...core.errors import DandelionsError
from ...core.game import Game
from ...core.puzzles import Figures, Puzzles, Question, Questions
from ...core.rules import Choice
from ...core.sentences import to_act
from ...language import Player, Text, listed, msg, msg_in, paragraph
from ..effort import nodes_in
from ..hints import valued

# The node limit for choosing among equally good defences. That choice matters little, so it gets no long search.
_TIE_BREAK_NODES = 2_000_000


class Solver:
    """Exact answers about one game's positions.

    With `seconds`, each position may take the nodes that usually take that long. The clock is never read, so every
    machine solves and refuses the same positions. `nodes` counts the work done so far.
    """

    def __init__(self, game: Game[Any], seconds: float | None = None) -> None:
        self.game = game
        self.questions: Questions[Any] = game.puzzles or _BestMove(game)
        self._known: dict[Any, Analysis] = {}
        self._most_nodes = None if seconds is None else nodes_in(seconds, game.facts(game.begin({})[0]))
        self.nodes = 0

    def analyse(self, state: Any) -> Analysis:
        if analysis := self._exact(state, self._most_nodes):
            return analysis
        raise DandelionsError(
            msg(
                "a puzzle needs an exact answer, and this position is too early in the game to work one out; "
                "try one a few moves later"
            )
        )

    def mover(self, state: Any) -> int | None:
        """The seat to move, or None if dice are due or no move can change the result."""
        pending = self.game.rules.pending(state)
        return pending.seat if isinstance(pending, Choice) and not self.game.is_settled(state) else None

    def defence(self, state: Any) -> str:
        """Of the best moves, the one that leaves the other seat the smallest share of right replies.

        If the replies take too long to count, it is the best of the moves that were counted.
        """
        best = self.analyse(state).best
        shares = {}
        for move in best if len(best) > 1 else []:
            after = self.game.rules.after_move(state, move)
            if self.mover(after) in (None, self.mover(state)):
                shares[move] = 1.0
            elif self._has_nodes_to_spare() and (replies := self._exact(after, _TIE_BREAK_NODES)):
                shares[move] = len(replies.best) / len(replies.values)
            else:
                break
        return min(shares, key=shares.__getitem__, default=best[0])

    def natural(self, state: Any) -> str:
        """A best move, and if possible one that a person would think of."""
        best, tempting = self.analyse(state).best, self.questions.tempting(state)
        return next((move for move in best if move in tempting), best[0])

    def line(self, state: Any, seat: int) -> list[tuple[Any, str]]:
        """Best play to the end, as positions and moves. `seat` meets the most stubborn defence."""
        steps = []
        while (mover := self.mover(state)) is not None:
            move = self.analyse(state).best[0] if mover == seat else self.defence(state)
            steps.append((state, move))
            state = self.game.rules.after_move(state, move)
        return steps

    def answer(self, state: Any) -> Text:
        """The first solution in words: its main line if it has one, or else what it achieves."""
        analysis, seat = self.analyse(state), self.mover(state)
        if seat is None or not self.questions.IS_PLAYED_OUT:
            return self.questions.outcome(state, analysis.best[0], analysis)
        return msg("Best play: {moves}.", moves=self.game.notation(*(move for _, move in self.line(state, seat))))

    def solutions(self, state: Any) -> Text:
        """Every best move, followed by the `answer` for the first."""
        moves = listed(map(self.game.notation, self.analyse(state).best), "or")
        return paragraph(msg_in("a puzzle's solutions", "{moves}.", moves=moves), self.answer(state))

    def reason(self, state: Any, move: str) -> Text:
        """Explain what a move achieves, and how to check that. Only for games that have their own `puzzles` module."""
        puzzles, seat = cast(Puzzles[Any], self.game.puzzles), cast(int, self.mover(state))
        moves, end = [move], self.game.rules.after_move(state, move)
        for _, reply in self.line(end, seat) if puzzles.IS_PLAYED_OUT else []:
            moves.append(reply)
            end = self.game.rules.after_move(end, reply)
        return paragraph(
            puzzles.outcome(state, move, self.analyse(state)),
            msg("Best play: {moves}.", moves=self.game.notation(*moves)) if len(moves) > 1 else None,
            puzzles.evidence(state, move, end) or None,
        )

    def trap(self, state: Any) -> str | None:
        """The best of the tempting moves that miss the goal, or None if none misses it."""
        losses = self.analyse(state).losses
        failing = sorted(move for move in self.questions.tempting(state) if move not in self.analyse(state).best)
        return min(failing, key=losses.__getitem__, default=None)

    def depth(self, state: Any) -> int:
        """How many moves the mover makes in the main line, up to the last position where a mistake is possible."""
        seat = self.mover(state)
        if seat is None or not self.questions.IS_PLAYED_OUT:
            return 1
        own = [self.analyse(before) for before, _ in self.line(state, seat) if self.mover(before) == seat]
        return max((made for made, found in enumerate(own, 1) if any(found.losses.values())), default=0)

    def _has_nodes_to_spare(self) -> bool:
        return self._most_nodes is None or self.nodes < self._most_nodes

    def _exact(self, state: Any, nodes: int | None) -> Analysis | None:
        if state not in self._known:
            engine = self.game.engine
            if nodes is not None and isinstance(engine, Reach) and engine.is_out_of_reach(state):
                return None
            analysis = engine.analyse(state, Limits(nodes=nodes))
            self.nodes += analysis.nodes
            if not analysis.exact:
                return None
            self._known[state] = analysis
        return self._known[state]


class _BestMove:
    """The puzzle wording for a game with no `puzzles` module: it simply asks for the best move."""

    IS_PLAYED_OUT = False

    def __init__(self, game: Game[Any]) -> None:
        self._game = game

    def question(self, state: Any, analysis: Analysis) -> Question:
        words, pending = self._game.words, self._game.rules.pending(state)
        assert isinstance(pending, Choice)
        player = Player(pending.seat, words.roles(state)[pending.seat])
        return Question(msg("Find the best move."), to_act(words.stage(state), player))

    def tempting(self, state: Any) -> list[str]:
        return []

    def outcome(self, state: Any, move: str, analysis: Analysis) -> Text:
        return valued(self._game, move, analysis)

    def odds(self, state: Any, move: str, analysis: Analysis) -> list[Figures]:
        return []
