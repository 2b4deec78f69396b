"""Requests that set, list and delete a class's homework, and those by which a server's pupils do it."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Annotated, TypedDict

from ...classes import homework as rules
from ...classes.homework import Homework, Task, Work
from ...core.errors import DandelionsError
from ...core.puzzles import Difficulty
from ...language import msg
from ...study.exercises.challenge import challenge_name
from ...study.exercises.puzzle import puzzle_name
from ...tables.refusals import NotFound, Unavailable
from .. import tasks
from ..exercises import ExerciseName, Judgement, Posed, runner_for
from ..ports import Runner
from ..shapes import ClassToken, Count, Empty, Matching, RecordText, Seed, Within, Word
from . import entries, tallies
from .classes import Classes
from .entries import ANSWERS, HOMEWORK
from .ports import Entry

Key = Annotated[str, Matching("[0-9a-f]{16}", msg("That is not the id of a homework.")), "A homework's id."]
Title = Annotated[str, Within(most=1000)]
Due = Annotated[date, "The day by which it should be done. Later answers still count, and are marked as late."]


class WantedTask(TypedDict, total=False):
    """One of these: an exercise's name, a record that ends at a puzzle's position, or a trail challenge's id."""

    exercise: ExerciseName | None
    record: RecordText | None
    challenge: Word | None


class HomeworkId(TypedDict):
    homework: str


class HomeworkHeading(HomeworkId):
    """`due` is written like 2030-12-31."""

    title: str
    due: str | None


class HomeworkLimits(TypedDict):
    tasks: int
    tries: int
    title: int


class HomeworkList(TypedDict):
    homeworks: list[HomeworkHeading]
    damaged: list[str]
    limits: HomeworkLimits


class TaskStanding(TypedDict):
    """How far a pupil is in a task. `solved_at` counts tries from 1. `answers` is sent back with the next move."""

    solved_at: int | None
    tries_left: int
    answers: int


class Progress(HomeworkHeading):
    work: list[TaskStanding]


class OwnHomework(TypedDict):
    homeworks: list[Progress]


class OpenTask(TypedDict):
    homework: Progress
    puzzle: Posed


class Answered(TypedDict):
    judgement: Judgement
    work: TaskStanding


async def set_homework(
    classes: Classes,
    run: Runner,
    id: str,
    token: ClassToken,
    title: Title,
    tasks: Sequence[WantedTask],
    due: Due | None = None,
) -> HomeworkId:
    """The teacher sets homework.

    If the class has a homework with this title and these tasks, that one gets the new due date, and is mended if it is
    damaged.
    """
    await classes.as_teacher(id, token)
    title = rules.checked_title(title)
    rules.check_count(tasks)
    return await _store(classes, id, token, Homework(title, tuple([await _task(run, one) for one in tasks]), due))


async def set_puzzles(
    classes: Classes,
    run: Runner,
    id: str,
    token: ClassToken,
    title: Title,
    count: Annotated[int, Within(1, rules.MOST_TASKS)] = 6,
    difficulty: Difficulty = "easy",
    due: Due | None = None,
    seed: Seed | None = None,
) -> HomeworkId:
    """The teacher sets homework of new puzzles. Repeating a title and `seed` sets no second homework."""
    await classes.as_teacher(id, token)
    title = rules.checked_title(title)
    found = await run(tasks.fresh_tasks, count, difficulty, seed)
    return await _store(classes, id, token, Homework(title, tuple(found), due))


async def _store(classes: Classes, id: str, token: str, homework: Homework) -> HomeworkId:
    while True:
        await classes.as_teacher(id, token)
        already = {entry.key: entry for entry in await classes.store.entries(id, HOMEWORK)}
        # A homework that an older release stored has a key that differs from its id.
        keys = (key for key, one in already.items() if (read := entries.homework_in(one)) and read.id == homework.id)
        key = next(keys, homework.id)
        same = already.get(key)
        if same and entries.homework_in(same) == homework:
            return {"homework": key}
        rules.check_room(len(already) - bool(same))
        if await classes.store.put(id, entries.homework_entry(homework, same.version if same else 0)._replace(key=key)):
            if same:
                await _update_tallies(classes, id)
            return {"homework": key}


async def delete(classes: Classes, id: str, token: ClassToken, key: Key) -> Empty:
    """Delete a homework. Its answers are deleted first, so an interrupted deletion can be repeated."""
    await classes.as_teacher(id, token)
    for kind in (ANSWERS, HOMEWORK):
        await classes.store.drop(id, kind, key)
    await tallies.update(classes.context, id)
    return {}


async def listing(classes: Classes, id: str, token: ClassToken) -> HomeworkList:
    """The homeworks, newest first, and the ids of any that are damaged, which the teacher can only delete."""
    await classes.as_teacher(id, token)
    found = {entry.key: entries.homework_in(entry) for entry in reversed(await classes.store.entries(id, HOMEWORK))}
    return {
        "homeworks": [heading_of(key, one) for key, one in found.items() if one],
        "damaged": [key for key, one in found.items() if not one],
        "limits": {"tasks": rules.MOST_TASKS, "tries": rules.MOST_TRIES, "title": rules.LONGEST_TITLE},
    }


