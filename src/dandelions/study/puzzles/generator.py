"""Finding puzzles among the positions of plausible games."""

import math
from collections import deque
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from ... import catalog
from ...core.dice import checked_seed
from ...core.engine import Progress
from ...core.errors import OptionError
from ...core.events import ROLL, is_roll
from ...core.game import POSITION, Game
from ...core.match import Match
from ...core.options import Between, OneOf, Options
from ...core.puzzles import DIFFICULTIES, Difficulty, Measures, Puzzles
from ...language import in_english, listed, msg, paragraph, plural
from .solver import Solver

Word = TypeVar("Word", bound=str)

MOST_SOLUTIONS = 3
COUNT = Between("count", "How many puzzles.", 6, 1, 10_000)

# After this many games without a new puzzle of the wanted kind, assume that there are no more.
_MOST_GAMES_TRIED = 2000
_SECONDS_A_GAME = 0.001
"""About how long it takes to play a game up to a position and to rate it, apart from the engine's own search."""
_WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


@dataclass(frozen=True)
class Puzzle:
    """A position, its best value as the `goal`, and every move that reaches that value.

    `record` leads to the position. `match` is that game, and playing on in it changes nothing else about the puzzle.
    """

    match: Match = field(compare=False)
    record: str
    goal: float
    solutions: list[str]
    difficulty: Difficulty

    @cached_property
    def question(self) -> str:
        """What the solver is asked, in the words of the app and the printed sheets."""
        start = catalog.loads(self.record)
        solver = Solver(start.game)
        asked = solver.questions.question(start.state, solver.analyse(start.state))
        return in_english(paragraph(asked.goal, asked.situation, asked.reminder))

    @cached_property
    def answer(self) -> str:
        """The solutions in words, with the best play that follows or with what they achieve."""
        start = catalog.loads(self.record)
        return in_english(Solver(start.game).solutions(start.state))

    def as_dict(self) -> dict[str, Any]:
        """The puzzle as plain data, as `dandelions puzzles --json` prints it."""
        solved = {"goal": self.goal, "solutions": list(self.solutions), "difficulty": self.difficulty}
        return {"game": self.match.game.name, "record": self.record, **solved}

    def __str__(self) -> str:
        return f"{self.question}\n{catalog.loads(self.record)}"

    def __repr__(self) -> str:
        goal = f"{self.goal:.4g}"
        return f"<Puzzle of {self.match.game.name}, {self.difficulty}. Goal {goal}, by {' or '.join(self.solutions)}>"


def game_named(name: str | None) -> Game[Any]:
    """Without a name, the first game that has puzzles."""
    return _puzzle_games()[0] if name is None else catalog.find(name)


def puzzles_of(game: Game[Any]) -> Puzzles[Any]:
    if game.puzzles is None:
        having = listed(other.name for other in _puzzle_games())
        raise OptionError(
            msg("there are no {game} puzzles; there are puzzles for {games}", game=game.name, games=having), "game"
        )
    return game.puzzles


