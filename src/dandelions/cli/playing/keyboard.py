"""Reading a line from the player, at a terminal or from a pipe."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from importlib.util import find_spec

from ...core.text import one_line
from ...language import Text
from .. import output

LONGEST_LINE = 4096


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def has_tab() -> bool:
    """Whether Tab completes a line. It needs readline, which Python lacks on Windows."""
    return sys.platform != "win32" and is_interactive() and sys.stdout.isatty() and bool(find_spec("readline"))


def read_line(label: Text, completions: Callable[[str], Sequence[str]]) -> str:
    """One line, or EOFError. Piped input is echoed, so that the output reads like a game.

    At a terminal, Tab offers the lines that `completions` gives for what has been typed so far.
    """
    if is_interactive():
        _set_up_editing(completions)
        return input(f"{output.shown_on_one_line(label)}> ").strip()
    line = _piped_line()
    echo(label, line)
    return line


def _set_up_editing(completions: Callable[[str], Sequence[str]]) -> None:
    """Give `input` its arrow keys and Tab. Python on Windows has no readline, and there the console edits the line."""
    if sys.platform == "win32":
        return
    try:
        import readline
    except ImportError:
        return

    def offer(typed: str, index: int) -> str | None:
        offers = completions(typed)
        return offers[index] if index < len(offers) else None

    readline.set_completer(offer)
    readline.set_completer_delims("")  # The whole line is completed, so that `keep d` can become `keep=D`.
    is_libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
    if not is_libedit:
        readline.parse_and_bind("set show-all-if-ambiguous on")  # Otherwise the first Tab would seem to do nothing.


def waiting_line() -> str:
    """A line that is already in the pipe, or EOFError. It never waits, since a script may hold its pipe open."""
    if sys.stdin is None or not hasattr(os, "set_blocking"):
        raise EOFError
    with ExitStack() as afterwards, suppress(BlockingIOError):
        # This fails if the input is not a real pipe, and then reading it will not block anyway.
        with suppress(OSError):
            pipe = sys.stdin.fileno()
            afterwards.callback(os.set_blocking, pipe, os.get_blocking(pipe))
            os.set_blocking(pipe, False)
        return _piped_line()
    raise EOFError


def echo(label: Text, line: str) -> None:
    output.result(f"{output.shown_on_one_line(label)}> {one_line(line)}")


def _piped_line() -> str:
    """The next line. Of one that is too long, only enough is kept for `Prompt` to refuse it."""
    line = rest = sys.stdin.readline(LONGEST_LINE + 1) if sys.stdin else ""
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_LINE)
    line = line.removesuffix("\n")
    return line if len(line) > LONGEST_LINE else line.removeprefix("\ufeff").strip()
