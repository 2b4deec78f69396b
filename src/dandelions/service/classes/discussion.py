"""The request for the positions that a class should discuss, with the moves that its pupils tried there."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypedDict

from ...classes.reports import Made, Ranking, Source, Topic, topic_of
from ...classes.school_class import SchoolClass
from ...core.coach import Remark
from ...core.errors import DandelionsError
from ...core.match import Match
from ...language import Text, msg, paragraph
from ...study import exercises, hints
from ...study.effort import searched
from ...study.exercises.exercise import Exercise, after
from ...study.exercises.puzzle import anonymous
from ...study.review import REVIEW_SECONDS
from ...study.review.course import is_mistake
from ..analysis import POSITION_SECONDS
from ..frames import Frame, frame
from ..shapes import ClassToken
from . import entries, reviews, tallies
from .classes import Classes
from .entries import ANSWERS, REVIEW
from .evidence import Evidence, Scope, evidence_of
from .homework import homeworks_of


class DiscussedMove(TypedDict):
    move: str
    text: Text
    is_mistake: bool
    why: Remark
    pupils: int
    """How many pupils tried it."""


class DiscussedPosition(TypedDict):
    frame: Frame
    goal: Text
    pupils: int
    """How many pupils met this position."""
    mistaken: int
    """How many of them went wrong there."""
    tried: list[DiscussedMove]
    """The most popular first."""
    best: DiscussedMove
    still_open: int
    """How many pupils still have this position to solve as homework. Discussing it would tell them the answer."""


class Discussion(TypedDict):
    positions: list[DiscussedPosition]
    unread: int


class Question(NamedTuple):
    """What to search for a topic: the position after so many `events` of a `source`, and the moves tried there."""

    source: Source
    events: int
    tried: tuple[str, ...]


async def discussion(
    classes: Classes, id: str, token: ClassToken, round: int | None = None, homework: str | None = None
) -> Discussion:
    """The three positions most worth discussing, with no names, from one round, one homework or else everything."""
    evidence = await evidence_of(classes, await classes.as_teacher(id, token), Scope(round, homework))
    ranking = Ranking()
    for parts in evidence.parts.values():
        await classes.context.give_way()
        ranking.add_pupil(tallies.losses_in(parts))
    positions, damaged = [], set()
    for position in ranking.worth_discussing():
        there, missing = await _moves_at(classes, evidence, position)
        damaged |= missing
        # Damage that leaves every entry readable can still make the entries disagree about the position.
        with suppress(DandelionsError):
            if there:
                positions.append(await _discussed(classes, evidence.school_class, topic_of(there)))
    for table, pupil in damaged:
        await classes.store.drop(id, REVIEW, table, pupil)
    if unread := evidence.unread + len({table for table, _ in damaged}):
        await reviews.start(classes.context, id)
    return {"positions": positions, "unread": unread}


async def _discussed(classes: Classes, school_class: SchoolClass, topic: Topic) -> DiscussedPosition:
    """The search here may see further than the reviews did, so the pupils who went wrong are counted again."""
    tried = dict(topic.tried)
    question = Question(topic.source, topic.events, tuple(sorted(tried)))
    goal, best, reasons = await classes.context.search(explained, question, POSITION_SECONDS, may_hurry=False)
    match = _setting(topic.source, topic.events)[1]
    coach = hints.coach_of(match.game)
    told: dict[str, DiscussedMove] = {
        move: {
            "move": move,
            "text": coach.advice(match.state, move).text,
            "is_mistake": is_wrong,
            "why": why,
            "pupils": tried.get(move, 0),
        }
        for move, (is_wrong, why) in reasons.items()
    }
    return {
        "frame": frame(match),
        "goal": goal,
        "pupils": len(topic.choices),
        "mistaken": topic.pupils_who_tried([move for move in tried if told[move]["is_mistake"]]),
        "tried": [told[move] for move in tried],
        "best": told[best],
        "still_open": await _still_open(classes, school_class, topic.source.exercise, match.state),
    }


_Reasons = tuple[Text, str, dict[str, tuple[bool, Remark]]]
"""The question, a best move, and for that and each move tried, whether it is a mistake and why."""


def explained(question: Question, effort: float) -> _Reasons:
    exercise, match = _setting(question.source, question.events)
    tried = question.tried
    for move in tried:
        match.copy().enter(move)  # Refuses a move that a damaged review has made illegal.
    return _by_its_goal(match, exercise, tried) if exercise and exercise.has_own_goal else _in_a_game(match, tried)


def _in_a_game(match: Match, tried: tuple[str, ...]) -> _Reasons:
    state, coach = match.state, hints.coach_of(match.game)
    analysis = searched(match, state, POSITION_SECONDS)
    if not any((analysis.exact or analysis.noise) and is_mistake(analysis, move) for move in tried):
        analysis = searched(match, state, REVIEW_SECONDS)
    best = hints.recommended(match.game, state, analysis)
    reasons = {
        move: (is_mistake(analysis, move), coach.why(state, move, analysis, match.labels)) for move in (*tried, best)
    }
    return paragraph(msg("Find the best move."), match.status_text), best, reasons


def _by_its_goal(match: Match, exercise: Exercise, tried: tuple[str, ...]) -> _Reasons:
    right, question = exercise.best(match.state), exercise.question(match.state)
    reasons = {move: (move not in right, Remark(question.reminder, {"move": move})) for move in (*tried, right[0])}
    return question.goal, right[0], reasons


def _setting(source: Source, events: int) -> tuple[Exercise | None, Match]:
    """The exercise that a topic comes from, unless it is from a game, and the match at the topic's position."""
    record, name, played = source
    exercise = exercises.find(name) if name else None
    return exercise, after(exercise.start if exercise else anonymous(record), played).copy(events=events)


