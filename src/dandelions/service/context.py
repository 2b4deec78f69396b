"""What a handler can use besides its arguments: the stores, the reader's language, and the services of its host.

The host is the program that runs the service. `Context` itself suits a host with one user and no network, such as the
site or a test. The server's subclass adds limits, queues, worker processes and links for other devices.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable, Hashable, Sequence
from contextlib import aclosing
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypeVar, cast

from ..language import ENGLISH, Viewer, msg
from ..tables.refusals import Conflict
from .ports import Runner, TableStore, run_here
from .requests import Queue

if TYPE_CHECKING:
    from .classes.ports import ClassStore

T = TypeVar("T")
Question = TypeVar("Question", bound=Hashable)
Work: TypeAlias = Callable[["Context"], AsyncGenerator[None, None]]
"""Work for the background. It yields after each step, and may be stopped there."""
Allowance: TypeAlias = Literal["tables", "classes", "class_tables"]
"""The things of which a server lets each address make only a limited number in an hour."""

NEEDS_SERVER = msg("That needs the Dandelions server, and this site runs on your device alone.")


class Host(NamedTuple):
    """How the host can be reached, as the sender of one request sees it."""

    own_url: str = ""
    """The address at which the sender reached it, with no final slash."""
    shared_url: str | None = None
    """The address that it gives to other devices, if it has one."""
    is_own: bool = False
    """Whether the request came from the host's own machine."""
    network: Literal["closed", "open", "fixed"] = "fixed"
    version: str | None = None
    instance: str | None = None
    home_url: str | None = None
    """The address that the host's own browser normally uses, if that browser has come by the one for guests."""

    @property
    def url_for_others(self) -> str | None:
        """Where other devices reach the host. None if they cannot."""
        return self.shared_url or (None if self.is_own else self.own_url)


class Context:
    """One request's stores, reader and host."""

    is_server = False

    def __init__(
        self,
        tables: TableStore,
        classes: "ClassStore | None" = None,
        language: str = ENGLISH,
        locales: Sequence[str] = (),
    ) -> None:
        self.tables, self._classes = tables, classes
        self.viewer = Viewer(language)
        """Whom the reply is worded for. A handler may replace it, to choose the seat that is called "you"."""
        self.locales = locales
        """The sender's language tags with their regions, most wanted first. Empty if the sender named none."""
        self.queue: Queue = "none"
        """The queue that the request's row names. `search` waits in it."""

    @property
    def classes(self) -> "ClassStore":
        if self._classes is None:
            raise Conflict(NEEDS_SERVER)
        return self._classes

    @property
    def host(self) -> Host:
        return Host()

    def require_server(self) -> None:
        if not self.is_server:
            raise Conflict(NEEDS_SERVER)

    def runner(self, queue: Queue) -> Runner:
        return run_here

    async def search(
        self, function: Callable[[Question, float], T], question: Question, seconds: float, *, may_hurry: bool = True
    ) -> T:
        """Call `function(question, effort)`, which must be pure and take about `seconds` at an effort of 1.

        Recent answers are kept, so the caller must not change one. A busy server lowers the effort if it `may_hurry`.
        """
        return cast(T, _answer(function, question))

    async def in_background(self, key: str, work: Work) -> None:
        """Begin work that the reply does not depend on. The work is given a context that outlasts the request.

        A server returns at once, and does all the steps, in one job at a time for each `key`. Any other host has no
        background, so it does one step now and leaves the rest until it is asked again.
        """
        async with aclosing(work(self)) as steps:
            await anext(steps, None)

    async def give_way(self) -> None:
        """Call this often during long work. A server lets moves go first, and refuses if the sender has left."""

    def prepare_hints(self, game: str) -> None:
        """Tell the host that many people are about to ask for hints in this game, so that it can load the engine."""

    def spend(self, allowance: Allowance, count: int = 1) -> None:
        """Count what the sender is about to make. A server refuses with `TooMany` if that is more than their share."""

    async def require_teacher_key(self, key: str | None) -> None:
        """Raises `NotYours` if this is a server whose host has set a teacher's key, and `key` is not it."""

    def expect_code(self, code: str) -> None:
        """Tell the host that a class is about to type this code, so that a server does not queue it behind guesses."""

    async def try_code(self, code: str, look_up: Callable[[str], Awaitable[T | None]]) -> T | None:
        """What `look_up` finds for a code that may be a guess. A server slows down those who guess wrong."""
        return await look_up(code)

    async def try_card(self, card: str, look_up: Callable[[], Awaitable[T | None]]) -> T | None:
        """What `look_up` finds for a pupil's card that may be a guess. A server slows down those who guess wrong."""
        return await look_up()

    async def qr_code(self, text: str) -> bytes:
        """The text's QR code, as an SVG file."""
        from ..drawing import qr  # Imported late, so that the site downloads the library only when it is needed.

        return qr.svg(text)

    async def switch_network(self, is_open: bool) -> None:
        raise Conflict(NEEDS_SERVER)

    async def check_health(self) -> None:
        """Raises `Unavailable` if the store does not answer."""


@lru_cache(32)
def _answer(function: Callable[[Any, float], object], question: Hashable) -> object:
    return function(question, 1.0)


class Subject:
    """A base class for objects that handlers work through, such as `Tables` and `Classes`.

    For each request, the dispatch makes one from the context and passes it as `self`, or to any parameter of its type.
    """

    def __init__(self, context: Context) -> None:
        self.context = context
