"""`dandelions clear`."""

from typing import Annotated

import typer

from ..language import plural
from . import output
from .serve import Database, DataDir, database_url


def command(
    days: Annotated[int, typer.Option(min=0, max=100_000, help="Clear tables that have not changed for so many days.")],
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Clear games that are not over, too.")] = False,
    classes: Annotated[bool, typer.Option("--classes", help="Clear idle classes too, each one whole.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Delete a server's old tables, for good. A class's tables go only with their class."""
    from ..server.storage.maintenance import clear, clear_classes

    url = database_url(data_dir, database)
    count = clear(url, days, unfinished=unfinished, dry_run=dry_run)
    if dry_run:
        output.result(plural("Would clear {count} table.", "Would clear {count} tables.", count))
    else:
        output.result(plural("Cleared {count} table.", "Cleared {count} tables.", count))
    if classes and dry_run:
        count = clear_classes(url, days, dry_run=True)
        output.result(plural("Would clear {count} class.", "Would clear {count} classes.", count))
    elif classes:
        count = clear_classes(url, days, dry_run=False)
        output.result(plural("Cleared {count} class.", "Cleared {count} classes.", count))
