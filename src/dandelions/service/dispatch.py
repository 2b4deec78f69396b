"""Finding a request in `requests.py`, checking its fields and calling its handler, for the server and the site."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import Any, NamedTuple

from ..core.errors import DandelionsError
from ..language import Viewer, msg, rendered
from ..tables.refusals import NotFound, Refusal, Stranger
from .checks import NOT_AN_OBJECT, Misshapen, check_for, json_object
from .context import Context
from .errors import NOTHING_HERE, WRONG_METHOD, WrongMethod, explained
from .ports import Runner
from .requests import REQUESTS, Request
from .shapes import GameOptions
from .signatures import Signature, signature_of

_LONGEST_TOKEN = 1000
_check_any_query = check_for(GameOptions)


class Sent(NamedTuple):
    """A request as it arrived. Percent escapes in its path and its query are already decoded."""

    method: str
    path: str
    query: Mapping[str, str] = {}
    body: bytes = b""
    token: str | None = None
    is_json: bool = True
    """False if the sender said that the body is of some other type."""


class Reply(NamedTuple):
    """`content` is plain values for JSON or, with a `media_type`, the bytes of a file."""

    status: int
    content: Any
    media_type: str | None = None


async def answer(context: Context, sent: Sent) -> Reply:
    """Handle a request. A refusal is returned as a reply with its status, so an exception always means a bug."""
    try:
        request, in_path = find(sent.method, sent.path)
        if request.only_on == "server":
            context.require_server()
        elif request.only_on == "site" and context.is_server:
            raise NotFound(NOTHING_HERE)
        signature = signature_of(request)
        arguments = _checked(signature, sent, in_path)
        context.queue = request.queue
        if request.takes_you:
            context.viewer = context.viewer._replace(seat=arguments.pop("you", None))
        return Reply(request.status, await _handled(context, request, signature, arguments), request.media_type)
    except (Refusal, DandelionsError) as error:
        why = rendered(explained(error), context.viewer)
        return Reply(why.pop("status"), why)


def find(method: str, path: str) -> tuple[Request, dict[str, str]]:
    """The row for a method and a path, and the values of the fields in the path.

    If two rows fit, the one with fewer fields wins, so `/api/classes/join` is never read as a class's id.
    """
    for request, fields in _requests_at(path):
        if request.method == method:
            return request, fields
    raise WrongMethod(WRONG_METHOD) if methods_at(path) else NotFound(NOTHING_HERE)


def methods_at(path: str) -> list[str]:
    return sorted({request.method for request, _ in _requests_at(path)})


def _requests_at(path: str) -> Iterator[tuple[Request, dict[str, str]]]:
    parts = path.split("/")
    for request, words, fields in _routes().get(len(parts), ()):
        if all(parts[index] == word for index, word in words) and all(parts[index] for index, _ in fields):
            yield request, {name: parts[index] for index, name in fields}


_Parts = list[tuple[int, str]]


@cache
def _routes() -> dict[int, list[tuple[Request, _Parts, _Parts]]]:
    """The requests, grouped by how many parts their paths have, each with the indexes of its fixed words and fields."""
    routes: dict[int, list[tuple[Request, _Parts, _Parts]]] = {}
    for request in sorted(REQUESTS, key=lambda request: request.path.count("{")):
        parts = list(enumerate(request.path.split("/")))
        # The last word tells most routes apart, so it is compared first.
        words = [(index, part) for index, part in reversed(parts) if not part.startswith("{")]
        fields = [(index, part[1:-1]) for index, part in parts if part.startswith("{")]
        routes.setdefault(len(parts), []).append((request, words, fields))
    return routes


def _checked(signature: Signature, sent: Sent, in_path: dict[str, str]) -> dict[str, Any]:
    """The handler's arguments that come from the sender, checked against its signature.

    Unknown fields of a query are ignored, because other programs often add tracking fields to links.
    """
    query = {name: value for name, value in sent.query.items() if name in signature.query_names}
    arguments: dict[str, Any] = {**signature.check_path(in_path, ""), **signature.check_query(query, "")}
    if signature.takes_any_query:
        arguments = {**_check_any_query(dict(sent.query), "query"), **arguments}
    if signature.file:
        arguments[signature.file] = sent.body
    elif any(field.place == "body" for field in signature.fields):
        if sent.body and not sent.is_json:
            raise Misshapen(NOT_AN_OBJECT)
        arguments |= signature.check_body(json_object(sent.body), "")
    if signature.token:
        name, bearer, is_required = signature.token
        if sent.token and len(sent.token) > _LONGEST_TOKEN:
            raise Stranger(msg("That token is longer than any that this server gives out."))
        if is_required and not sent.token:
            raise Stranger(bearer.refusal)
        arguments[name] = sent.token
    return arguments


async def _handled(context: Context, request: Request, signature: Signature, arguments: dict[str, Any]) -> Any:
    for name, kind in signature.supplied.items():
        arguments[name] = _supplied(kind, context)
    call = partial(signature.function, **arguments)
    if signature.is_coroutine:
        content = await call()
    elif context.queue in ("none", "reading"):
        # Putting a long game's log into words is as slow as replaying it, so the wording is done in the queue too.
        return await context.runner(context.queue)(_worded, call, context.viewer)
    else:
        content = await context.runner(context.queue)(call)
    return content if request.is_rendered or request.media_type else rendered(content, context.viewer)


def _supplied(kind: Any, context: Context) -> object:
    if kind is Context:
        return context
    if kind is Viewer:
        return context.viewer
    return context.runner(context.queue) if kind is Runner else kind(context)


def _worded(call: Callable[[], Any], viewer: Viewer) -> Any:
    content = call()
    return content if isinstance(content, bytes) else rendered(content, viewer)
