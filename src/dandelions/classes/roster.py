"""Who is in a class. Each function takes a class and returns it changed, or refuses."""

import secrets
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from ..core.errors import OptionError
from ..core.text import quoted
from ..language import Text, msg
from ..tables import names, tokens
from ..tables.refusals import Conflict, NotYours
from . import cards, codes
from .school_class import MOST_PUPILS, Pupil, SchoolClass

_LONGEST_DECOMPOSED = 4 * names.LONGEST
"""Unicode composes at most four characters into one, so a longer text cannot shrink to a name's length."""


class Remark(NamedTuple):
    """Why a listed name would not be added. Unless it `is_refusal`, the name is skipped and the others are added."""

    text: Text
    is_refusal: bool


def checked_name(typed: str) -> str:
    """A pupil's or a class's name as it is stored: composed, on one line, and with single spaces."""
    name = " ".join(typed.split())
    # Normalising takes quadratic time on a run of combining marks, so a name that cannot fit is refused without it.
    name = names.checked(name if len(name) > _LONGEST_DECOMPOSED else unicodedata.normalize("NFC", name))
    if not name:
        raise OptionError(msg("the name is empty"), "name")
    return name


def new_class(name: str, teacher: str, *, is_offline: bool = False) -> SchoolClass:
    id, code = tokens.new_id(), codes.new_code()
    return SchoolClass(id, checked_name(name), code, teacher, is_open=not is_offline, is_offline=is_offline)


def join(school_class: SchoolClass, name: str, token_hash: str) -> SchoolClass:
    """Add a pupil, or give this token a listed name that nobody has used. Only a card opens a name that has been used.

    If this token has joined already, the class stays as it is: the pupil is asking again because a reply was lost.
    """
    name = checked_name(name)
    held = (hash for pupil in school_class.pupils for hash in (pupil.token_hash, pupil.card_hash))
    if token_hash == school_class.teacher or token_hash in held:
        return school_class
    if not school_class.is_open:
        raise NotYours(msg("This class is closed to new pupils. Use your card, or ask the teacher."))
    pupil = named(school_class, name)
    if pupil is None:
        school_class = _with_added(school_class, [name])
        pupil = school_class.pupils[-1]
    if pupil.device != "none":
        text = msg(
            "{name} has joined already. If that is you, use your card. If not, ask the teacher.", name=pupil.name
        )
        raise Conflict(text)
    return with_pupil(school_class, cards.signed_in(pupil._replace(token_hash=token_hash)))


def claimable(school_class: SchoolClass) -> list[Pupil]:
    """The listed names that the class's code alone still opens."""
    return [pupil for pupil in school_class.pupils if school_class.is_open and pupil.device == "none"]


def remarks_on(school_class: SchoolClass, typed: Sequence[str]) -> list[Remark | None]:
    """What stands in the way of adding each of these names, if anything does."""
    if len(typed) > MOST_PUPILS:
        raise _class_is_full()
    taken = {names.look(pupil.name) for pupil in school_class.pupils}
    looks = [names.look(name) for name in typed]
    counts = Counter(looks)

    def remark_on(name: str, look: str) -> Remark | None:
        try:
            name = checked_name(name)
        except OptionError:
            if not names.shows(name):
                return Remark(msg("This name is empty."), is_refusal=False)
            most = names.LONGEST
            text = msg("{typed} is too long. A name can have {most} characters.", typed=quoted(name), most=most)
            return Remark(text, is_refusal=True)
        if counts[look] > 1:
            text = msg("{name} is listed more than once. If they are different pupils, add an initial.", name=name)
            return Remark(text, is_refusal=True)
        if look in taken:
            text = msg("{name} is in the class already. If this is another pupil, add an initial.", name=name)
            return Remark(text, is_refusal=False)
        return None

    return list(map(remark_on, typed, looks))


def add_names(school_class: SchoolClass, typed: Sequence[str]) -> tuple[SchoolClass, list[str]]:
    """The class with these names waiting to be claimed, and the names that it had already.

    A list that has one name twice is refused, since it may mean two pupils.
    """
    added, skipped = [], []
    for name, remark in zip(typed, remarks_on(school_class, typed), strict=True):
        if remark is None:
            added.append(checked_name(name))
        elif remark.is_refusal:
            raise OptionError(remark.text, "names")
        elif names.shows(name):
            skipped.append(checked_name(name))
    return _with_added(school_class, added), skipped


def take_back(school_class: SchoolClass, ids: Collection[str]) -> SchoolClass:
    """Undo an addition. A pupil who has since joined or been paired stays, so that nothing of theirs is lost."""
    paired = {pupil for _, board in school_class.boards() for pupil in board.pupils}
    staying = (
        pupil
        for pupil in school_class.pupils
        if pupil.id not in ids or pupil.device in ("joined", "moving") or pupil.id in paired
    )
    return replace(school_class, pupils=tuple(staying))


def rename(school_class: SchoolClass, id: str, name: str) -> SchoolClass:
    pupil, name = school_class.pupil(id), checked_name(name)
    if named(school_class, name) not in (None, pupil):
        raise Conflict(msg("Another pupil is called {name}.", name=name))
    return with_pupil(school_class, pupil._replace(name=name))


def remove(school_class: SchoolClass, id: str) -> SchoolClass:
    """Remove a pupil. Their boards keep the pupil's id, so that their opponents keep their points."""
    gone = school_class.pupil(id)
    return replace(school_class, pupils=tuple(pupil for pupil in school_class.pupils if pupil != gone))


def with_pupil(school_class: SchoolClass, changed: Pupil) -> SchoolClass:
    return replace(
        school_class, pupils=tuple(changed if pupil.id == changed.id else pupil for pupil in school_class.pupils)
    )


def named(school_class: SchoolClass, name: str) -> Pupil | None:
    look = names.look(name)
    return next((pupil for pupil in school_class.pupils if names.look(pupil.name) == look), None)


def _listed(school_class: SchoolClass, name: str) -> Pupil:
    """In an offline class the id follows from the name, so a pupil who is added on two devices is merged into one."""
    if not school_class.is_offline:
        token_hash, card = cards.new_secrets(school_class)
        return Pupil(_new_id(), name, token_hash, "none", card=card)
    used = {pupil.id for pupil in school_class.pupils} | {
        id for _, board in school_class.boards() for id in board.pupils
    }
    hashes = (tokens.hashed(f"{school_class.teacher} {attempt} {names.look(name)}") for attempt in count())
    return next(Pupil(id, name, one, "unneeded") for one in hashes if (id := f"p{one[:16]}") not in used)


def _with_added(school_class: SchoolClass, added: list[str]) -> SchoolClass:
    if len(school_class.pupils) + len(added) > MOST_PUPILS:
        raise _class_is_full()
    for name in added:
        school_class = replace(school_class, pupils=(*school_class.pupils, _listed(school_class, name)))
    return school_class


def _class_is_full() -> Conflict:
    return Conflict(msg("A class can have at most {most} pupils.", most=MOST_PUPILS))


def _new_id() -> str:
    """It begins with a letter, so that no spreadsheet takes it for a number."""
    return f"p{secrets.token_hex(8)}"
