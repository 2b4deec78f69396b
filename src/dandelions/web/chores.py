"""Short jobs that would stall the event loop: reading a record, drawing a QR code.

They take turns in one thread, since more would only compete with the loop for the GIL. It is not one of the threads
that read files, so pages never wait behind them.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from fastapi import Request

from .quotas import Places, address_of

T = TypeVar("T")
_MOST_WAITING = 1000
_MOST_PER_ADDRESS = 250


class Chores:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "chores")
        self._places = Places("requests waiting", _MOST_WAITING, _MOST_PER_ADDRESS)

    async def run(self, address: str | None, function: Callable[..., T], *args: Any) -> T:
        with self._places.taken(address):
            return await asyncio.wrap_future(self._thread.submit(function, *args))

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


async def chore(request: Request, function: Callable[..., T], *args: Any) -> T:
    """What a function returns or raises. A full queue refuses, with 429 or 503."""
    chores: Chores = request.app.state.chores
    return await chores.run(address_of(request), function, *args)
