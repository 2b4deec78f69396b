"""Compiling kernels to object code, for this machine or for WebAssembly.

Numba works in a process of its own, `lowering.py`. It therefore never holds this process's GIL or stays in its memory,
and the Numba settings that a user has made for other programs cannot change or break the kernels.
"""

import atexit
import json
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock, RLock, Timer

import llvmlite.binding as llvm

REPLY = "LLVM code: "

_IDLE_SECONDS = 5
"""How long Numba's process waits for another request. A game's entry points are asked for one after another, and the
process compiles the functions that they share only once.
"""

# Shutting Python down while a daemon thread is inside LLVM may crash, so the exit waits for this lock and keeps it.
_inside_llvm = RLock()
atexit.register(_inside_llvm.acquire)


def object_code(game: str, entry_points: list[str], machine: llvm.TargetMachine, *, unroll: bool = True) -> bytes:
    """An object file that exports a C function for each entry point, named by `sources.symbol`."""
    parts = [_numba_process(os.getpid()).lowered(game, name) for name in entry_points]
    with _inside_llvm:
        context = llvm.create_context()
        module, *others = (llvm.parse_assembly(part, context) for part in parts)
        for other in others:
            module.link_in(other)
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        options = llvm.create_pipeline_tuning_options(speed_level=3)
        options.loop_unrolling, options.loop_vectorization, options.slp_vectorization = unroll, True, False
        builder = llvm.create_pass_builder(machine, options)
        builder.getModulePassManager().run(module, builder)
        return bytes(machine.emit_object(module))


class _NumbaProcess:
    """The process that runs `lowering.py`. A request starts it, and it is stopped once it has been idle for a while."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._timer: Timer | None = None
        self._in_use = Lock()
        atexit.register(self._stop)

    def lowered(self, game: str, entry_point: str) -> str:
        """An entry point as unoptimised LLVM code. Raises RuntimeError, with the process's output, if it fails."""
        with self._in_use:
            if self._timer:
                self._timer.cancel()
            try:
                code = self._ask(f"{game} {entry_point}")
            except BaseException:
                self._stop()  # After Ctrl-C, the next request must not get the answer to this one.
                raise
            self._timer = Timer(_IDLE_SECONDS, self._stop_when_free)
            self._timer.daemon = True
            self._timer.start()
            return code

    def _ask(self, request: str) -> str:
        if self._process is None or self._process.poll() is not None:
            self._stop()
            self._process = _started()
        process, printed = self._process, []
        assert process.stdout
        print(request, file=process.stdin, flush=True)
        for line in process.stdout:
            if line.startswith(REPLY):
                return str(json.loads(line.removeprefix(REPLY)))
            printed.append(line)
        raise RuntimeError(f"compiling {request} failed with status {process.wait()}\n{''.join(printed)}")

    def _stop_when_free(self) -> None:
        with self._in_use:
            self._stop()

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


@cache
def _numba_process(owner: int) -> _NumbaProcess:
    """The Numba process for the process whose id is `owner`. A fork must not share its parent's pipes."""
    return _NumbaProcess()


def _started() -> subprocess.Popen[str]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.lowering"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        env=environment,
        cwd=Path(__file__).parent,  # Numba also takes settings from a file in the current folder.
        process_group=0,  # Ctrl-C is for this process to handle.
    )
