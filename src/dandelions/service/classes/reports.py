"""Requests for who understood what: the report, and the positions for a class to discuss.

A report adds up the pupils' tallies, and never waits for a review. It counts the finished games that are still unread.
A server has `catch_up` review each game as it ends.
"""

import random
from collections.abc import AsyncGenerator, Container, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple, TypedDict

from ...classes import seats
from ...classes.reports import Count, Made, Ranking, Source, Topic, figures_of, topic_of, total
from ...classes.school_class import Board, Pupil, SchoolClass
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
from ...study.review.decisions import Decision, decisions_in, kinds
from ...tables.table import Table
from ..analysis import POSITION_SECONDS
from ..context import Context
from ..frames import Frame, frame
from ..shapes import ClassToken
from . import entries, tallies
from .classes import Classes
from .entries import ANSWERS, REVIEW, Review
from .homework import homeworks_of
from .ports import Overtaken
from .tallies import Tallies, Tally

_GAMES_AT_ONCE = 32
"""How many unread games are loaded at a time. A class from an earlier release may have thousands."""
_GAMES_IN_PASS = 8
"""After reviewing this many games, `catch_up` looks for any that have ended meanwhile, and takes those first."""


class CommonestMistake(TypedDict):
    kind: str
    game: Text | None
    """Null for a kind of mistake that belongs to no one game."""
    text: Text
    times: int


class ReportFigures(TypedDict):
    moves: int
    """How many moves count."""
    best: int
    """How many of those were best."""
    is_few: bool
    """Whether they are too few to say much."""
    mistake: CommonestMistake | None


class PupilFigures(ReportFigures):
    pupil: str
    name: str


class OwnReport(ReportFigures):
    unread: int
    """How many finished games are still to be reviewed. Ask again until there are none."""


Report = TypedDict("Report", {"pupils": list[PupilFigures], "class": ReportFigures, "unread": int})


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


class ClassGame(NamedTuple):
    round: int
    table: Table


class Evidence(NamedTuple):
    """What a report or a discussion rests on."""

    school_class: SchoolClass
    tallies: Tallies
    parts: dict[str, Tally]
    """Each pupil's tally, with only the parts that count."""
    unread: int


class Question(NamedTuple):
    """What to search for a topic: the position after so many `events` of a `source`, and the moves tried there."""

    source: Source
    events: int
    tried: tuple[str, ...]


class Scope(NamedTuple):
    """One round or one homework. With neither, it is all that the class has done."""

    round: int | None = None
    homework: str | None = None

    def has_round(self, number: int) -> bool:
        return self.homework is None and self.round in (None, number)

    def has_homework(self, key: str) -> bool:
        return self.round is None and self.homework in (None, key)


async def report(classes: Classes, id: str, token: ClassToken) -> Report:
    """For the teacher: each pupil's share of best moves, and their commonest kind of mistake."""
    evidence = await _evidence(classes, await classes.as_teacher(id, token), Scope())
    words = kinds()
    counts = {
        pupil: total(part.counted for part in parts.values() if part.counted) for pupil, parts in evidence.parts.items()
    }
    pupils: list[PupilFigures] = [
        {"pupil": one.id, "name": one.name, **_figures(counts[one.id], words)} for one in evidence.school_class.pupils
    ]
    whole = _figures(total(counts.values()), words)
    await _start_reading(classes, evidence)
    return {"pupils": pupils, "class": whole, "unread": evidence.unread}


async def own_report(classes: Classes, id: str, token: ClassToken) -> OwnReport:
    """A pupil's own line of the report.

    It leaves out the tasks that they can still answer, because the kind of their mistake would be a hint.
    """
    school_class, pupil = await classes.as_pupil(id, token)
    evidence = await _evidence(classes, school_class, Scope(), only=pupil)
    count = total(part.closed or part.counted for part in evidence.parts[pupil.id].values() if part.counted)
    await _start_reading(classes, evidence)
    return {**_figures(count, kinds()), "unread": evidence.unread}


async def discussion(
    classes: Classes, id: str, token: ClassToken, round: int | None = None, homework: str | None = None
) -> Discussion:
    """The three positions most worth discussing, with no names, from one round, one homework or else everything."""
    evidence = await _evidence(classes, await classes.as_teacher(id, token), Scope(round, homework))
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
    evidence = evidence._replace(unread=evidence.unread + len({table for table, _ in damaged}))
    await _start_reading(classes, evidence)
    return {"positions": positions, "unread": evidence.unread}


