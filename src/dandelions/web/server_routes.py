"""Routes about the server itself: its health, its addresses, and QR codes for them."""

import asyncio
import base64
import io
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, NamedTuple

import segno
from fastapi import APIRouter, Query, Request, Response

from ..tables.refusals import Conflict, NotYours
from ..tables.seating import LONGEST_NAME
from . import schemas
from .guard import is_own_machine
from .network import Network
from .quotas import address_of

router = APIRouter(tags=["server"])

_SVG = "image/svg+xml"
_DRAWING = ThreadPoolExecutor(1, "qr")


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(request: Request) -> dict[str, bool]:
    """200 while the database answers."""
    await request.app.state.hall.store.check()
    return {"ok": True}


@router.get("/api/server")
async def server(request: Request) -> schemas.Server:
    network: Network = request.app.state.network
    return schemas.Server(
        app="dandelions",
        version=request.app.version,
        instance=request.app.state.settings.instance,
        url=network.shared_url,
        own=is_own_machine(request),
        network="fixed" if network.is_fixed else "open" if network.opened_at else "closed",
        longest_name=LONGEST_NAME,
    )


@router.post("/api/server/network")
async def switch_network(request: Request, asked: schemas.NetworkSwitch) -> schemas.Server:
    """Open the app to the local network, or close it again. Only the host's own machine may."""
    network: Network = request.app.state.network
    if not is_own_machine(request):
        raise NotYours("Only the computer that runs Dandelions can change who may reach it.")
    if network.is_fixed and not asked.open:
        raise Conflict("The server was started open to the network, so only restarting it can close it.")
    if not asked.open:
        network.close()
    elif not network.is_fixed:
        await network.open()
    return await server(request)


@router.get("/api/qr", response_class=Response, responses={200: {"content": {_SVG: {}}}})
async def qr(request: Request, text: Annotated[str, Query(min_length=1, max_length=300)]) -> Response:
    """A QR code for a link."""
    with request.app.state.drawings.taken(address_of(request)):
        return Response((await qr_code(text)).svg, media_type=_SVG)


class QrCode(NamedTuple):
    svg: bytes

    @property
    def data_url(self) -> str:
        return f"data:{_SVG};base64,{base64.b64encode(self.svg).decode()}"


async def qr_code(text: str) -> QrCode:
    """Dark on white in any theme, with a view box so that it takes whatever size a page gives it."""

    def draw() -> QrCode:
        out = io.BytesIO()
        code = segno.make_qr(text, error="m", encoding="utf-8")
        code.save(out, kind="svg", light="white", omitsize=True, xmldecl=False)
        return QrCode(out.getvalue())

    return await asyncio.get_running_loop().run_in_executor(_DRAWING, draw)
