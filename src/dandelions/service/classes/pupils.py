"""Requests about one pupil: joining a class, and being renamed, marked absent or removed by the teacher."""

from typing import Annotated, TypedDict

from ...classes import cards, codes, roster, rounds
from ...classes.rounds import Change
from ...classes.school_class import Pupil, SchoolClass
from ...core.errors import OptionError
from ...language import msg
from ...tables import tokens
from ...tables.refusals import NotFound
from ..shapes import ClassToken, Name, OwnToken, Within
from .classes import Classes
from .settings import overview
from .views import ClassView

Code = Annotated[str, Within(most=100), "In any case. Spaces and hyphens are ignored."]
Welcome = TypedDict("Welcome", {"class": str, "name": str, "is_open": bool, "names": list[str]})
JoinedClass = TypedDict("JoinedClass", {"class": str, "pupil": str, "token": str})


async def welcome(classes: Classes, code: Code) -> Welcome:
    """The class that has a code, and the listed names in it that nobody has used yet."""
    school_class = await classes.load(await _id_with(classes, code))
    names = [pupil.name for pupil in roster.claimable(school_class)]
    return {"class": school_class.id, "name": school_class.name, "is_open": school_class.is_open, "names": names}


async def join(
    classes: Classes, code: Code, name: Name | None = None, card: Code | None = None, token: OwnToken | None = None
) -> JoinedClass:
    """Sign in with a card, on any number of devices. Or join under a new name, or a listed one that nobody has used.

    `token` is for joining by name. A card always gives the same token, so that request can be repeated as it is.
    """
    if (name is None) == (card is None):
        raise OptionError(msg("Send either a name or a card."), "name")
    id = await _id_with(classes, code)
    if name is None or await _is_meant_as_card(classes, id, name):
        pupil = await _sign_in(classes, id, codes.read(card or name or ""), is_in_name_field=name is not None)
        return {"class": id, "pupil": pupil.id, "token": cards.token_of(pupil)}
    token_hash = tokens.hashed(token := token or tokens.new_token())
    school_class = await classes.edit(id, lambda school_class: roster.join(school_class, name, token_hash))
    return {"class": id, "pupil": school_class.bearer_of(token_hash).id, "token": token}


async def change(
    classes: Classes, id: str, token: ClassToken, pupil: str, name: Name | None = None, is_absent: bool | None = None
) -> ClassView:
    """Rename a pupil, or mark them absent or present. An absence frees their partner if they have not yet moved.

    An offline class cannot tell who has moved, so its round stays as it is until the teacher pairs it again.
    """

    async def step(school_class: SchoolClass) -> Change:
        school_class = school_class if name is None else roster.rename(school_class, pupil, name)
        before = school_class.pupil(pupil)
        if is_absent is not None:
            school_class = roster.with_pupil(school_class, before._replace(is_absent=is_absent))
        if not is_absent or before.is_absent or school_class.is_offline:
            return Change(school_class)
        school_class, tables = await classes.with_results(school_class)
        return rounds.withdraw(school_class, pupil, tables, for_good=False)

    await classes.as_teacher(id, token)
    await classes.change(id, step)
    return await overview(classes, id, token)


async def remove(classes: Classes, id: str, token: ClassToken, pupil: str) -> ClassView:
    """Delete a pupil's name, answers and reviews. Their partners keep their finished games and their points."""

    async def step(school_class: SchoolClass) -> Change:
        school_class, tables = await classes.with_results(roster.remove(school_class, pupil))
        return rounds.withdraw(school_class, pupil, tables, for_good=True)

    await classes.as_teacher(id, token)
    await classes.change(id, step)
    return await overview(classes, id, token)


async def _is_meant_as_card(classes: Classes, id: str, name: str) -> bool:
    """Whether a card was typed where the name belongs. Even with a slip in it, the class must not see it as a name."""
    card = codes.read(name)
    if not cards.is_card(card) or roster.named(await classes.load(id), name):
        return False
    return cards.is_in_even_groups(name) or await _owner(classes, id, card) is not None


async def _owner(classes: Classes, id: str, card: str) -> Pupil | None:
    async def look_up() -> Pupil | None:
        return cards.owner(await classes.load(id), card)

    return await classes.context.try_card(card, look_up)


async def _sign_in(classes: Classes, id: str, card: str, *, is_in_name_field: bool) -> Pupil:
    def require(pupil: Pupil | None) -> Pupil:
        if pupil is not None:
            return pupil
        if is_in_name_field:
            raise NotFound(
                msg("That looks like a card, but nobody in this class has it. If it is your name, add an initial.")
            )
        if codes.is_code(card):
            raise NotFound(
                msg("That is too short. The code under “Your card” has {length} characters.", length=cards.LENGTH)
            )
        raise NotFound(msg("Nobody in this class has that card. Check it, or ask the teacher."))

    def step(school_class: SchoolClass) -> SchoolClass:
        # The card is looked up again, since the teacher may have replaced it meanwhile.
        return roster.with_pupil(school_class, cards.signed_in(require(cards.owner(school_class, card))))

    pupil = require(await _owner(classes, id, card))
    return (await classes.edit(id, step)).pupil(pupil.id)


async def _id_with(classes: Classes, typed: str) -> str:
    async def look_up(code: str) -> str | None:
        return await classes.store.id_of(code) if codes.is_code(code) else None

    id = await classes.context.try_code(codes.read(typed), look_up)
    if id is None and cards.is_card(codes.read(typed)):
        raise NotFound(msg("That looks like your own card’s code. Type the class code first."))
    if id is None:
        raise NotFound(msg("No class has that code. Check it, and try again."))
    return id
