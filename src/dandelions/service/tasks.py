"""Exercises as a homework's tasks: checking them, posing them and judging moves. Each of these may search.

Until a task is solved, nothing that is returned for a pupil tells its answer.
"""

from collections.abc import Sequence
from functools import lru_cache

from ..classes.homework import MOST_TASKS, Answer, Events, Task, Work
from ..core.puzzles import Difficulty
from ..study.exercises import exercise as judging
from ..study.exercises import find
from ..study.exercises.exercise import Exercise, judge, position
from ..study.exercises.puzzle import puzzle_name
from ..study.puzzles import generator
from . import exercises
from .exercises import FINDING_SECONDS, MOVE_SECONDS, OPENING_SECONDS, Judgement, Posed


def task_of(name: str) -> Task:
    """Raises a DandelionsError that says why the exercise with this name cannot be set."""
    exercise = find(name, OPENING_SECONDS)
    return Task(exercise.name, exercise.checked_difficulty())


def fresh_tasks(count: int, difficulty: Difficulty, seed: int | None) -> list[Task]:
    """New puzzles of the usual kind, of which no two are alike."""
    game = generator.game_named(None)
    found = generator.generate(game, count, seed=seed, difficulty=difficulty, seconds=FINDING_SECONDS)
    return [Task(puzzle_name(one.record), one.difficulty) for one in found]


def posed(task: Task, played: Sequence[str]) -> Posed:
    exercise = find(task.exercise, MOVE_SECONDS)
    return exercises.posed(exercise, position(exercise, played), may_hint=False)


def judged(task: Task, work: Work, move: str) -> tuple[Answer, Judgement, int | None]:
    """What to store, the judgement to send, and the solver's seat."""
    exercise = find(task.exercise, MOVE_SECONDS)
    match = position(exercise, work.played)
    judgement = judge(exercise, match, move, keeps_secret=True)
    answer = _answer(exercise, judgement, len(match.steps))
    return answer, exercises.told(exercise, judgement, may_hint=False), match.to_move


def replayed(task: Task, lines: Sequence[Events]) -> Work:
    """The work in a hand-in, judged here. Each line is a move and, if the pupil went on from it, its replies.

    If a line goes on from a wrong move or past a poor reply, the lines after it are left out.
    """
    work = Work()
    for line in lines:
        if not work.is_open:
            break
        answer = _rejudged(task.exercise, tuple(work.played), line)
        work = Work((*work.answers, answer))
        if line != (answer.played or (answer.move,)):
            break
    return work


def prepare(task: Task) -> None:
    """Judge every move along one right line, which solves most of the positions that `replayed` will meet."""
    work = Work()
    while work.is_open:
        played = tuple(work.played)
        moves = position(_remembering(task.exercise), played).legal_moves
        answers = [_rejudged(task.exercise, played, (move,)) for move in moves]
        right = next((answer for answer in answers if answer.verdict != "wrong"), None)
        if right is None:
            return
        work = Work((*work.answers, right))


@lru_cache(4096)
def _rejudged(name: str, played: Events, line: Events) -> Answer:
    """Cached, since the pupils of a class give the same few answers to each task."""
    exercise = _remembering(name)
    match = position(exercise, played)
    return _answer(exercise, judge(exercise, match, line[0], keeps_secret=True, replies=line[1:]), len(match.steps))


@lru_cache(MOST_TASKS)
def _remembering(name: str) -> Exercise:
    """The exercise, cached so that all of a homework's hand-ins reuse the positions that it has solved."""
    return find(name, MOVE_SECONDS)


def _answer(exercise: Exercise, judgement: judging.Judgement, events: int) -> Answer:
    played = () if judgement.verdict == "wrong" else tuple(judgement.end.history[events:])
    return Answer(judgement.move, judgement.verdict, played, exercise.decision(judgement.end, events))
