"""Requests for who understood what: the teacher's report, and a pupil's own line of it."""

from typing import TypedDict

from ...classes.reports import Count, figures_of, total
from ...language import Text
from ...study.review.decisions import kinds
from ..shapes import ClassToken
from . import reviews
from .classes import Classes
from .evidence import Scope, evidence_of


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


async def report(classes: Classes, id: str, token: ClassToken) -> Report:
    """For the teacher: each pupil's share of best moves, and their commonest kind of mistake."""
    evidence = await evidence_of(classes, await classes.as_teacher(id, token), Scope())
    words = kinds()
    counts = {
        pupil: total(part.counted for part in parts.values() if part.counted) for pupil, parts in evidence.parts.items()
    }
    pupils: list[PupilFigures] = [
        {"pupil": one.id, "name": one.name, **_figures(counts[one.id], words)} for one in evidence.school_class.pupils
    ]
    whole = _figures(total(counts.values()), words)
    if evidence.unread:
        await reviews.start(classes.context, id)
    return {"pupils": pupils, "class": whole, "unread": evidence.unread}


async def own_report(classes: Classes, id: str, token: ClassToken) -> OwnReport:
    """A pupil's own line of the report.

    It leaves out the tasks that they can still answer, because the kind of their mistake would be a hint.
    """
    school_class, pupil = await classes.as_pupil(id, token)
    evidence = await evidence_of(classes, school_class, Scope(), only=pupil)
    count = total(part.closed or part.counted for part in evidence.parts[pupil.id].values() if part.counted)
    if evidence.unread:
        await reviews.start(classes.context, id)
    return {**_figures(count, kinds()), "unread": evidence.unread}


def _figures(count: Count, words: dict[str, tuple[Text | None, Text]]) -> ReportFigures:
    figures = figures_of(count)
    mistake: CommonestMistake | None = None
    if figures.kind in words:
        game, text = words[figures.kind]
        mistake = {"kind": figures.kind, "game": game, "text": text, "times": figures.times}
    return {"moves": figures.moves, "best": figures.best, "is_few": figures.is_few, "mistake": mistake}
