"""Requests about exercises: which there are, posing one, and judging a move in it.

Nothing is stored. An attempt is an exercise's name and the events played since its first position. The handlers
render their own replies, because only they know the solver's seat, which the words call "you".
"""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import Annotated, NotRequired, TypedDict, TypeVar, cast

from .. import catalog
from ..core.match import Match
from ..core.options import Options
from ..core.puzzles import DIFFICULTIES, DIFFICULTY_LABELS, Difficulty, Figures
from ..core.records.lines import LONGEST_RECORD
from ..language import Text, Viewer, rendered
from ..study import exercises, guide, trail
from ..study.exercises import exercise as judging
from ..study.exercises.exercise import Exercise, Verdict
from ..study.exercises.idea import idea_name
from ..study.exercises.puzzle import puzzle_name
from ..study.puzzles import generator, paper
from .context import Context
from .frames import Frame, frame
from .ports import Runner
from .shapes import GameOptions, Seed, Within, Word

T = TypeVar("T")

# How much searching a position may take. A position that someone has shared may be far too hard, so it is refused
# soon. The later positions of an exercise that has opened are easier, so they seldom reach their limit.
OPENING_SECONDS = 7.0
MOVE_SECONDS = 20.0
FINDING_SECONDS = 20.0
_DAYS_CACHED = 4
USUAL_OPTIONS: Options = {}
_IN_ENGLISH = Viewer()

ExerciseName = Annotated[
    str, Within(most=LONGEST_RECORD), "`puzzle:RECORD`, `trail:ID`, `guide:ID` or `mistake:TURN:RECORD`."
]


class Run(TypedDict):
    """One game's puzzles. Browsers store the names of its `varieties`, of which the first has the default rules.

    `label` names the game, and `labels` has the varieties and the `sides` in words.
    """

    game: str
    label: Text
    title: Text
    varieties: Mapping[str, Options]
    sides: Sequence[str]
    labels: Mapping[str, Text]


class PuzzleCatalog(TypedDict):
    """`difficulties` come easiest first. `sheets` has each game's sheets for paper, with their titles."""

    difficulties: Sequence[Difficulty]
    difficulty_labels: Mapping[str, Text]
    runs: list[Run]
    sheets: Mapping[str, Mapping[str, Text]]
    longest_title: int


class TrailStop(TypedDict):
    id: str
    title: Text


class Stretch(TypedDict):
    """One game's challenges under one rule set.

    Those of the three games' default rules are the main path, and come first.
    """

    game: str
    label: Text
    is_main: bool
    challenges: list[TrailStop]


class Trail(TypedDict):
    stretches: list[Stretch]


class GuideIdea(TypedDict):
    """`kind` is the kind of mistake that the idea prevents."""

    exercise: str
    title: Text
    kind: str


class Guides(TypedDict):
    """The ideas of each game that has a guide, by the game's name."""

    guides: Mapping[str, Sequence[GuideIdea]]


class Question(TypedDict):
    """`hint` is a right move. It is sent only where help is allowed and the game's coach cannot give it."""

    record: str
    goal: Text
    situation: Text
    reminder: Text
    hint: NotRequired[str]


class Posed(Question):
    frame: Frame


class Opened(Posed):
    exercise: str
    difficulty: Difficulty | None


class Judgement(TypedDict):
    """`line` has a frame for the move and each reply, and `notation` names them. `next` follows a right move.

    An exercise that is not played out has an empty `line`, and may have a `best` move and `tables` of odds.
    """

    verdict: Verdict
    text: Text
    line: list[Frame]
    notation: list[Text]
    next: Question | None
    best: str | None
    tables: Sequence[Figures]


def puzzle_catalog() -> PuzzleCatalog:
    """The kinds of puzzle, and each game's sheets for paper."""
    runs = [
        Run(
            game=game.name,
            label=game.label,
            title=own.TITLE,
            varieties=own.VARIETIES,
            sides=own.SIDES,
            labels=own.LABELS,
        )
        for game in catalog.GAMES.values()
        if (own := game.puzzles)
    ]
    return {
        "difficulties": DIFFICULTIES,
        "difficulty_labels": DIFFICULTY_LABELS,
        "runs": runs,
        "sheets": {game.name: paper.sheets_of(game) for game in catalog.GAMES.values()},
        "longest_title": paper.LONGEST_TITLE,
    }


