"""The entry point that the site's worker calls. It is the only module here that needs Pyodide to run."""

import random
import sys
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from ..games import backends
from ..games.backends.wasm import WasmBackend
from .api import answer, answer_with_archives
from .archives import Archives
from .store import BrowserStore, Database


def started(
    database: Database, kernels: Mapping[str, Any], unpack: Callable[[str], Awaitable[bool]] | None = None
) -> Callable[[str], Awaitable[str]]:
    """Set Python up, and return the function that answers requests.

    `kernels` has each game's WebAssembly module, and `unpack` fetches an archive for `Archives`. A Python that was
    restored from a snapshot has every archive already, and is given no `unpack`.
    """
    # Every Python from one snapshot would otherwise draw the same numbers. `secrets` keeps no state.
    random.seed()
    backends.use(WasmBackend(kernels))
    if unpack is None:
        return partial(answer, BrowserStore(database))
    archives = Archives(unpack)
    sys.meta_path.insert(0, archives)
    return partial(answer_with_archives, archives, BrowserStore(database))
