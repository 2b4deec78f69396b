"""Routes that need no table: the catalog, and questions about any record. Nothing here is stored."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from ... import catalog
from ...core.records.decoding import LONGEST_RECORD
from ...language import Text, Viewer, rendered
from ...service import questions, records
from ...study.review import REVIEW_SECONDS
from ..workers.engine_queue import Search, queued
from ..workers.throttle import throttled
from .requests import as_json, for_viewer, language_of

MOST_ADDED = 1000

router = APIRouter(prefix="/api", tags=["study"])

RecordText = Annotated[str, Field(max_length=LONGEST_RECORD)]


class ForViewer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    you: int | None = Field(None, description="The seat to call you.")


class Recorded(ForViewer):
    record: RecordText = Field(examples=["Game: meadow\nc3 N b2 SE d4 W a1 E"])


class Line(ForViewer):
    record: RecordText | None = None
    game: str | None = None
    options: dict[str, str | int] = {}
    correct: tuple[int, str] | None = None
    events: int | None = Field(None, ge=0)
    add: list[str] = Field([], max_length=MOST_ADDED)
    roll: bool = False
    seed: int | None = None


@router.get("/games")
def games(request: Request) -> Response:
    """Every game with its options, and the computer's levels."""
    return for_viewer(request, questions.games())


@router.get("/games/{name}/rules")
def rulebook(request: Request, name: str) -> Response:
    """The rules under the options in the query."""
    return for_viewer(request, questions.rulebook(name, dict(request.query_params)))


@router.post("/study/record")
async def record(request: Request) -> Response:
    """Read the bytes of a record file, in any encoding, and write it out again."""
    return for_viewer(request, await throttled(request, records.rewritten, await request.body()))


@router.post("/study/seating")
async def seating(request: Request, body: Recorded) -> Response:
    """Who would sit where at a table made from a record."""
    return for_viewer(request, await throttled(request, records.seating, body.record))


@router.post("/study/frame")
async def frame(request: Request, body: Line) -> Response:
    """The position at the end of a line of play."""
    line = partial(records.line, **body.model_dump(exclude={"you"}))
    return await throttled(request, lambda: for_viewer(request, line(), body.you))


@router.post("/study/overlay")
async def outlook(request: Request, body: Recorded) -> Response:
    """What the coach can mark on the board without the engine, if anything."""
    return for_viewer(request, await queued(request, questions.outlook, body.record, urgent=True), body.you)


@router.post("/study/analysis")
async def analysis(request: Request, body: Recorded) -> Response:
    """The value of every legal move, and why."""
    return await _search(request, Search(questions.analysis, questions.POSITION_SECONDS), body)


@router.post("/study/hint")
async def hint(request: Request, body: Recorded) -> Response:
    """A hint in steps: a nudge, the move, and why."""
    return await _search(request, Search(questions.hint, questions.POSITION_SECONDS, urgent=True), body)


@router.post("/study/review")
async def review(request: Request, body: Recorded) -> Response:
    """Where a game was won and lost."""
    return await _search(request, Search(questions.review, REVIEW_SECONDS), body)


async def _search(request: Request, search: Search, body: Recorded) -> Response:
    record, names = await throttled(request, _anonymous, body.record)
    answer = await request.app.state.engines.search(request, search, record)
    return as_json(rendered(answer, Viewer(language_of(request), body.you, names)))


def _anonymous(record: str) -> tuple[str, tuple[Text, ...]]:
    """The record that all who played these moves have in common, and what this one calls its seats."""
    match = catalog.loads(record)
    names = tuple(player.name for player in match.labels)
    match.names, match.title, match.date = [], "", ""
    return match.record(), names
