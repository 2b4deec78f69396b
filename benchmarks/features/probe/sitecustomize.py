"""Logs when an engine is searching, in any Python that has this file on its path. That includes the site's Pyodide.

Each line is `probe KIND BEGAN ENDED`, in seconds since 1970. The kind is `search`, or `loading` for the part of a
search that went on loading code. Lines go to the file that `DANDELIONS_PROBE` names, or else to standard output.

The probe imports nothing that Python has not already loaded, so that it cannot hide the cost of an import.
"""

import builtins
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.abc import Loader
    from importlib.machinery import ModuleSpec
    from types import ModuleType

_GAMES = ("meadow", "garden", "symbols", "together", "rivals")
_TIMED = {
    **{f"dandelions.games.{game}.engine": ("search", ["analyse", "opinion"]) for game in _GAMES},
    "dandelions.study.puzzles.generator": ("search", ["_search"]),
    "dandelions.classes.pairing": ("search", ["pairings"]),
    "dandelions.study.engines": ("loading", ["engine_of"]),
    "dandelions.games.backends": ("loading", ["current"]),
    "dandelions.games.backends.native": ("loading", ["NativeBackend._load"]),
}
_SHORTEST_SECONDS = 0.0005
_running = {"search": 0, "loading": 0}


def _log(line: str) -> None:
    if path := os.environ.get("DANDELIONS_PROBE"):
        with open(path, "a") as file:
            file.write(f"{line}\n")
    else:
        print(line, flush=True)


def _timed(kind: str, function: "Callable[..., object]") -> "Callable[..., object]":
    def timed(*args: object, **kwargs: object) -> object:
        began = time.time()
        _running[kind] += 1
        try:
            return function(*args, **kwargs)
        finally:
            _running[kind] -= 1
            is_wanted = not _running[kind] and (kind == "search" or _running["search"])
            if is_wanted and time.time() - began > _SHORTEST_SECONDS:
                _log(f"probe {kind} {began} {time.time()}")

    return timed


class _Importer:
    """Finds the modules in `_TIMED` as usual, and wraps their functions before any other module can import those."""

    def find_spec(self, name: str, path: "Sequence[str] | None", target: object = None) -> "ModuleSpec | None":
        if name not in _TIMED:
            return None
        others = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, others))
        spec.loader = _Loader(spec.loader)
        return spec


class _Loader:
    def __init__(self, loader: "Loader") -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> object:
        return getattr(self._loader, name)

    def exec_module(self, module: "ModuleType") -> None:
        self._loader.exec_module(module)
        kind, paths = _TIMED[module.__name__]
        for path in paths:
            class_name, _, name = path.rpartition(".")
            owner = getattr(module, class_name) if class_name else module
            setattr(owner, name, _timed(kind, getattr(owner, name)))


sys.meta_path.insert(0, _Importer())
builtins.__import__ = _timed("loading", builtins.__import__)
