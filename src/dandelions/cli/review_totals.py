"""The summary that ends a review of several games: how each player did, over all of them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..core.game import Game
from ..core.match import Match
from ..language import Text, decimal, msg, paragraph, plural
from ..study.review import Review
from . import output
from .columns import columns


@dataclass
class _Total:
    games: int = 0
    wins: float = 0
    mistakes: int = 0
    cost: float = 0
    luck: float = 0


class Totals:
    """Each game and objective has a table of its own, because their costs cannot be added together."""

    def __init__(self) -> None:
        self.games = self._unfinished = 0
        self._is_exact = True
        self._tables: dict[tuple[Game[Any], str], dict[Text, _Total]] = {}
        self._with_dice: set[Game[Any]] = set()

    def add(self, match: Match, found: Review) -> None:
        self.games += 1
        self._unfinished += not match.over
        self._is_exact &= found.exact
        if found.objective is None:
            return
        if found.splits:
            self._with_dice.add(match.game)
        table = self._tables.setdefault((match.game, found.objective), defaultdict(_Total))
        names = dict(enumerate(match.names))
        for seat, role in enumerate(match.game.words.roles(match.state)):
            total, costs = table[names.get(seat) or role], [made.cost for made in found.mistakes if made.seat == seat]
            total.games += 1
            total.wins += match.payoffs[seat]
            total.mistakes += len(costs)
            total.cost += sum(costs)
            total.luck += found.splits[seat].luck if found.splits else 0

    def show(self, failures: int) -> None:
        """`failures` counts the games and files that could not be reviewed."""
        output.result()
        output.result(plural("Summary of {count} game", "Summary of {count} games", self.games), "bold")
        for (game, objective), table in self._tables.items():
            unit, has_dice = game.unit_of(objective), game in self._with_dice
            output.result()
            output.result(msg("{game}: {measure}", game=game.label, measure=unit.forecast))
            headings = [msg("Player"), msg("Games"), msg("Wins"), msg("Mistakes"), msg("Cost per game")]
            rows: list[list[Text | float]] = [
                [
                    player,
                    total.games,
                    decimal(total.wins),
                    total.mistakes,
                    unit.figure(total.cost / total.games),
                    *([unit.signed(total.luck / total.games)] if has_dice else []),
                ]
                for player, total in table.items()
            ]
            columns([*headings, *([msg("Luck per game")] if has_dice else [])], rows)
        if notes := paragraph(*self._notes(failures)):
            output.result()
            output.result(notes)

    def _notes(self, failures: int) -> Iterator[Text]:
        if self._unfinished:
            yield plural("{count} game is not finished.", "{count} games are not finished.", self._unfinished)
        if not self._is_exact:
            yield msg("Some positions were too big to solve in the time, so their figures are estimates.")
        if failures:
            yield plural("{count} more could not be read.", "{count} more could not be read.", failures)
