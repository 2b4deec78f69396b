"""The teacher's requests for what the pupils did in one homework, on a page or as a file."""

from datetime import timedelta, timezone
from functools import lru_cache
from typing import Annotated, TypedDict

from ...classes import spreadsheets, standings
from ...classes.homework import Homework, Task, Work
from ...core.match import Match
from ...core.puzzles import DIFFICULTY_LABELS
from ...language import Player, Text, Viewer, msg, msg_in, render
from ...study import exercises
from ...study.exercises.exercise import after
from ..shapes import ClassToken, SheetLocale, Within
from . import entries
from .classes import Classes
from .entries import ANSWERS
from .homework import HomeworkHeading, Key, TaskStanding, find, heading_of, standing_of, works_of

UtcOffset = Annotated[
    int, Within(-14 * 60, 14 * 60), "The minutes by which the teacher's clock is ahead of UTC when the due day ends."
]


class WrongMove(TypedDict):
    """`text` tells what the pupil did. `after` is the play that led to the position in which the move was made."""

    move: Text
    text: Text
    after: Text


class TaskResult(TaskStanding):
    wrong: list[WrongMove]
    is_late: bool


class PupilResults(TypedDict):
    pupil: str
    name: str
    work: list[TaskResult]
    is_damaged: bool


class NamedTask(TypedDict):
    exercise: str
    name: Text


class HomeworkResults(HomeworkHeading):
    tasks: list[NamedTask]
    pupils: list[PupilResults]


async def results(classes: Classes, id: str, token: ClassToken, key: Key, utc_offset: UtcOffset = 0) -> HomeworkResults:
    """For the teacher: what each pupil solved, at which try, and their wrong moves."""
    school_class = await classes.as_teacher(id, token)
    homework = await find(classes, id, key)
    done = {entry.pupil: entry for entry in await classes.store.entries(id, ANSWERS, key)}
    return {
        **heading_of(key, homework),
        "tasks": [{"exercise": task.exercise, "name": _name(task)} for task in homework.tasks],
        "pupils": [
            {
                "pupil": pupil.id,
                "name": pupil.name,
                "work": [
                    _result(task, pupil.name.split()[0].rstrip(","), work, _is_late(homework, work, utc_offset))
                    for task, work in zip(homework.tasks, works_of(homework, done.get(pupil.id)), strict=True)
                ],
                "is_damaged": pupil.id in done and entries.works_in(done[pupil.id], homework) is None,
            }
            for pupil in school_class.pupils
        ],
    }


async def results_csv(
    classes: Classes, id: str, token: ClassToken, key: Key, locale: SheetLocale | None = None, utc_offset: UtcOffset = 0
) -> bytes:
    """The results for a spreadsheet, in the language and the region of Accept-Language.

    A task's cell has the try that solved it, or 0 if it is not solved. It is empty if the task was not begun.
    A homework with a due date has a last column, which counts the tasks that have a late answer.
    """
    school_class = await classes.as_teacher(id, token)
    homework = await find(classes, id, key)
    done = {entry.pupil: entry for entry in await classes.store.entries(id, ANSWERS, key)}
    headings = [msg("Name"), msg("Tasks solved"), msg("Solved at the first try"), msg("Wrong moves")]
    headings += [msg("Task {number}: solved at try", number=at + 1) for at in range(len(homework.tasks))]
    headings += [msg("Late tasks")] if homework.due else []
    rows: list[list[spreadsheets.Cell]] = [[render(heading, Viewer(classes.language)) for heading in headings]]
    for pupil in sorted(school_class.pupils, key=lambda pupil: standings.alphabetical(pupil.name)):
        works = works_of(homework, done.get(pupil.id))
        tries = [work.solved_at or (0 if work.answers else None) for work in works]
        wrong = sum(len(work.wrong) for work in works)
        late = [sum(_is_late(homework, work, utc_offset) for work in works)] if homework.due else []
        figures = [sum(map(bool, tries)), tries.count(1), wrong, *tries, *late]
        rows.append([pupil.name, *(figures if any(work.answers for work in works) else [None] * len(figures))])
    return spreadsheets.as_csv(rows, locale or classes.locale)


@lru_cache(1024)
def _name(task: Task) -> Text:
    exercise = exercises.find(task.exercise)
    game, which = exercise.start.game.label, DIFFICULTY_LABELS[task.difficulty] if task.difficulty else exercise.title
    return msg_in("list", "{start}, {item}", start=game, item=which) if which else game


def _is_late(homework: Homework, work: Work, utc_offset: int) -> bool:
    return homework.is_late(work, timezone(timedelta(minutes=utc_offset)))


def _result(task: Task, name: str, work: Work, is_late: bool) -> TaskResult:
    """`name` is what the wrong moves call the pupil. It should be short, since the row already has it in full."""
    wrong = [_wrong(task, name, tuple(played), one.move) for played, one in work.wrong]
    return {**standing_of(work), "wrong": wrong, "is_late": is_late}


def _wrong(task: Task, name: str, played: tuple[str, ...], move: str) -> WrongMove:
    match = _after(task.exercise, (*played, move))
    step = match.steps[-1]
    players = [player if player.seat != step.seat else Player(player.seat, name) for player in match.labels]
    notation = match.game.notation
    return {"move": notation(move), "text": match.narration(step, players), "after": notation(*played)}


@lru_cache(4096)
def _after(exercise: str, events: tuple[str, ...]) -> Match:
    """Cached, since a class makes the same few wrong moves, and the teacher's page asks again and again."""
    return after(exercises.find(exercise).start, events)