async def _still_open(classes: Classes, school_class: SchoolClass, name: str, state: object) -> int:
    """How many pupils can still answer a task that is the exercise with this name, or that begins at this state."""
    pupils = set()
    for key, homework in (await homeworks_of(classes, school_class.id)).items():
        await classes.context.give_way()
        tasks = [at for at, one in enumerate(homework.tasks) if one.exercise == name or _start(one.exercise) == state]
        if tasks:
            stored = await classes.store.entries(school_class.id, ANSWERS, key)
            begun = {entry.pupil: entries.verdicts_in(entry, homework) for entry in stored}
            done = {pupil for pupil, works in begun.items() if works and not any(works[at].is_open for at in tasks)}
            pupils |= {pupil.id for pupil in school_class.pupils} - done
    return len(pupils)


@lru_cache(4096)
def _start(exercise: str) -> object:
    return exercises.find(exercise).start.state


async def _moves_at(classes: Classes, evidence: Evidence, position: str) -> tuple[list[Made], set[tuple[str, str]]]:
    """Every move that counts and was made in this position, and the table and pupil of each review found damaged.

    A review is damaged if its tally has a mistake here that the review no longer shows. Damage after a review was
    tallied matters only to a discussion, since nothing else reads the review again.
    """
    there = []
    missing = {
        (key, pupil)
        for pupil, parts in evidence.parts.items()
        for key, part in parts.items()
        if position in part.worst and key not in evidence.tallies.homework_stamps
    }
    for kind in (ANSWERS, REVIEW):
        for entry in await classes.store.entries(evidence.school_class.id, kind, containing=position):
            if entry.key in evidence.parts.get(entry.pupil, ()):
                await classes.context.give_way()
                for made, _ in await evidence.tallies.moves_in(entry) or ():
                    if made.decision.position == position and _can_be_replayed(made):
                        there.append(made)
                        missing.discard((entry.key, entry.pupil))
    return there, missing


def _can_be_replayed(made: Made) -> bool:
    try:
        return made.decision.move in _setting(made.source, made.decision.events)[1].legal_moves
    except DandelionsError:
        return False
