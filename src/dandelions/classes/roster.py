"""Who is in a class. Each function takes a class and returns it changed, or refuses."""

import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from ..core.errors import OptionError
from ..core.text import quoted
from ..language import msg
from ..tables import names, tokens
from ..tables.refusals import Conflict, NotYours
from . import codes
from .group import MOST_PUPILS, Group, Pupil


def checked_name(typed: str) -> str:
    name = names.checked(" ".join(unicodedata.normalize("NFC", typed).split()))
    if not name:
        raise OptionError(msg("the name is empty"), "name")
    return name


def new_group(name: str, teacher: str) -> Group:
    return Group(tokens.new_id(), checked_name(name), codes.new_code(), teacher)


def join(group: Group, name: str, token_hash: str) -> Group:
    """Add a pupil, or give a name that no device holds to this one.

    The class as it is, if this token has joined already: they are asking again because a reply was lost.
    """
    name = checked_name(name)
    if token_hash == group.teacher or any(pupil.token_hash == token_hash for pupil in group.pupils):
        return group
    listed = _named(group, name)
    if listed and listed in claimable(group):
        return with_pupil(group, listed._replace(token_hash=token_hash, device="joined"))
    if not group.is_open:
        raise NotYours(msg("This class is closed to new pupils. Ask the teacher to open it."))
    if listed:
        raise Conflict(
            msg("Someone has joined as {name} already. Add an initial, or ask the teacher.", name=listed.name)
        )
    return _with_added(group, [Pupil(_new_id(), name, token_hash, "joined")])


def claimable(group: Group) -> list[Pupil]:
    """Closing a class keeps out everyone but those who are moving to a new device."""
    return [pupil for pupil in group.pupils if pupil.device == "moving" or (group.is_open and pupil.device == "none")]


def add_names(group: Group, typed: Iterable[str]) -> tuple[Group, list[str]]:
    """The class with these names waiting to be claimed, and those that were skipped because it had them already."""
    taken = {names.look(pupil.name) for pupil in group.pupils}
    added, skipped = [], []
    for name in filter(names.shows, typed):
        if len(name) > names.LONGEST:
            raise OptionError(
                msg("{typed} is too long; a name can have {most} characters", typed=quoted(name), most=names.LONGEST),
                "text",
            )
        name = checked_name(name)
        if names.look(name) in taken:
            skipped.append(name)
        else:
            taken.add(names.look(name))
            added.append(Pupil(_new_id(), name, nobodys_hash(), "none"))
    return _with_added(group, added), skipped


def rename(group: Group, id: str, name: str) -> Group:
    pupil, name = group.pupil(id), checked_name(name)
    if _named(group, name) not in (None, pupil):
        raise Conflict(msg("Another pupil is called {name}.", name=name))
    return with_pupil(group, pupil._replace(name=name))


def release(group: Group, id: str) -> Group:
    """End a pupil's token, so that another device can join under their name."""
    pupil = group.pupil(id)
    if pupil.device != "joined":
        return group
    return with_pupil(group, pupil._replace(token_hash=nobodys_hash(), device="moving"))


def remove(group: Group, id: str) -> Group:
    """Their boards keep their id, so that their opponents keep their points."""
    gone = group.pupil(id)
    return replace(group, pupils=tuple(pupil for pupil in group.pupils if pupil != gone))


def with_pupil(group: Group, changed: Pupil) -> Group:
    return replace(group, pupils=tuple(changed if pupil.id == changed.id else pupil for pupil in group.pupils))


def nobodys_hash() -> str:
    return tokens.hashed(tokens.new_token())


def _named(group: Group, name: str) -> Pupil | None:
    look = names.look(name)
    return next((pupil for pupil in group.pupils if names.look(pupil.name) == look), None)


def _with_added(group: Group, added: list[Pupil]) -> Group:
    if len(group.pupils) + len(added) > MOST_PUPILS:
        raise Conflict(msg("A class can have at most {most} pupils.", most=MOST_PUPILS))
    return replace(group, pupils=(*group.pupils, *added))


def _new_id() -> str:
    """It begins with a letter, so that no spreadsheet takes it for a number."""
    return f"p{secrets.token_hex(8)}"
