"""What a server adds to a request: limits for each address, queues, worker processes and links."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from ...classes import cards
from ...drawing import qr
from ...language import language_for
from ...service.context import Allowance, Context, Host, Question, Work
from ...service.ports import Runner
from ...service.requests import Queue
from ...tables.refusals import Unavailable
from ..limits import address_of
from ..workers.background import Pacer
from ..workers.engine_queue import NOBODY_WAITING, Search
from ..workers.throttle import throttled
from .headers import is_own_machine, is_sent_to_itself, locales_of

T = TypeVar("T")
_REST_SECONDS = 0.001


class ServerContext(Context):
    is_server = True

    def __init__(self, request: Request) -> None:
        self._request, self._state = request, request.app.state
        self._pacer = Pacer(_REST_SECONDS, self._state.resting_turn)
        locales = locales_of(request)
        super().__init__(self._state.registry, self._state.classes, language_for(locales), locales)

    @property
    def host(self) -> Host:
        network, is_own = self._state.network, is_own_machine(self._request)
        return Host(
            own_url=str(self._request.base_url).rstrip("/"),
            shared_url=network.shared_url,
            is_own=is_own,
            network="fixed" if network.is_fixed else "open" if network.is_open else "closed",
            version=self._state.version,
            instance=self._state.settings.instance,
            home_url=network.own_url if is_sent_to_itself(self._request) and not is_own else None,
        )

    def runner(self, queue: Queue) -> Runner:
        if queue == "none":
            return run_in_threadpool
        if queue == "reading":
            return partial(throttled, self._request)
        return partial(self._state.engines.lanes[queue].run, self._request)

    async def search(
        self, function: Callable[[Question, float], T], question: Question, seconds: float, *, may_hurry: bool = True
    ) -> T:
        search = Search(function, seconds, self.queue, may_hurry)
        found: T = await self._state.engines.search(self._request, search, question)
        return found

    async def in_background(self, key: str, work: Work) -> None:
        self._state.background.start(key, work)

    async def give_way(self) -> None:
        if await self._pacer.rest_if_due() and await self._request.is_disconnected():
            raise Unavailable(NOBODY_WAITING)

    def prepare_hints(self, game: str) -> None:
        self._state.engines.prepare_hints(game)

    def spend(self, allowance: Allowance, count: int = 1) -> None:
        self._state.allowances[allowance].spend(address_of(self._request), count)

    async def require_teacher_key(self, key: str | None) -> None:
        await self._state.teacher_key.require(address_of(self._request), key)

    def expect_code(self, code: str) -> None:
        self._state.class_codes.expect(code)

    async def try_code(self, code: str, look_up: Callable[[str], Awaitable[T | None]]) -> T | None:
        found: T | None = await self._state.class_codes.tried(address_of(self._request), code, look_up)
        return found

    async def try_card(self, card: str, look_up: Callable[[], Awaitable[T | None]]) -> T | None:
        """Even a right card waits in the queue. If it did not, a guesser could send any number of cards at once.

        There is a queue for each first character, so that a pupil who keeps sending a wrong card holds up few others.
        """
        lane = f"card {card[0] if cards.is_card(card) else ''}"
        found: T | None = await self._state.class_codes.in_turn(address_of(self._request), look_up, lane)
        return found

    async def qr_code(self, text: str) -> bytes:
        return await throttled(self._request, qr.svg, text)

    async def switch_network(self, is_open: bool) -> None:
        if is_open:
            await self._state.network.open()
        else:
            self._state.network.close()
        self._state.classes.news.tell_everything()  # A teacher's page shows the address for joining.

    async def check_health(self) -> None:
        await self._state.registry.store.check()
