"""`dandelions classes`."""

from datetime import date
from typing import TYPE_CHECKING, Annotated

import typer

from ..core.errors import OptionError
from ..language import Text, msg
from . import output
from .columns import columns
from .serve import Database, DataDir, PublicUrl

if TYPE_CHECKING:
    from ..server.settings import Settings
    from ..server.storage.class_admin import ClassAdmin, StoredClass


def command(
    new_link: Annotated[
        str | None,
        typer.Option(metavar="CLASS", help="Print a new link for a class's teacher. The old one stops working."),
    ] = None,
    delete: Annotated[
        str | None, typer.Option(metavar="CLASS", help="Delete a class for good, with its pupils, games and homework.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Confirm --delete, which otherwise only shows the class.")] = False,
    public_url: PublicUrl = None,
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """List a server's classes, delete one, or replace a teacher's lost link.

    CLASS is a label or a code from the list. All of this is safe while servers run.
    """
    from ..server.settings import Settings, usual_data_dir
    from ..server.storage.class_admin import class_admin

    if new_link is not None and delete is not None:
        raise OptionError(msg("give either --new-link or --delete, not both"))
    settings = Settings(data_dir or usual_data_dir(), database=database, public_url=public_url)
    with class_admin(settings.database_url) as admin:
        if new_link is not None:
            _give_link(admin, admin.find(new_link), settings)
        elif delete is not None:
            _delete(admin, admin.find(delete), is_confirmed=yes)
        elif classes := admin.all():
            _list(classes)
        else:
            output.message(msg("This database has no classes."))


def _list(classes: "list[StoredClass]") -> None:
    headings = [msg("Label"), msg("Code"), msg("Last used"), msg("Name"), msg("Pupils"), msg("Rounds")]
    columns(headings, [[stored.label, stored.code, _last_day(stored), *_contents(stored)] for stored in classes], 4)


def _last_day(stored: "StoredClass") -> str:
    return date.fromtimestamp(stored.last_used).isoformat() if stored.last_used else ""


def _contents(stored: "StoredClass") -> list[Text | float]:
    school_class = stored.contents
    if school_class is None:
        return [msg("(damaged)"), "", ""]
    return [school_class.name, len(school_class.pupils), len(school_class.rounds)]


def _delete(admin: "ClassAdmin", stored: "StoredClass", *, is_confirmed: bool) -> None:
    _list([stored])
    if not is_confirmed:
        raise OptionError(msg("nothing was deleted; to delete this class for good, add --yes"))
    admin.delete(stored.id)
    output.message(msg("Deleted this class, with its pupils, games and homework."))


def _give_link(admin: "ClassAdmin", stored: "StoredClass", settings: "Settings") -> None:
    from ..server.port_choice import last_address

    origin = settings.public_url or last_address(settings)
    token = admin.replace_token(stored.id)
    name = _contents(stored)[0]
    output.message(msg("Give this link to the teacher of {name} alone. Their old link no longer works.", name=name))
    print(f"{origin}/class#{stored.id}.{token}", flush=True)
    if settings.public_url is None:
        output.message(msg("If the teacher uses another address, put that in place of {url}", url=origin))
