"""Waits in the terminal. The command runs on pseudo-terminals, and progress is a bar that appears on standard error."""

import os
import pty
import select
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .cases import ANALYSIS_SECONDS, THINKING_SECONDS, Case
from .waits import Times, Wait, engine_seconds, probed_environment

FEATURES = ("move", "reply", "hint", "analysis", "review", "puzzle", "sheet")
_PROMPT, _BAR = b"> ", "━".encode()
_PATIENCE_SECONDS = 120


class _Screen:
    """The other ends of a running command's pseudo-terminals."""

    def __init__(self, process: subprocess.Popen[bytes], keys: int, errors: int) -> None:
        self._process, self._keys, self._errors = process, keys, errors

    def type(self, line: str) -> None:
        os.write(self._keys, f"{line}\n".encode())

    def watch(self, began: float, *, until_exit: bool = False) -> Times:
        """Read until the next prompt, or until the command has exited."""
        shown, sign = {self._keys: b"", self._errors: b""}, None
        while until_exit or not shown[self._keys].endswith(_PROMPT):
            ready = select.select(list(shown), [], [], _PATIENCE_SECONDS)[0]
            chunks = {end: _read(end) for end in ready}
            if not any(chunks.values()):
                if until_exit and ready and self._process.wait() == 0:
                    break
                raise RuntimeError(f"{self._process.args} failed: {b''.join(shown.values()).decode()}")
            for end, chunk in chunks.items():
                shown[end] += chunk
            sign = sign or (time.time() if _BAR in shown[self._errors] else None)
        return Times(began, time.time(), sign)


def measure(cases: list[Case], folder: Path) -> Iterator[Wait]:
    log, file = folder / "terminal.log", folder / "game.txt"
    for case in cases:
        match, move = case.position()
        file.write_text(match.record())
        if case.feature in ("move", "reply", "hint"):
            with _running(["play", file, "--seats", ",".join(case.seats(match))], log) as screen:
                screen.watch(time.time())
                time.sleep(THINKING_SECONDS)
                began = time.time()
                screen.type("hint" if case.feature == "hint" else move)
                times = screen.watch(began)
        else:
            began = time.time()
            with _running(_arguments(case, file), log) as screen:
                times = screen.watch(began, until_exit=True)
        yield Wait("terminal", case, times, engine_seconds(log.read_text().splitlines(), times))


def _arguments(case: Case, file: Path) -> list[object]:
    chosen = [f"--{name}={value}" for name, value in {"game": case.game, **case.options}.items()]
    sheet, generated = case.amounts.get("sheet"), ["--seed", case.seed, "--count", case.amounts.get("count", 1)]
    return {
        "analysis": ["analyse", file, "--seconds", ANALYSIS_SECONDS],
        "review": ["review", file],
        "puzzle": ["puzzles", "--count", 1, "--seed", case.seed, *chosen],
        "sheet": ["print", sheet, "-o", "a.html", *chosen, *(generated if sheet == "puzzles" else [])],
    }[case.feature]


@contextmanager
def _running(arguments: list[object], log: Path) -> Iterator[_Screen]:
    (keys, console), (errors, error_console) = pty.openpty(), pty.openpty()
    command = [sys.executable, "-m", "dandelions", *map(str, arguments)]
    streams = {"stdin": console, "stdout": console, "stderr": error_console}
    with subprocess.Popen(command, cwd=log.parent, env=probed_environment(log), **streams) as process:
        os.close(console)
        os.close(error_console)
        try:
            yield _Screen(process, keys, errors)
        finally:
            process.kill()
            os.close(keys)
            os.close(errors)


def _read(end: int) -> bytes:
    """What is waiting on a pseudo-terminal, or nothing if the command has closed it."""
    with suppress(OSError):
        return os.read(end, 1 << 16)
    return b""