def trail_map() -> Trail:
    """Every challenge of the trail, by game and rule set."""
    stretches = [
        Stretch(
            game=game.name, label=label, is_main=is_main, challenges=[{"id": one.id, "title": one.title} for one in own]
        )
        for game, label, is_main, own in trail.stretches()
    ]
    return {"stretches": stretches}


def guides() -> Guides:
    """Each game's guide to playing well."""
    ideas = {
        game.name: [GuideIdea(exercise=idea_name(one.id), title=one.title, kind=one.kind) for one in own]
        for game, own in guide.ideas().items()
    }
    return {"guides": ideas}


def daily(day: date, viewer: Viewer = _IN_ENGLISH) -> Opened:
    """The puzzle of a date, which is the same everywhere."""
    return opened(_daily_name(day), viewer)


def fresh(
    game: Word | None = None,
    options: GameOptions = USUAL_OPTIONS,
    difficulty: Difficulty | None = None,
    seed: Seed | None = None,
    viewer: Viewer = _IN_ENGLISH,
) -> Opened:
    """A new puzzle. Without a game, it is of the first game that has puzzles. Without a difficulty, it is easy."""
    [found] = generator.generate(
        generator.game_named(game), 1, seed=seed, difficulty=difficulty, options=options, seconds=FINDING_SECONDS
    )
    return opened(puzzle_name(found.record), viewer)


async def ask_to_open(context: Context, exercise: ExerciseName) -> Opened:
    """The exercise with this name, or a refusal that says why it cannot be one."""
    return await runner_for(context, exercise)(opened, exercise, context.viewer)


async def ask_to_judge(context: Context, exercise: ExerciseName, move: Word, played: Sequence[Word] = ()) -> Judgement:
    """Whether a move keeps the goal, and the play that follows it. `played` has the events of the earlier lines."""
    return await runner_for(context, exercise)(judged, exercise, move, played, context.viewer)


def runner_for(context: Context, exercise: str) -> Runner:
    """Where to work on an exercise. One that needs no search does not wait in the request's queue."""
    return context.runner(context.queue if exercises.searches(exercise) else "none")


def opened(exercise: str, viewer: Viewer = _IN_ENGLISH) -> Opened:
    found = exercises.find(exercise, OPENING_SECONDS)
    difficulty = found.checked_difficulty()
    reply: Opened = {**posed(found, found.start, may_hint=True), "exercise": found.name, "difficulty": difficulty}
    return _for_solver(reply, found, viewer)


def judged(exercise: str, move: str, played: Sequence[str] = (), viewer: Viewer = _IN_ENGLISH) -> Judgement:
    found = exercises.find(exercise, MOVE_SECONDS)
    judgement = judging.judge(found, judging.position(found, played), move)
    return _for_solver(told(found, judgement, may_hint=True), found, viewer)


def posed(exercise: Exercise, match: Match, *, may_hint: bool) -> Posed:
    return {**_question(exercise, match, may_hint), "frame": frame(match)}


def told(exercise: Exercise, judgement: judging.Judgement, *, may_hint: bool) -> Judgement:
    return {
        "verdict": judgement.verdict,
        "text": judgement.text,
        "line": list(map(frame, judgement.line)),
        "notation": [match.game.notation(match.history[-1]) for match in judgement.line],
        "next": _question(exercise, judgement.end, may_hint) if judgement.verdict == "right" else None,
        "best": judgement.best,
        "tables": judgement.tables,
    }


@lru_cache(maxsize=_DAYS_CACHED)
def _daily_name(day: date) -> str:
    return puzzle_name(generator.daily(day).record)


def _for_solver(reply: T, exercise: Exercise, viewer: Viewer) -> T:
    return cast(T, rendered(reply, viewer._replace(seat=exercise.start.to_move)))


def _question(exercise: Exercise, match: Match, may_hint: bool) -> Question:
    words = exercise.question(match.state)
    asked = Question(record=match.record(), goal=words.goal, situation=words.situation, reminder=words.reminder)
    if may_hint and exercise.has_own_goal:
        asked["hint"] = exercise.best(match.state)[0]
    return asked