async def catch_up(context: Context, id: str) -> AsyncGenerator[None, None]:
    """Review a class's unread games, the newest first. Each game is a step."""
    classes, has_reviewed = Classes(context), True
    while has_reviewed:
        school_class, _ = await classes.with_results(await classes.load(id))
        read: dict[str, set[str]] = {pupil.id: set() for pupil in school_class.pupils}
        for kind, table, pupil, _ in await classes.store.stamps(id):
            if kind == REVIEW and pupil in read:
                read[pupil].add(table)
        _, games = await _unread(classes, _boards(school_class, Scope()), read)
        # Within a round the order is random, so that two servers seldom take the same game.
        games.sort(key=lambda game: (-game.round, random.random()))
        has_reviewed = False
        for game in games[:_GAMES_IN_PASS]:
            if await _review(classes, id, game):
                has_reviewed = True
                yield


async def _start_reading(classes: Classes, evidence: Evidence) -> None:
    """Have the unread games reviewed. The site has not begun on them, and a server that had may have died."""
    id = evidence.school_class.id
    if evidence.unread:
        await classes.context.in_background(id, partial(catch_up, id=id))


async def _review(classes: Classes, id: str, game: ClassGame) -> bool:
    """Review a game for each of its pupils who lacks a review. Returns whether there was any."""
    school_class, table = await classes.load(id), game.table
    read = {entry.pupil for entry in await classes.store.entries(id, REVIEW, table.id)}
    pupils = enumerate(seats.pupils_at(school_class, table))
    seated = {seat: pupil for seat, pupil in pupils if pupil and pupil not in read}
    if not seated:
        return False
    record, decisions = await classes.context.runner("idle")(reviewed, table.match.record())
    for seat, pupil in seated.items():
        own = Review(game.round, record, tuple(one for one in decisions if one.seat == seat))
        if await classes.store.put(id, entries.review_entry(table.id, pupil, own)):
            await tallies.update(classes.context, id, pupil)
    return True


def reviewed(record: str) -> tuple[str, list[Decision]]:
    """The record without its names, and its decisions."""
    match = anonymous(record)
    return match.record(), decisions_in(match)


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


async def _evidence(classes: Classes, school_class: SchoolClass, scope: Scope, only: Pupil | None = None) -> Evidence:
    """The evidence about every pupil, or about `only` one."""
    school_class, _ = await classes.with_results(school_class, only)
    boards = _boards(school_class, scope)
    keys = {id for _, board in boards for id in board.games}
    parts = {}
    with suppress(Overtaken):  # Tallies that were not stored are made again by the next report.
        async with classes.store.batch(school_class.id):
            found = await Tallies.of(classes, school_class.id, only.id if only else None)
            keys |= set(filter(scope.has_homework, found.homework_stamps))
            for pupil in [only] if only else school_class.pupils:
                tally = await found.current(pupil.id)
                parts[pupil.id] = {key: part for key, part in tally.items() if key in keys and part.counted}
    unread, _ = await _unread(classes, boards, parts)
    return Evidence(school_class, found, parts, unread)


def _boards(school_class: SchoolClass, scope: Scope) -> list[tuple[int, Board]]:
    return [(round.number, board) for round, board in school_class.boards() if scope.has_round(round.number)]


async def _unread(
    classes: Classes, boards: list[tuple[int, Board]], read: Mapping[str, Container[str]]
) -> tuple[int, list[ClassGame]]:
    """How many finished games lack a review for one of the pupils in `read`, and the newest few of those games.

    Only those few tables are loaded. Each of the others counts as finished if its board has a result.
    """
    wanted = {
        id: (round, board)
        for round, board in reversed(boards)
        for pupil in board.pupils
        if pupil in read
        for id in board.games
        if id not in read[pupil]
    }
    rest = list(wanted)
    games: list[ClassGame] = []
    while rest and len(games) < _GAMES_AT_ONCE:
        tables = await classes.tables_by_id(rest[:_GAMES_AT_ONCE])
        games += [ClassGame(wanted[id][0], table) for id, table in tables.items() if table.match.over]
        del rest[:_GAMES_AT_ONCE]
    return len(games) + sum(wanted[id][1].played is not None for id in rest), games


def _figures(count: Count, words: dict[str, tuple[Text | None, Text]]) -> ReportFigures:
    figures = figures_of(count)
    mistake: CommonestMistake | None = None
    if figures.kind in words:
        game, text = words[figures.kind]
        mistake = {"kind": figures.kind, "game": game, "text": text, "times": figures.times}
    return {"moves": figures.moves, "best": figures.best, "is_few": figures.is_few, "mistake": mistake}
