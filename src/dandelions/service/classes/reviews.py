"""Reviewing a class's finished games in the background. A game that still lacks a review is called *unread*.

A server reviews each game as it ends. The site reviews one during each request for a report or a discussion.
"""

import random
from collections.abc import AsyncGenerator, Container, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from ...classes import seats
from ...classes.school_class import Board, Round
from ...study.exercises.puzzle import anonymous
from ...study.review.decisions import Decision, decisions_in
from ...tables.table import Table
from ..context import Context
from . import entries, tallies
from .classes import Classes
from .entries import REVIEW, Review

_GAMES_AT_ONCE = 32
"""How many unread games are loaded at a time. A class from an earlier release may have thousands."""
_GAMES_IN_PASS = 8
"""After reviewing this many games, `catch_up` looks for any that have ended meanwhile, and takes those first."""


class ClassGame(NamedTuple):
    round: int
    table: Table


async def start(context: Context, id: str) -> None:
    """Have a class's unread games reviewed. The site has not begun on them, and a server that had may have died."""
    await context.in_background(id, partial(catch_up, id=id))


async def catch_up(context: Context, id: str) -> AsyncGenerator[None, None]:
    """Review a class's unread games, the newest first. Each game is a step."""
    classes, has_reviewed = Classes(context), True
    while has_reviewed:
        school_class, _ = await classes.with_results(await classes.load(id))
        read: dict[str, set[str]] = {pupil.id: set() for pupil in school_class.pupils}
        for kind, table, pupil, _ in await classes.store.stamps(id):
            if kind == REVIEW and pupil in read:
                read[pupil].add(table)
        _, games = await unread_games(classes, school_class.boards(), read)
        # Within a round the order is random, so that two servers seldom take the same game.
        games.sort(key=lambda game: (-game.round, random.random()))
        has_reviewed = False
        for game in games[:_GAMES_IN_PASS]:
            if await _review(classes, id, game):
                has_reviewed = True
                yield


async def unread_games(
    classes: Classes, boards: Iterable[tuple[Round, Board]], read: Mapping[str, Container[str]]
) -> tuple[int, list[ClassGame]]:
    """How many finished games lack a review for one of the pupils in `read`, and the newest few of those games.

    Only those few tables are loaded. Each of the others counts as finished if its board has a result.
    """
    wanted = {
        id: (round.number, board)
        for round, board in reversed(list(boards))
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
