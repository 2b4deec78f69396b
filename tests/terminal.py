"""Running the `dandelions` command, in this process or in one of its own."""

import contextlib
import io
import os
import subprocess
import sys
from typing import NamedTuple
from unittest import mock

from dandelions.cli import program

COMMAND = [sys.executable, "-m", "dandelions"]


class Run(NamedTuple):
    status: int
    out: str
    err: str


def run(*args, typed="", language="en", **variables):
    """Run a command in this process, with `typed` piped in and `variables` added to the environment."""
    out, err = io.StringIO(), io.StringIO()
    stdin = io.TextIOWrapper(io.BytesIO(typed if isinstance(typed, bytes) else typed.encode()), encoding="utf-8")
    with (
        mock.patch("sys.stdin", stdin),
        mock.patch.dict(os.environ, environment(DANDELIONS_LANGUAGE=language, **variables), clear=True),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            program.run([str(arg) for arg in args])
        except SystemExit as stop:
            return Run(stop.code, out.getvalue(), err.getvalue())
    raise AssertionError("a command always exits")


def play(*args, lines=()):
    return run("play", *args, typed="".join(f"{line}\n" for line in lines))


def run_apart(*args, typed=b"", **variables):
    done = subprocess.run([*COMMAND, *args], input=typed, capture_output=True, env=environment(**variables))
    return Run(done.returncode, done.stdout.decode(), done.stderr.decode())


def environment(**variables):
    """Without the settings by which whoever runs the tests may have chosen colour or a language."""
    forced = {"NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE", "COLUMNS", "DANDELIONS_LANGUAGE"}
    return {**{name: value for name, value in os.environ.items() if name not in forced}, **variables}
