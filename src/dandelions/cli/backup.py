"""`dandelions backup`."""

from pathlib import Path
from typing import Annotated

import typer

from . import output
from .serve import Database, DataDir


def command(
    file: Annotated[Path, typer.Argument(help="Where to write the copy. An existing file is never replaced.")],
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Copy a server's tables to a file, even while it runs."""
    from ..tables.housekeeping import back_up
    from ..web.settings import Settings, usual_data_dir

    back_up(Settings(data_dir or usual_data_dir(), database=database).database_url, file)
    output.message(f"Copied the tables to {file}.")