def generate(
    game: Game[Any],
    count: int,
    *,
    seed: int | None = None,
    difficulty: str | None = None,
    side: str | None = None,
    options: Mapping[str, object] | None = None,
    progress: Progress | None = None,
    seconds: float = math.inf,
) -> Iterator[Puzzle]:
    """Yield `count` puzzles as they are found, no two alike. Without a difficulty or a side, they cycle through all.

    The same seed gives the same puzzles, and a longer set begins with the shorter one. The search gives up, with an
    OptionError, after the work that usually takes `seconds`. That work is counted in games and nodes, never by the
    clock.
    """
    puzzles = puzzles_of(game)
    count = int(COUNT.checked(count))
    if POSITION in (options or {}):
        raise OptionError(msg("puzzles come from whole games, so they cannot start from a position"), POSITION)
    checked, _ = game.begin({**next(iter(puzzles.VARIETIES.values())), **(options or {})})
    difficulties, sides = _chosen("difficulty", difficulty, DIFFICULTIES), _chosen("side", side, puzzles.SIDES)
    chance = Random(f"{checked_seed(seed):x}")
    chance.shuffle(sides)
    # Each pass through the difficulties starts with a different side, so that every combination comes up.
    kinds = deque(
        (level, sides[(first + place) % len(sides)])
        for first in range(len(sides))
        for place, level in enumerate(difficulties)
    )
    found = 0
    seen: set[Hashable] = set()
    pace = game.facts(checked).pace
    while found < count:
        if not kinds or seconds < 0:
            raise OptionError(
                plural(
                    "only {count} such puzzle could be found; ask for fewer, or change the difficulty or the options",
                    "only {count} such puzzles could be found; ask for fewer, or change the difficulty or the options",
                    found,
                ),
                "count",
            )
        kind = kinds.popleft()
        puzzle, games, nodes = _search(game, checked, *kind, chance, seen)
        seconds -= games * _SECONDS_A_GAME + nodes / pace
        if puzzle:
            found += 1
            kinds.append(kind)
            yield puzzle
        if progress:
            progress(found, count)


def daily(day: date) -> Puzzle:
    """The day's puzzle, which is the same for everyone.

    The games take turns, under their default rules. Difficulty rises from an easy Monday to a hard weekend.
    """
    games = _puzzle_games()
    game = games[day.toordinal() % len(games)]
    return next(generate(game, 1, seed=day.toordinal(), difficulty=_WEEK[day.weekday()]))


def rating(solver: Solver, state: Any, wanted: Difficulty | None = None) -> Difficulty | None:
    """How hard a position is, or None if it makes no fair puzzle.

    With `wanted`, it may also return None as soon as it knows that the difficulty is a different one.
    """
    puzzles, analysis = solver.game.puzzles, solver.analyse(state)
    if puzzles is None or len(analysis.best) > min(MOST_SOLUTIONS, len(analysis.values) / 2):
        return None
    tempting = puzzles.tempting(state)
    failing = sum(move not in analysis.best for move in tempting)
    if wanted == "hard" and failing < len(tempting):
        return None
    return puzzles.difficulty(state, analysis, Measures(len(tempting), failing, lambda: solver.depth(state)))


def _puzzle_games() -> list[Game[Any]]:
    return [game for game in catalog.GAMES.values() if game.puzzles]


def _search(
    game: Game[Any], options: Options, wanted: Difficulty, side: str, chance: Random, seen: set[Hashable]
) -> tuple[Puzzle | None, int, int]:
    """A new puzzle, or None if there seem to be no more; and how many games and nodes the search took."""
    puzzles, rules, nodes = puzzles_of(game), game.rules, 0
    for games in range(1, _MOST_GAMES_TRIED + 1):
        events, state, solver = puzzles.lead_up(options, wanted, side, chance), rules.start(options), Solver(game)
        for event in events:
            state = (
                rules.after_roll(state, event.removeprefix(ROLL)) if is_roll(event) else rules.after_move(state, event)
            )
        if solver.mover(state) is None or puzzles.likeness(state) in seen:
            continue
        rated = rating(solver, state, wanted)
        nodes += solver.nodes
        if rated != wanted:
            continue
        seen.add(puzzles.likeness(state))
        match, analysis = Match(game, options), solver.analyse(state)
        for event in events:
            match.enter(event)
        goal = analysis.values[analysis.best[0]]
        return Puzzle(match, match.record(), goal, analysis.best, wanted), games, nodes
    return None, _MOST_GAMES_TRIED, nodes


def _chosen(name: str, given: str | None, allowed: Sequence[Word]) -> list[Word]:
    if given is None:
        return list(allowed)
    chosen = OneOf(name, "", allowed[0], dict.fromkeys(allowed, "")).checked(given)
    return [word for word in allowed if word == chosen]
