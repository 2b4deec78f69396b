"""Results go to standard output, and messages and progress to standard error.

Every text is rendered here, for the current viewer. No string is ever read as Rich markup, and control characters
in it are replaced, so names and file names are safe.
"""

import codecs
import io
import json
import locale
import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event, Thread

from rich.console import Console
from rich.text import Text as Styled
from rich.theme import Theme

from ..core.engine import Progress
from ..core.errors import DandelionsError
from ..core.match import Match
from ..core.showing import Line
from ..core.text import one_line
from ..language import Text, Viewer, msg, render, rendered
from .fitting import stacked, wrapped

PROGRAM = "dandelions"
BAD_INPUT = 2
_BAR_DELAY_SECONDS, _BAR_REFRESH_SECONDS = 0.25, 0.1

# Middle shades, which show on dark and light backgrounds alike.
_INKS = Theme(
    {
        "plain": "none",
        "faint": "color(244)",
        "yellow": "bold color(178)",
        "orange": "bold color(202)",
        "green": "bold color(70)",
        "blue": "bold color(33)",
        "red": "bold color(161)",
        "violet": "bold color(135)",
    }
)


_BYSTANDER = Viewer()
_viewer = ContextVar("viewer", default=_BYSTANDER)


@contextmanager
def viewed_by(viewer: Viewer) -> Iterator[None]:
    """Inside this block, all text is in the viewer's language, and the viewer's seat is called "you"."""
    token = _viewer.set(viewer)
    try:
        yield
    finally:
        _viewer.reset(token)


def speak(language: str) -> None:
    """Change the language, until the innermost `viewed_by` ends."""
    _viewer.set(viewer()._replace(language=language))


def viewer() -> Viewer:
    return _viewer.get()


def shown(text: Text | float) -> str:
    """The text as the viewer reads it. Line breaks and indents are kept, and control characters are replaced."""
    lines = render(text, viewer()).split("\n")
    return "\n".join(line[: len(line) - len(line.lstrip(" "))] + one_line(line) for line in lines)


def shown_on_one_line(text: Text | float) -> str:
    return one_line(render(text, viewer()))


def console(*, stderr: bool = False) -> Console:
    """A new console on the current `sys.stdout` or `sys.stderr`, with a style for every `Ink`.

    If its pipe is closed, it exits without a traceback.
    """
    return Console(stderr=stderr, theme=_INKS, markup=False, emoji=False, highlight=False)


def tolerate_encoding_errors() -> None:
    """Make the standard streams replace what they cannot encode or decode, since an exception would end a game."""
    # The C locale means that the terminal knows only ASCII, but Python would write UTF-8 to it anyway.
    is_chosen = os.environ.get("PYTHONIOENCODING") or os.environ.get("PYTHONUTF8")
    is_ascii = not is_chosen and codecs.lookup(locale.getencoding()).name == "ascii"
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii" if is_ascii and stream is not sys.stdin else None, errors="replace")


def result(text: Text = "", style: str = "", *, prefix: str = "") -> None:
    """Print to standard output. Text is wrapped on a terminal, and never in a pipe.

    `prefix`, such as a turn number, starts the first line, and wrapped lines are indented by its width.
    """
    _print(console(), shown(text), style, prefix)


def result_json(value: object) -> None:
    """Print one JSON object on one line, in ASCII. Programs read it, so its texts are always in English."""
    console().out(json.dumps(rendered(value, _BYSTANDER)))


def message(text: Text = "", style: str = "") -> None:
    _print(console(stderr=True), shown(text), style)


def message_unwrapped(text: Text) -> None:
    """A message whose lines are never broken, since they hold something to copy."""
    console(stderr=True).print(shown(text), soft_wrap=True)


def error(where: str, problem: Text) -> None:
    """Report bad input on one unbroken line. `where` is the program, a file, or a `FILE:LINE` for an editor."""
    console(stderr=True).print(Styled(f"{one_line(where)}: {shown_on_one_line(problem)}", "red"), soft_wrap=True)


def reason(error: DandelionsError | OSError) -> Text:
    """What went wrong, without the error number that the system puts first."""
    if isinstance(error, DandelionsError):
        return error.message
    if not error.strerror:
        return str(error)
    return error.strerror if error.filename is None else f"{error.filename}: {error.strerror}"


def board(match: Match) -> None:
    """Print the position. In a narrow window its side panels go below it, and if that is not enough, it says so."""
    out = console()
    lines = _styled(match.game.drawing.text(match.state, match.labels, viewer()), out)
    if out.is_terminal:
        lines = stacked(lines, out.width)
    out.print(Styled("\n").join(lines), soft_wrap=True)
    needed = max(line.cell_len for line in lines)
    if out.is_terminal and needed > out.width:
        advice = msg(
            "This board needs {needed} columns. Widen the window, which has {width}.", needed=needed, width=out.width
        )
        message(advice, "faint")


def draw(lines: Iterable[Line]) -> None:
    out = console()
    out.print(Styled("\n").join(_styled(lines, out)), soft_wrap=True)


def _styled(lines: Iterable[Line], out: Console) -> list[Styled]:
    """A drawing's lines, with their ASCII stand-ins where the terminal needs them."""
    is_ascii = out.options.ascii_only
    styled = [
        Styled.assemble(*((span.ascii if is_ascii and span.ascii else span.text, span.ink) for span in line))
        for line in lines
    ]
    for text in styled:
        text.rstrip()
    return styled


@contextmanager
def progress_bar(doing: Text) -> Iterator[Progress]:
    """Yields a function that takes `(done, total)` and moves a progress bar, which pulses until the first call.

    The bar shows only on a terminal, and disappears at the end. Work that ends at once is not held up to draw it.
    """
    errors, has_ended = console(stderr=True), Event()
    reports: deque[tuple[int, int | None]] = deque([(0, None)], maxlen=1)
    drawing = Thread(target=_draw_bar, args=(errors, shown_on_one_line(doing), reports, has_ended), daemon=True)
    if errors.is_interactive:
        drawing.start()
    try:
        yield lambda done, total: reports.append((done, total))
    finally:
        has_ended.set()
        if errors.is_interactive:
            drawing.join()


def _draw_bar(errors: Console, doing: str, reports: Sequence[tuple[int, int | None]], has_ended: Event) -> None:
    if has_ended.wait(_BAR_DELAY_SECONDS):
        return
    from rich import progress

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
    )
    bar = progress.Progress(*columns, console=errors, auto_refresh=False, transient=True, redirect_stdout=False)
    task = bar.add_task(doing, total=None)
    with bar:
        while not has_ended.wait(_BAR_REFRESH_SECONDS):
            done, total = reports[-1]
            bar.update(task, completed=done, total=total, refresh=True)


def _print(to: Console, text: str, style: str, prefix: str = "") -> None:
    if to.is_terminal:
        text = ("\n" + " " * len(prefix)).join(wrapped(text, max(to.width - len(prefix), 2)))
    to.print(Styled(prefix + text, style), soft_wrap=True)
