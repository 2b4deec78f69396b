"""Building the Starlette application from its routes, limits, stores and workers."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.metadata import version

from anyio.to_thread import current_default_thread_limiter
from starlette.applications import Starlette
from starlette.datastructures import State
from starlette.middleware.gzip import GZipMiddleware

from ...language import msg
from .. import metrics
from ..limits import ConcurrencyLimit, GuessLimit, RateLimit
from ..live.registry import Registry
from ..live.sync import synced
from ..network import Network
from ..settings import Settings
from ..storage.class_store import ClassStore
from ..storage.database import opened
from ..storage.store import Store
from ..teacher_key import TeacherKey
from ..workers.background import Background
from ..workers.engine_queue import EngineQueue
from ..workers.throttle import Throttle
from . import api, class_socket, errors, pages, sockets
from .guard import Guard

_ROUTE_THREADS = 2
_TOO_MANY_TABLES = msg("Your network has made too many tables lately. Try again in a minute.")
_TOO_MANY_CLASSES = msg("Your network has made too many classes lately. Try again in a minute.")
_TOO_MANY_CODES = msg("Too many wrong codes have come from your network. Check the code, and try again in a moment.")


def create_app(settings: Settings) -> Starlette:
    """The app. Its database and workers open when it starts, and close when it stops."""
    # Pages come last, because `/{name}` matches nearly anything.
    routes = [*api.ROUTES, *sockets.ROUTES, *class_socket.ROUTES, *pages.ROUTES]
    app = Starlette(routes=routes, exception_handlers=errors.HANDLERS, lifespan=_lifespan)
    app.state.version = version("dandelions")
    app.state.settings = settings
    app.state.network = Network(settings)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, settings=settings, network=app.state.network)
    return app


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    settings: Settings = app.state.settings
    limits = settings.limits
    # Handlers that are plain functions run in threads. Many such threads would keep the GIL from the event loop.
    current_default_thread_limiter().total_tokens = _ROUTE_THREADS
    app.state.allowances = {
        "tables": RateLimit("tables_per_address", _TOO_MANY_TABLES, limits.tables_per_address, seconds=3600),
        "classes": RateLimit("classes_per_address", _TOO_MANY_CLASSES, limits.classes_per_address, seconds=3600),
        "class_tables": RateLimit(
            "class_tables_per_address", _TOO_MANY_TABLES, limits.class_tables_per_address, seconds=3600
        ),
    }
    app.state.class_codes = GuessLimit(
        "wrong_codes_per_address", _TOO_MANY_CODES, limits.wrong_codes_per_address, seconds=600
    )
    app.state.teacher_key = TeacherKey(settings.teacher_key, limits.wrong_keys_per_address)
    app.state.sockets = ConcurrencyLimit("sockets", msg("open tables"), limits.sockets, limits.sockets_per_address)
    app.state.class_sockets = ConcurrencyLimit(
        "class_sockets", msg("open class pages"), limits.class_sockets, limits.class_sockets_per_address
    )
    app.state.resting_turn = asyncio.Lock()
    app.state.throttle = Throttle()
    app.state.engines = EngineQueue(limits)
    with opened(settings.database_url) as engine, closing(app.state.throttle), closing(app.state.engines):
        app.state.registry = Registry(
            Store(engine), limits.abandoned_seconds, limits.computer_workers, limits.computer_turns
        )
        app.state.classes = ClassStore(app.state.registry)
        _connect_gauges(app.state)
        async with synced(app.state.registry, app.state.classes, engine, warm_up=settings.warm_up):
            app.state.background = Background(app.state.registry, app.state.classes, app.state.engines.in_background)
            yield
            await app.state.background.close()


def _connect_gauges(state: State) -> None:
    """The metrics' own thread calls these functions, so each only reads one number."""
    metrics.SOCKETS.set_function(lambda: state.sockets.total + state.class_sockets.total)
    metrics.WATCHED_TABLES.set_function(lambda: len(state.registry.subscribers))
    metrics.COMPUTER_TURNS.set_function(lambda: state.registry.computer.turns_due)
    metrics.ENGINE_JOBS.labels("hints").set_function(lambda: state.engines.lanes["urgent"].jobs)
    metrics.ENGINE_JOBS.labels("homework").set_function(lambda: state.engines.lanes["homework"].jobs)
    metrics.ENGINE_JOBS.labels("reviews").set_function(lambda: state.engines.lanes["ordinary"].jobs)
