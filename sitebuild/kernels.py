"""Compile every game's kernels from their Python source to WebAssembly: `python -m sitebuild.kernels FOLDER`.

Numba makes the same LLVM code as for native use. That code is optimised for LLVM's wasm32 target and linked, with the
linker that the `ziglang` package carries, into one module for each game. A module imports nothing. It exports its
entry points, its `memory`, and `__heap_base`, the address from which `backends/wasm.py` places buffers.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from functools import partial
from importlib import import_module, metadata
from pathlib import Path

import llvmlite.binding as llvm

from dandelions.games.backends import cache, sources, toolchain

INDEX = "kernels.json"

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+bulk-memory,+nontrapping-fptoint,+sign-ext,+simd128"
"""The WebAssembly features that the kernels may use. All are in Safari 16.4, the oldest that Pyodide supports."""
_NOT_UNROLLED = ("garden",)
"""The games whose loops LLVM must not unroll. Unrolling slows garden's network in V8, and speeds the other games up."""
_STACK_BYTES = 1 << 18


def build(folder: Path) -> dict[str, Path]:
    """Write `GAME.wasm` for each game that has kernels, and an index that gives each game's file name.

    A game is compiled only if the user's cache has no module made from the same sources by the same tools.
    """
    tools = " ".join([Path(__file__).read_text("utf-8"), *map(metadata.version, ["numba", "llvmlite", "ziglang"])])
    folder.mkdir(parents=True, exist_ok=True)
    paths = {game: folder / f"{game}.wasm" for game in sources.games_with_kernels()}
    for game, path in paths.items():
        key = f"{game}_wasm-{sources.fingerprint(game, tools)}"
        path.write_bytes(cache.load_or_make(key, partial(_compiled, game)))
    (folder / INDEX).write_text(json.dumps({game: path.name for game, path in paths.items()}), "utf-8")
    return paths


def _compiled(game: str) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3, codemodel="default")
    entry_points = import_module(sources.package(game)).__all__
    symbols = [sources.symbol(game, entry_point) for entry_point in entry_points]
    return _linked(toolchain.object_code(game, entry_points, machine, unroll=game not in _NOT_UNROLLED), symbols)


def _linked(object_code: bytes, symbols: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        given, made = Path(scratch, "kernels.o"), Path(scratch, "kernels.wasm")
        given.write_bytes(object_code)
        # With the stack first, an overflow traps instead of overwriting the constants.
        options = ["--no-entry", "--strip-all", "--stack-first", "-z", f"stack-size={_STACK_BYTES}"]
        exports = [f"--export={symbol}" for symbol in [*symbols, "__heap_base"]]
        subprocess.run([sys.executable, "-m", "ziglang", "wasm-ld", *options, *exports, given, "-o", made], check=True)
        return made.read_bytes()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Compile the games' kernels to WebAssembly.")
    parser.add_argument("folder", type=Path, help="where to write the modules")
    for written in build(parser.parse_args().folder).values():
        print(f"{written.stat().st_size:>9,} bytes: {written}")
