"""Middleware that checks every request's Host, Origin and size, and adds security headers to the reply."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...language import msg
from ..network.local import Network
from ..settings import Settings
from .errors import TOO_LARGE, refusal

_OWN_NAMES = ("localhost", "127.0.0.1", "::1")
_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    # A table's link lets anyone watch it, so it must not travel to other sites.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_API_HEADERS = [*_HEADERS, (b"content-security-policy", _POLICY.encode()), (b"cache-control", b"no-store")]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, network: Network) -> None:
        self._app = RequestBodyLimitMiddleware(app, settings.limits.request_bytes)
        self._settings = settings
        self._network = network
        self._names = {*_OWN_NAMES, settings.host.lower(), urlsplit(settings.public_url or "").hostname}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        headers, objection = connection.headers, self._objection(connection)
        if scope["type"] == "websocket":
            return await (send({"type": "websocket.close"}) if objection else self._app(scope, receive, send))
        added = _API_HEADERS if scope["path"].startswith(("/api/", "/healthz")) else self._file_headers(headers)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        return await (objection or self._app)(scope, receive, send_with_headers)

    def _file_headers(self, headers: Headers) -> list[tuple[bytes, bytes]]:
        # The Safari of older tablets does not count a page's own sockets as 'self'.
        origins = (f"http://{headers.get('host')}", self._settings.public_url or "")
        sockets = [f"ws{origin[4:]}" for origin in origins if re.fullmatch(r"https?://[A-Za-z0-9.:-]+", origin)]
        policy = " ".join([_POLICY, *sockets]).encode()
        return [*_HEADERS, (b"content-security-policy", policy), (b"cache-control", b"no-cache")]

    def _objection(self, connection: HTTPConnection) -> Response | None:
        headers = connection.headers
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        name = _name_in(host)
        # Another site can point its own name at 127.0.0.1, and would then pass for the same origin.
        if self._network.is_private and name not in self._names and name != self._network.opened_at:
            return refusal(
                connection,
                403,
                msg("This server does not answer to that name. Its host can allow it with --public-url."),
            )
        if origin is not None and origin.lower() not in (
            f"http://{host}",
            f"https://{host}",
            self._settings.public_url,
        ):
            return refusal(connection, 403, msg("Pages from other sites may not use this server."))
        # Starlette would refuse a declared length too, but in plain text, and every refusal here is JSON.
        if int(headers.get("content-length", 0)) > self._settings.limits.request_bytes:
            return refusal(connection, 413, TOO_LARGE)
        return None


def is_own_machine(connection: HTTPConnection) -> bool:
    """Whether this comes straight from the host's machine. Behind a proxy that cannot be known, so it is False."""
    headers = connection.headers
    return (
        connection.app.state.settings.public_url is None
        and connection.client is not None
        and connection.client.host.removeprefix("::ffff:") in _OWN_NAMES
        and _name_in(headers.get("host", "").lower()) in _OWN_NAMES
        and not any(name in headers for name in _FORWARDING)
    )


def _name_in(host: str) -> str:
    return re.sub(r":[0-9]*$", "", host).strip("[]")
