"""How homework, pupils' answers and the reviews of their games are stored: as entries that hold JSON.

The stored keys are written out, and a field that is added later needs a default. Each reader returns None for an entry
that is damaged, so that one bad entry never stops the rest of a class.
"""

import json
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple, TypeVar

from ...classes.homework import Answer, Homework, Task, Work
from ...classes.matching import Signature
from ...core.errors import DandelionsError
from ...core.puzzles import DIFFICULTIES
from ...study import exercises
from ...study.exercises.exercise import after
from ...study.review.decisions import Decision, kinds
from ..rows import MISSHAPEN, Row, field, items, one_of
from .ports import Entry

T = TypeVar("T")

HOMEWORK = "homework"
"""The kind of entry that holds a homework. Its key is the homework's id, and it belongs to the whole class."""
ANSWERS = "answers"
"""The kind of entry that holds one pupil's work at every task of a homework. Its key is the homework's id."""
REVIEW = "review"
"""The kind of entry that holds one pupil's judged moves in one game. Its key is the table's id."""
TALLY = "tally"
"""The kind of entry that holds what a report needs to know about one pupil. `tallies.py` has its form."""
NAMES = "names"
"""The kind of entry that holds the names in hand-ins which the teacher has said are one pupil's."""
NAMES_KEY = "typed"


class Review(NamedTuple):
    """`record` is the game without its players' names."""

    round: int
    record: str
    decisions: tuple[Decision, ...]


def homework_entry(homework: Homework, version: int = 0) -> Entry:
    due = homework.due and homework.due.isoformat()
    data = {"title": homework.title, "tasks": list(map(_stored_task, homework.tasks)), "due": due}
    return Entry(HOMEWORK, homework.id, "", json.dumps(data), version)


@lru_cache(4096)
def homework_in(entry: Entry) -> Homework | None:
    """Cached, since checking a homework replays each of its tasks, and every pupil's page lists all the homework."""

    def read(data: Row) -> Homework:
        tasks, due = tuple(map(_task, field(data, "tasks", list))), field(data, "due", str | None)
        return Homework(field(data, "title", str), tasks, date.fromisoformat(due) if due else None)

    return _unless_damaged(entry, read)


def answers_entry(key: str, pupil: str, works: Sequence[Work], version: int = 0, began: int = 0) -> Entry:
    """`began` is when the pupil began the earliest of their hand-ins, in seconds since 1970."""
    data = {"tasks": [{"answers": list(map(_stored_answer, work.answers))} for work in works], "began": began}
    return Entry(ANSWERS, key, pupil, json.dumps(data), version)


def began_in(entry: Entry) -> int:
    return _unless_damaged(entry, lambda data: field(data, "began", int, 0)) or 0


def works_in(entry: Entry, homework: Homework) -> list[Work] | None:
    """The pupil's work at each of the homework's tasks."""

    def read(data: Row) -> list[Work]:
        return [_work(stored, task) for stored, task in zip(field(data, "tasks", list), homework.tasks, strict=True)]

    return _unless_damaged(entry, read)


def verdicts_in(entry: Entry, homework: Homework) -> list[Work] | None:
    """A much quicker `works_in`, for telling how far a pupil is. Its answers have only a move and a verdict."""

    def read(data: Row) -> list[Work]:
        tasks = zip(field(data, "tasks", list), homework.tasks, strict=True)
        return [Work(tuple(_bare_answer(one["move"], one["verdict"]) for one in work["answers"])) for work, _ in tasks]

    return _unless_damaged(entry, read)


def review_entry(table: str, pupil: str, review: Review) -> Entry:
    data = {"round": review.round, "record": review.record, "decisions": list(map(_stored_decision, review.decisions))}
    return Entry(REVIEW, table, pupil, json.dumps(data))


def review_in(entry: Entry) -> Review | None:
    """The record is not replayed here, since only the three positions of a discussion are ever shown."""

    def read(data: Row) -> Review:
        decisions = tuple(map(_decision, field(data, "decisions", list)))
        return Review(field(data, "round", int), field(data, "record", str), decisions)

    return _unless_damaged(entry, read)


def names_entry(pupil: str, signatures: Sequence[Signature], version: int = 0) -> Entry:
    data = {"signatures": [{"name": one.name, "began": one.began} for one in signatures]}
    return Entry(NAMES, NAMES_KEY, pupil, json.dumps(data), version)


def signatures_in(entry: Entry) -> list[Signature] | None:
    def read(data: Row) -> list[Signature]:
        return [Signature(field(one, "name", str), field(one, "began", int)) for one in field(data, "signatures", list)]

    return _unless_damaged(entry, read)


def _unless_damaged(entry: Entry, read: Callable[[Row], T]) -> T | None:
    try:
        return read(json.loads(entry.data))
    except (*MISSHAPEN, DandelionsError):
        return None


def _stored_task(task: Task) -> Row:
    return {"exercise": task.exercise, "difficulty": task.difficulty}


def _task(stored: Row) -> Task:
    """Tasks from before exercises had names hold a `record` and, if they are from the trail, a `challenge`."""
    if "exercise" in stored:
        name = field(stored, "exercise", str)
    elif challenge := field(stored, "challenge", str | None):
        name = f"trail:{challenge}"
    else:
        name = f"puzzle:{field(stored, 'record', str)}"
    _require_legal(name, ())
    return Task(name, one_of(stored, "difficulty", None, *DIFFICULTIES))


def _work(stored: Row, task: Task) -> Work:
    work = Work(tuple(map(_answer, field(stored, "answers", list))))
    for position, answer in work.steps:
        _require_legal(task.exercise, position + (answer.played or (answer.move,)))
    return work


@lru_cache(8192)
def _require_legal(exercise: str, events: tuple[str, ...]) -> None:
    """Cached, since the pupils of a class give the same few answers to each task."""
    after(exercises.find(exercise).start, events)


def _stored_answer(answer: Answer) -> Row:
    return {
        "move": answer.move,
        "verdict": answer.verdict,
        "played": answer.played,
        "decision": answer.decision and _stored_decision(answer.decision),
        "made_after": answer.made_after,
        "arrived": answer.arrived,
    }


def _answer(stored: Row) -> Answer:
    decision = field(stored, "decision", dict | None)
    return Answer(
        move=field(stored, "move", str),
        verdict=one_of(stored, "verdict", "right", "wrong", "solved"),
        played=items(stored, "played", str),
        decision=None if decision is None else _decision(decision),
        made_after=None if stored.get("made_after") is None else items(stored, "made_after", str),
        arrived=field(stored, "arrived", int, 0),
    )


@lru_cache(1024)
def _bare_answer(move: str, verdict: str) -> Answer:
    return _answer({"move": move, "verdict": verdict, "played": []})


def _stored_decision(decision: Decision) -> Row:
    return {
        "position": decision.position,
        "events": decision.events,
        "seat": decision.seat,
        "move": decision.move,
        "loss": decision.loss,
        "kind": decision.kind,
    }


def _decision(stored: Row) -> Decision:
    return Decision(
        position=field(stored, "position", str),
        events=field(stored, "events", int),
        seat=field(stored, "seat", int),
        move=field(stored, "move", str),
        loss=field(stored, "loss", int | float),
        kind=one_of(stored, "kind", None, *_kinds_of_mistake()),
    )


@lru_cache(1)
def _kinds_of_mistake() -> tuple[str, ...]:
    return tuple(kinds())
