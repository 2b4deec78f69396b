"""`dandelions backup`."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from ..language import msg, plural
from . import output
from .extensions import check_extension
from .serve import Database, DataDir, database_url
from .signals import on_signals


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write. An existing file is never replaced.")],
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Copy a server's tables and classes to a file, even while it runs."""
    from ..server.storage.maintenance import back_up

    advice = msg("A backup is an SQLite database, so name it {example}.", example=f"{file.stem}.sqlite3")
    check_extension(file, (".sqlite3", ".sqlite", ".db"), advice)
    with on_signals(signal.default_int_handler):
        classes = back_up(database_url(data_dir, database), file)
    output.message(msg("Copied the tables to {file}.", file=str(file)))
    if classes:
        output.message(
            plural(
                "The copy also has {count} class, with its pupils' names.",
                "The copy also has {count} classes, with their pupils' names.",
                classes,
            )
        )
