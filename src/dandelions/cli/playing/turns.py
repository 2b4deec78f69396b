"""One game: its turns, the commands that change it, and the prompt after its end."""

import random
import sys
from contextlib import redirect_stdout
from functools import partial

from ...core.dice import checked_seed
from ...core.errors import IllegalMoveError
from ...core.events import is_roll, why_not_resign
from ...core.finishing import before_play_out, play_out
from ...core.rules import Throw
from ...language import Text, msg, paragraph
from ...study.arena.bots import Entrant
from ...study.arena.playing import move_of
from ...study.levels import choose
from .. import output
from ..engine_runner import EngineRunner
from . import display, leaving, pairs
from .advice import Adviser, mover
from .keyboard import echo, is_interactive, waiting_line
from .prompt import Command, Prompt, leave
from .saving import Saver
from .seating import Seats
from .vocabulary import command_in

_PIPED_AFTER_THE_END = ("review", "rematch", "save")


class Turns:
    def __init__(self, saver: Saver, seats: Seats, seed: int | None, real_dice: bool, engine: EngineRunner) -> None:
        self._match, self._seats, self._engine = saver.match, seats, engine
        # The computer keeps one seed for the whole game, so that after an undo the same move gets the same reply.
        self._seed = checked_seed(seed)
        self._events_shown = len(self._match.history)
        self._real_dice, self._wants_another = real_dice, False
        match = self._match
        adviser = Adviser(match, engine)
        saving = partial(leaving.save, saver, seats)
        commands = {
            **adviser.basics(),
            **adviser.studies(),
            "undo": Command(msg("take back your last move"), self._undo),
            "finish": Command(
                msg("skip to the end, once no move can change the scores"), self._finish, self._can_finish
            ),
            "resign": Command(msg("give up a two-player game"), lambda: match.resign(mover(match)), self._can_resign),
            "rematch": Command(
                msg("after the end, play again with the seats changed"), self._rematch, lambda: match.over
            ),
            "save": Command(msg("save the game; add a file's name to choose where"), saving, takes_text=True),
            "quit": Command(msg("leave, saving an unfinished game (so does Ctrl-C)"), leave),
        }
        self._prompt = Prompt(self._match, commands, self._enter)

    def play(self) -> None:
        """Play the game. This returns only if another game is to follow, and raises EOFError when the player leaves."""
        match = self._match
        display.welcome(match, self._seats)
        if is_interactive():
            self._engine.warm_up()  # People who play each other need the engine too, for hints.
        while not self._wants_another:
            if not self._real_dice:
                match.roll()
            for step in match.steps[self._events_shown :]:
                display.event(match, step)
            self._events_shown = len(match.history)
            if isinstance(match.pending, Throw):
                display.roll_due(match, match.pending)
                self._read_until_change("")
            elif match.to_move is None:
                display.ending(match)
                self._after_the_end()
            elif occupant := self._seats[match.to_move]:
                if None not in self._seats and self._begins_a_turn():
                    display.position(match)
                match.play(self._move_of(occupant), roll=False)
            else:
                display.position(match)
                display.choices(match)
                self._read_until_change(match.labels[match.to_move])

    def _enter(self, event: str) -> None:
        """Add a typed move, or a typed roll if one is due. `play` rolls for those who have no real dice."""
        if isinstance(self._match.pending, Throw):
            self._match.roll(event)
        else:
            self._match.play(event, roll=False)

    def _move_of(self, occupant: str | Entrant) -> str:
        match, stop = self._match, self._engine.stop
        if isinstance(occupant, str):
            return self._engine.think(lambda: choose(match, occupant, self._seed, stop=stop))
        # A bot's own printing goes to standard error, so that standard output holds only results.
        with redirect_stdout(sys.stderr):
            return move_of(occupant, match, random.Random(f"{self._seed:x} {match.history}"), stop)

    def _begins_a_turn(self) -> bool:
        turn = self._match.game.rules.turn
        moves = [step for step in self._match.steps if not is_roll(step.event)]
        return not moves or turn(moves[-1].state) != turn(self._match.state)

    def _after_the_end(self) -> None:
        has_people, is_mid_pair = None in self._seats, pairs.score_to_beat(self._match) is not None
        if has_people and is_interactive():
            display.what_next(is_mid_pair)
            self._read_until_change("")
        elif is_mid_pair:
            self._rematch()
        elif has_people:
            # Stop at the first line that is not one of these commands, because a script may have piped in more moves
            # than the game needed, or an endless stream of them.
            while not self._wants_another and command_in(line := waiting_line())[0] in _PIPED_AFTER_THE_END:
                echo("", line)
                self._prompt.take(line)
        if self._match.over and not self._wants_another:
            leave()

    def _read_until_change(self, label: Text) -> None:
        """Take lines until one of them changes the game."""
        match, history = self._match, self._match.history
        while match.history == history and not self._wants_another:
            if (line := self._prompt.read(label)) or not match.over:
                self._prompt.take(line)
            elif pairs.score_to_beat(match) is None:
                leave()
            else:
                self._rematch()

    def _undo(self) -> None:
        match = self._match
        steps = match.steps
        # Real rolls were typed too, so a mistyped one can be taken back alone.
        typed = [
            at
            for at, step in enumerate(steps)
            if (self._real_dice if is_roll(step.event) else not self._seats[step.seat])
        ]
        if not typed:
            raise IllegalMoveError(msg("you have made no move to take back"))
        events = min(typed[-1], before_play_out(match))
        match.rewind(events)
        self._events_shown = len(match.history)
        output.result(paragraph(msg("Taken back:"), match.narration(steps[events])))

    def _can_resign(self) -> bool:
        match = self._match
        return match.to_move is not None and why_not_resign(match.game, match.state) is None

    def _can_finish(self) -> bool:
        return self._match.to_move is not None and self._match.game.is_settled(self._match.state)

    def _finish(self) -> None:
        match = self._match
        mover(match)
        if not match.game.is_settled(match.state):
            raise IllegalMoveError(msg("the moves that are left can still change the scores"))
        play_out(match)
        self._events_shown = len(match.history)

    def _rematch(self) -> None:
        if not self._match.over:
            raise IllegalMoveError(msg("This game is not over yet."))
        self._wants_another = True