async def own(classes: Classes, id: str, token: ClassToken) -> OwnHomework:
    """A pupil's homeworks, newest first, with how far they are in each task."""
    _, pupil = await classes.as_pupil(id, token)
    done = {entry.key: entry for entry in await classes.store.entries(id, ANSWERS, pupil=pupil.id)}
    homeworks = reversed((await homeworks_of(classes, id)).items())

    def verdicts(key: str, homework: Homework) -> list[Work]:
        return (entries.verdicts_in(done[key], homework) if key in done else None) or works_of(homework, None)

    return {"homeworks": [progress_of(key, one, verdicts(key, one)) for key, one in homeworks]}


async def opened(classes: Classes, id: str, token: ClassToken, key: Key, number: int) -> OpenTask:
    """A task where the pupil left it. One that is solved is back at its first position."""
    _, pupil = await classes.as_pupil(id, token)
    homework = await find(classes, id, key, number)
    works = works_of(homework, await _answers(classes, id, key, pupil.id))
    task, work = homework.tasks[number - 1], works[number - 1]
    run = runner_for(classes.context, task.exercise)
    puzzle = await run(tasks.posed, task, () if work.solved_at else tuple(work.played))
    classes.context.viewer = classes.context.viewer._replace(seat=puzzle["frame"]["to_move"])
    return {"homework": progress_of(key, homework, works), "puzzle": puzzle}


async def answer(
    classes: Classes, id: str, token: ClassToken, key: Key, number: int, answers: Count, move: Word
) -> Answered:
    """Judge a move, and store it before replying.

    `answers` is how many the pupil had given in this task when they made this move, by which a repeated request is
    recognised.
    """
    while True:
        _, pupil = await classes.as_pupil(id, token)
        homework = await find(classes, id, key, number)
        entry = await _answers(classes, id, key, pupil.id)
        works = works_of(homework, entry)
        task, before = homework.tasks[number - 1], works[number - 1]
        run = runner_for(classes.context, task.exercise)
        judged, judgement, seat = await run(tasks.judged, task, before.awaiting(answers), move)
        works[number - 1] = work = before.answered(answers, replace(judged, arrived=int(time.time())))
        changed = entries.answers_entry(key, pupil.id, works, entry.version if entry else 0)
        if work == before or await classes.store.put(id, changed):
            break
    try:
        await find(classes, id, key)
    except NotFound:
        # The homework was deleted while this move was being judged.
        await classes.store.drop(id, ANSWERS, key)
        raise
    await _update_tallies(classes, id, pupil.id)
    classes.context.viewer = classes.context.viewer._replace(seat=seat)
    return {"judgement": judgement, "work": standing_of(work.before(answers + 1))}


async def homeworks_of(classes: Classes, id: str) -> dict[str, Homework]:
    """The homeworks that can be read, oldest first."""
    homeworks = {}
    for entry in await classes.store.entries(id, HOMEWORK):
        await classes.context.give_way()
        if homework := entries.homework_in(entry):
            homeworks[entry.key] = homework
    return homeworks


async def _update_tallies(classes: Classes, id: str, only: str | None = None) -> None:
    await classes.context.in_background(f"{id} tallies {only}", partial(tallies.updating, id=id, only=only))


async def _task(run: Runner, wanted: WantedTask) -> Task:
    exercise, record, challenge = wanted.get("exercise"), wanted.get("record"), wanted.get("challenge")
    names = [
        name for name in (exercise, record and puzzle_name(record), challenge and challenge_name(challenge)) if name
    ]
    if len(names) != 1:
        raise DandelionsError(msg("a task needs either a record or a challenge, or else an exercise's name"))
    return await run(tasks.task_of, names[0])


async def find(classes: Classes, id: str, key: str, number: int = 1) -> Homework:
    """The homework with this key. Raises `NotFound` unless it has a task of this `number`."""
    for entry in await classes.store.entries(id, HOMEWORK, key):
        homework = entries.homework_in(entry)
        if homework is None:
            raise Unavailable(msg("That homework is damaged where it is stored. A backup may still have it."))
        if 1 <= number <= len(homework.tasks):
            return homework
    raise NotFound(msg("There is no such homework. Your teacher may have deleted it."))


async def _answers(classes: Classes, id: str, key: str, pupil: str) -> Entry | None:
    return next(iter(await classes.store.entries(id, ANSWERS, key, pupil)), None)


def works_of(homework: Homework, entry: Entry | None) -> list[Work]:
    """A pupil whose stored answers are damaged begins the homework again."""
    return (entries.works_in(entry, homework) if entry else None) or [Work()] * len(homework.tasks)


def heading_of(key: str, homework: Homework) -> HomeworkHeading:
    return {"homework": key, "title": homework.title, "due": homework.due.isoformat() if homework.due else None}


def progress_of(key: str, homework: Homework, works: Sequence[Work]) -> Progress:
    return {**heading_of(key, homework), "work": list(map(standing_of, works))}


def standing_of(work: Work) -> TaskStanding:
    return {"solved_at": work.solved_at, "tries_left": work.tries_left, "answers": len(work.answers)}
