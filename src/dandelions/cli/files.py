"""Reading the games that a command is given, from files of records or of another command's JSON."""

import sys
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing, nullcontext
from functools import partial
from io import DEFAULT_BUFFER_SIZE, BufferedIOBase
from typing import Annotated, Any, NamedTuple, TypeAlias, cast

import typer

from .. import catalog
from ..core.errors import DandelionsError, RecordError
from ..core.match import Match
from ..core.records.reading import NoGameError
from ..core.records.several import Entry, entries_in
from ..core.text import one_line, quoted
from ..language import listed, msg, paragraph, sentence
from . import output

STDIN = "-"
_MOST_LISTED = 10

Files: TypeAlias = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE",
        help="Game records, or what a command printed with --json. A file may hold many games. - is standard input.",
        show_default=False,
    ),
]
AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print one JSON object on each line.")]


class Source(NamedTuple):
    """Which game a result is about: its file, and its `number` among that file's games, counted from 1."""

    file: str
    number: int

    def print_json(self, match: Match, fields: Mapping[str, Any]) -> None:
        """Print a result that says which game it is about, and that another command can read."""
        output.result_json({**self._asdict(), "game": match.game.name, **fields, "record": match.record()})


def load(file: str, seed: int | None = None) -> Match:
    """The match in a file that must hold exactly one."""
    with closing(_entries(file, seed)) as entries:
        match = _match_of(file, next(entries))
        if second := next(entries, None):
            raise RecordError(second.line, msg("a second game begins here, and this command takes only one"))
    return match


def for_each_game(files: Sequence[str], handle: Callable[[Match, Source], None], *, headings: bool = False) -> int:
    """Call `handle` with each game as soon as it is read. With `headings`, each of several is named above its results.

    A file or a game that cannot be read, or that `handle` refuses, is reported, and the rest still get their turn.
    Returns the number of those failures.
    """
    failures, has_shown = 0, False
    for file in files:
        try:
            for entry in _entries(file):
                try:
                    match, source = _match_of(file, entry), _source_of(file, entry)
                    if headings and (len(files) > 1 or not entry.is_alone):
                        _heading(source, entry.is_alone, has_shown)
                        has_shown = True
                    handle(match, source)
                except DandelionsError as error:
                    report(file, error, entry)
                    failures += 1
        except BrokenPipeError:
            raise
        except (DandelionsError, OSError) as error:
            report(file, error)
            failures += 1
    return failures


def exit_if_failed(failures: int) -> None:
    if failures:
        raise typer.Exit(output.BAD_INPUT)


def report(file: str, error: DandelionsError | OSError, entry: Entry | None = None) -> None:
    """Print `FILE:LINE: reason`, or `FILE: reason` where no line is to blame. One game of several is named too."""
    reason = error.cause if isinstance(error, RecordError) else getattr(error, "strerror", None) or output.reason(error)
    if file == STDIN and entry and isinstance(error, NoGameError):
        reason = paragraph(sentence(reason), msg("To pipe games from another command, give that command --json."))
    where = f"{file}:{error.line}" if isinstance(error, RecordError) else file
    if entry and not entry.is_alone:
        source = Source(file, entry.number) if isinstance(error, RecordError) else _source_of(file, entry)
        reason = msg("game {number}: {reason}", number=str(source.number), reason=reason)
        if not isinstance(error, RecordError):
            # A game that was piped in as JSON is named by its first file, in which its line is unknown.
            where = f"{file}:{entry.line}" if source.file == file else source.file
    output.error(where, reason)


def _entries(file: str, seed: int | None = None) -> Generator[Entry, None, None]:
    """The file's games. There is at least one, because a file with none is refused."""
    if file == STDIN and sys.stdin is None:
        raise DandelionsError(msg("standard input is closed"))
    is_empty = True
    with nullcontext(cast(BufferedIOBase, sys.stdin.buffer)) if file == STDIN else open(file, "rb") as stream:
        # `read1` returns what has arrived, where `read` would wait for a pipe to fill the whole buffer.
        for entry in entries_in(iter(partial(stream.read1, DEFAULT_BUFFER_SIZE), b""), catalog.GAMES, seed):
            is_empty = False
            yield entry
    if is_empty:
        raise NoGameError.at(1, catalog.GAMES)


def _match_of(file: str, entry: Entry) -> Match:
    if isinstance(match := entry.found, RecordError):
        raise match
    if surplus := [quoted(name) for name in match.names[len(match.roles) :] if name]:
        warning = msg(
            "{file}: there are more names than seats, so these are left out: {names}.",
            file=one_line(file if entry.is_alone else f"{file}:{entry.line}"),
            names=listed(surplus if len(surplus) <= _MOST_LISTED else [*surplus[:_MOST_LISTED], "..."]),
        )
        output.message(warning)
    return match


def _source_of(file: str, entry: Entry) -> Source:
    """A game that one command pipes to another keeps the source that the first command gave it."""
    earlier, number = entry.fields.get("file", STDIN), entry.fields.get("number")
    if file == STDIN and isinstance(earlier, str) and type(number) is int:
        return Source(earlier, number)
    return Source(file, entry.number)


def _heading(source: Source, is_alone: bool, is_later: bool) -> None:
    file, number = one_line(source.file), str(source.number)
    if is_later:
        output.result()
    if is_alone:
        output.result(file, "bold")
    elif source.file == STDIN:
        output.result(msg("Game {number}", number=number), "bold")
    else:
        output.result(msg("{file}, game {number}", file=file, number=number), "bold")
