"""What is timed: each feature, in each game's smallest and largest setup, at positions that follow from a seed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from dandelions import catalog
from dandelions.core.engine import MASTER
from dandelions.core.events import is_roll
from dandelions.core.match import Match

Settings = Mapping[str, str | int]

FEATURES = ("move", "reply", "hint", "analysis", "review", "puzzle", "sheet", "round", "hand-in", "report", "opening")
SETUPS: dict[str, tuple[Settings, Settings]] = {
    "meadow": ({"size": 4}, {"size": 8}),
    "garden": ({"rules": "simple"}, {"rules": "roaming", "players": 3}),
    "symbols": ({"rounds": 1}, {"rounds": 20, "players": 6}),
    "together": ({"size": 5}, {"size": 12}),
    "rivals": ({"size": 6}, {"size": 10}),
}
"""The smallest and the largest setup of each game in which there is somebody to reply."""
PAGES = ("table", "analyse", "puzzles", "print", "class")
ANALYSIS_SECONDS = 1.5
"""The limit in Python and the terminal. It is long enough to need progress, and keeps the run short."""
THINKING_SECONDS = 0.3
"""How long the player looks at a position before acting."""

_CLASS_SIZES = (30, 200)
_MOST_OPENING_TURNS = 4


@dataclass(frozen=True)
class Case:
    """`options` are the game's. `amounts` are the feature's own, such as the level or the number of pupils."""

    seed: int
    feature: str
    game: str
    options: Settings
    amounts: Settings

    def __str__(self) -> str:
        settings = (f"{name}={value}" for name, value in {**self.options, **self.amounts}.items())
        return " ".join([self.feature, self.game, *settings])

    def chance(self) -> Random:
        """The same for a case in every interface, whichever other cases are run."""
        return Random(f"{self.seed} {self}")

    def position(self) -> tuple[Match, str]:
        """A position from a game of random moves, and a move there that passes the turn to another seat.

        For a search the position is early, where there is most to search. For a move it is late, since a move's cost
        grows with the record. A review gets the whole game, which is full of mistakes to explain, and no move.
        """
        chance = self.chance()
        match = catalog.new(self.game, seed=chance.getrandbits(32), **self.options)
        while not match.over:
            match.play(chance.choice(match.legal_moves))
        if self.feature in ("review", "puzzle", "sheet"):
            return match, ""
        moves = [(at, step) for at, step in enumerate(match.steps) if not is_roll(step.event)]
        passes = [(at, step.event) for (at, step), (_, after) in pairwise(moves) if after.seat != step.seat]
        at, move = passes[-1] if self.feature == "move" else chance.choice(passes[:_MOST_OPENING_TURNS])
        return match.copy(events=at), move

    def seats(self, match: Match) -> list[str]:
        """People in every seat, except that for a reply the computer sits after the player who is to move."""
        seats = ["me"] * len(match.roles)
        if self.feature == "reply":
            seats[(match.to_move + 1) % len(seats)] = str(self.amounts["level"])
        return seats


def cases(seed: int, has_every_level: bool) -> Iterator[Case]:
    """Unless `has_every_level`, master replies in the largest setups, and each other level in one random setup."""
    setups = [(game, options) for game, both in SETUPS.items() for options in both]
    for feature in ("move", "hint", "analysis", "review"):
        yield from (Case(seed, feature, game, options, {}) for game, options in setups)
    for level in range(1, MASTER + 1):
        few = setups[1::2] if level == MASTER else Random(f"{seed} {level}").sample(setups, 1)
        chosen = setups if has_every_level else few
        yield from (Case(seed, "reply", game, options, {"level": level}) for game, options in chosen)
    for game in catalog.GAMES.values():
        varieties = game.puzzles.VARIETIES.values() if game.puzzles else ()
        yield from (Case(seed, "puzzle", game.name, options, {}) for options in varieties)
    for game, options in setups:
        amounts = {"sheet": "puzzles", "count": 6} if catalog.find(game).puzzles else {"sheet": "board"}
        yield Case(seed, "sheet", game, options, amounts)
    yield Case(seed, "sheet", "meadow", {}, {"sheet": "puzzles", "count": 60})
    for pupils, tasks in zip(_CLASS_SIZES, (6, 20), strict=True):
        yield Case(seed, "round", "meadow", {}, {"pupils": pupils})
        yield Case(seed, "hand-in", "meadow", {}, {"pupils": pupils, "tasks": tasks})
        yield Case(seed, "report", "meadow", {}, {"pupils": pupils, "tasks": 6})
    yield from (Case(seed, "opening", "meadow", {}, {"page": page}) for page in PAGES)
