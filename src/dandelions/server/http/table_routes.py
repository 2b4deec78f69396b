"""The table API."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from ...core.showing import Json
from ...language import msg
from ...service.tables import Tables
from ..limits import address_of
from ..network import qr
from ..workers.throttle import throttled
from . import schemas
from .requests import WITH_TOKEN, as_json, bearer_token, language_of

router = APIRouter(prefix="/api", tags=["tables"])

_CHANGES_TABLE: dict[str, Any] = {**WITH_TOKEN, "response_model": schemas.Table}


@router.post("/tables/{id}/moves", **_CHANGES_TABLE)
async def move(request: Request, id: str, body: schemas.Move) -> Response:
    """Play a move, or resign. The reply comes once the move is stored."""
    return as_json(await _tables(request).move(id, _token(request), body.version, body.move))


@router.post("/tables", status_code=201, response_model=schemas.Made)
async def make_table(request: Request, body: schemas.NewTable) -> Json:
    return (await _make(request, body, 1))[0]


@router.post("/batches", status_code=201, response_model=schemas.ManyMade)
async def make_tables(request: Request, body: schemas.NewTables) -> Json:
    """Make many tables alike, each with its own dice and token. Either all are made or none."""
    made = await _make(request, body, body.count)
    if body.hints and body.game:
        request.app.state.engines.prepare_hints(body.game)
    return {"tables": made}


@router.get("/tables", response_model=schemas.Summaries)
async def summaries(
    request: Request,
    ids: Annotated[str, Query(description="Separated by commas.")],
    you: Annotated[str, Query(pattern="^[0-9]?(,[0-9]?)*$", description="For each id, a seat to call you.")] = "",
) -> Response:
    """A few facts about each of many tables."""
    return as_json(await _tables(request).summaries(ids.split(","), you))


@router.get("/tables/{id}", response_model=schemas.Table)
async def look(request: Request, id: str) -> Response:
    return as_json(await _tables(request).look(id))


@router.get("/tables/{id}/view", include_in_schema=False)
async def view(request: Request, id: str) -> Response:
    """What a socket would push, for a page that has none."""
    return as_json(await _tables(request).view(id, _token(request) if "authorization" in request.headers else None))


@router.get("/tables/{id}/you", response_model=schemas.You, **WITH_TOKEN)
async def you(request: Request, id: str) -> Json:
    """What a token holds, and may do."""
    return await _tables(request).you(id, _token(request))


@router.post("/tables/{id}/join", response_model=schemas.Joined)
async def join(request: Request, id: str, body: schemas.Joining | None = None) -> Json:
    """Take an open seat."""
    return await _tables(request).join(id, **dict(body or {}))


@router.post("/tables/{id}/undo", **_CHANGES_TABLE)
async def undo(request: Request, id: str, body: schemas.AtVersion) -> Response:
    """Go back to before one's own last move, or ask the other people to allow that."""
    return as_json(await _tables(request).undo(id, _token(request), body.version))


@router.post("/tables/{id}/takeback", **_CHANGES_TABLE)
async def answer_takeback(request: Request, id: str, body: schemas.Answer) -> Response:
    return as_json(await _tables(request).answer_takeback(id, _token(request), body.version, body.accept))


@router.post("/tables/{id}/finish", **_CHANGES_TABLE)
async def finish(request: Request, id: str, body: schemas.AtVersion) -> Response:
    """Play all the remaining turns of a game that is `settled`."""
    return as_json(await _tables(request).finish(id, _token(request), body.version))


@router.post("/tables/{id}/seats/{seat}", **_CHANGES_TABLE)
async def change_seat(request: Request, id: str, seat: int, body: schemas.SeatChange) -> Response:
    """Rename a seat, open it, take it, or give it to the computer."""
    return as_json(await _tables(request).change_seat(id, _token(request), seat, body.to, body.name))


@router.post("/tables/{id}/carry", **WITH_TOKEN)
async def carry(request: Request, id: str) -> schemas.Ticket:
    """Get a link that moves a token's seats to another device, or its place as referee if it has no seat."""
    code = await _tables(request).carry(id, _token(request))
    # Browsers send no fragment to any server, so the code stays out of every log.
    link = f"{request.app.state.network.shared_url or str(request.base_url).rstrip('/')}/t/{id}#carry={code}"
    return schemas.Ticket(code=code, link=link, qr=await throttled(request, qr.data_url, link))


@router.post("/tables/{id}/claim", response_model=schemas.Claimed)
async def claim(request: Request, id: str, body: schemas.Claim) -> Json:
    """Trade a code from `carry` for a new token. The old token loses what was carried."""
    return await _tables(request).claim(id, body.code, body.token)


@router.post("/tables/{id}/rematch", response_model=schemas.Rematch, **WITH_TOKEN)
async def rematch(request: Request, id: str, pair: bool = False) -> Json:
    """The next game, with the seats rotated. Everyone who asks gets the same one.

    With `pair`, a single game becomes the first of a pair, and the next game is its second.
    """
    count_table = partial(request.app.state.new_tables.spend, address_of(request))
    return await _tables(request).rematch(id, _token(request), count_table, pair)


async def _make(request: Request, body: schemas.NewTable, count: int) -> list[Json]:
    request.app.state.new_tables.spend(address_of(request), count)
    fields: dict[str, Any] = {**dict(body), "count": count}
    return await _tables(request).make(**fields, run=partial(throttled, request))


def _tables(request: Request) -> Tables:
    return Tables(request.app.state.registry, language_of(request))


def _token(request: Request) -> str:
    return bearer_token(request, msg('This needs a seat\'s token, sent as "Authorization: Bearer TOKEN".'))
