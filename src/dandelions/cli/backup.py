"""`dandelions backup`."""

from pathlib import Path
from typing import Annotated

import typer

from . import output
from .serve import Database, DataDir, database_url


def command(
    file: Annotated[Path, typer.Argument(help="Where to write the copy. An existing file is never replaced.")],
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Copy a server's tables to a file, even while it runs."""
    from ..tables.housekeeping import back_up

    back_up(database_url(data_dir, database), file)
    output.message(f"Copied the tables to {file}.")
