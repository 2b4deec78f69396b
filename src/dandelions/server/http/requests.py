"""What every route reads from a request, and how it writes its reply."""

from typing import Any

from fastapi import Response
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from ...language import Text, Viewer, language_for, rendered
from ...tables.refusals import Stranger

SECURITY_SCHEMES = {"token": {"type": "http", "scheme": "bearer"}}
WITH_TOKEN: dict[str, Any] = {"openapi_extra": {"security": [{"token": []}]}}
"""The arguments by which a route says that it reads `bearer_token`."""


def bearer_token(request: HTTPConnection, refusal: Text) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Stranger(refusal)
    return token.strip()


def language_of(connection: HTTPConnection) -> str:
    """Browsers list their languages with the most wanted first."""
    return language_for(part.partition(";")[0] for part in connection.headers.get("accept-language", "").split(","))


def for_viewer(connection: HTTPConnection, value: Any, seat: int | None = None) -> Response:
    return as_json(rendered(value, Viewer(language_of(connection), seat)))


def as_json(value: Any) -> Response:
    """FastAPI would otherwise check and copy the whole reply first."""
    return Response(to_json(value), media_type="application/json")
