"""The teacher's requests about links: giving homework out as one, and reading what pupils hand in.

A hand-in holds only names and moves. This device judges every move again, and works out every result.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Literal, NamedTuple, TypedDict

from ...classes import handed_in_games, standings
from ...classes.homework import Work
from ...classes.matching import Signature, identify
from ...classes.rounds import Change
from ...classes.school_class import SEATS, SchoolClass
from ...core.errors import DandelionsError, OptionError
from ...language import Text, msg, paragraph
from ...links.envelope import Found
from ...study.review.decisions import digest
from ...tables.refusals import Conflict, NotFound
from .. import tasks
from ..shapes import ClassToken, Count, Empty, Within, Word
from . import entries, homework, links
from .by_link import Fragment
from .classes import Classes
from .entries import ANSWERS, HOMEWORK, NAMES
from .links import HandedInGames, HandedInWork
from .ports import Overtaken

MOST_LINKS = 1000
_LONGEST_PASTE = 500_000
_QUOTED = 80
"""How many characters of the text before an unreadable link are quoted, so that the teacher can tell whose it is."""
_TOO_MUCH = msg("That is too much to read at once. Paste it in smaller parts.")

Pasted = Annotated[str, Within(most=_LONGEST_PASTE, refusal=_TOO_MUCH), "Any text with hand-ins' links in it."]
Chosen = Annotated[
    Mapping[Word, Word | None],
    Within(most=MOST_LINKS),
    "For the `id` of an unsure hand-in, that of a choice, or null to look for its pupil again.",
]
Outcome = Literal["taken", "repeat", "unsure", "refused", "unreadable"]


class WhoseChoice(TypedDict):
    """A pupil, or for a game, a board's pupils in seat order and its round."""

    id: str
    names: list[str]
    round: int | None
    is_likely: bool


class HandIn(TypedDict):
    """What became of one link. Only one that is `taken` has changed the class."""

    id: str
    outcome: Outcome
    names: list[str]
    """As on the roster, or as they were typed if no pupil was found."""
    text: Text
    quote: str
    """For an unreadable link, the text before it and its first characters."""
    choices: list[WhoseChoice]
    homework: str | None


class HandIns(TypedDict):
    hand_ins: list[HandIn]


class Prepared(TypedDict):
    left: int
    """How many tasks are still to be solved."""


class AboutHandIn(TypedDict):
    """`school_class` is the id of the hand-in's class, or null if that is not among those asked about."""

    school_class: str | None
    text: Text


class _Outcome(NamedTuple):
    kind: Outcome
    names: Sequence[str]
    text: Text
    choices: Sequence[WhoseChoice] = ()
    homework: str | None = None


async def link(classes: Classes, id: str, token: ClassToken, key: homework.Key) -> Fragment:
    """A link that holds the homework's title, due date and tasks."""
    await classes.as_teacher(id, token)
    return {"fragment": links.homework_link(id, key, await homework.find(classes, id, key))}


def about(text: Pasted, classes: Annotated[Sequence[Word], Within(most=1000)] = ()) -> AboutHandIn:
    """What one hand-in is, and which of these classes it is for."""
    handed = links.handed_in(next(iter(links.HAND_IN.find_all(text)), Found(links.HAND_IN, "")))
    if isinstance(handed, HandedInWork):
        words = msg("This link holds the homework that {name} has done.", name=handed.signature.name)
    else:
        words = msg("This link holds a game that two pupils played in class.")
    fitting = [id for id in classes if handed.class_mark in (None, links.mark_of(id))]
    return {"school_class": fitting[0] if len(fitting) == 1 else None, "text": words}


async def prepare(classes: Classes, id: str, token: ClassToken, done: Count) -> Prepared:
    """Solve one more task of the newest homework, after the first `done`, so that its hand-ins are read sooner.

    A request takes only one task, so that a teacher who pastes hand-ins meanwhile never waits for the rest.
    """
    await classes.as_teacher(id, token)
    newest = list((await homework.homeworks_of(classes, id)).values())[-1:]
    left = newest[0].tasks[done:] if newest else ()
    if left:
        tasks.prepare(left[0])
    return {"left": len(left[1:])}


async def read(classes: Classes, id: str, token: ClassToken, text: Pasted, chosen: Chosen | None = None) -> HandIns:
    """Take every hand-in in the text whose pupils are certain. Sending the same text again changes nothing.

    To settle those that are `unsure`, send the text again with `chosen`. Only the hand-ins that it names are then read.
    """
    await classes.as_teacher(id, token)
    found = links.HAND_IN.find_all(text)
    if len(found) > MOST_LINKS:
        raise OptionError(_TOO_MUCH, "text")
    while True:
        with suppress(Overtaken):
            async with classes.store.batch(id):
                return {"hand_ins": await _read_all(classes, id, found, chosen)}


async def _read_all(classes: Classes, id: str, found: Sequence[Found], chosen: Chosen | None) -> list[HandIn]:
    replies: list[HandIn] = []
    # A mail often has a link twice, as its words and as its address, and a reply quotes it again.
    for own_id, one in {digest(one.code): one for one in found}.items():
        if chosen is None or own_id in chosen:
            outcome = await _read_one(classes, id, one, (chosen or {}).get(own_id))
            replies.append(
                {
                    "id": own_id,
                    "outcome": outcome.kind,
                    "names": list(outcome.names),
                    "text": outcome.text,
                    "quote": _quote(one) if outcome.kind == "unreadable" else "",
                    "choices": list(outcome.choices),
                    "homework": outcome.homework,
                }
            )
    return replies


async def clear(classes: Classes, id: str, token: ClassToken, key: homework.Key, pupil: Word) -> Empty:
    """Undo hand-ins that were given to the wrong pupil.

    This deletes the pupil's answers to one homework, and forgets which typed names the teacher has said are theirs.
    """
    (await classes.as_teacher(id, token)).pupil(pupil)
    await homework.find(classes, id, key)
    await classes.store.drop(id, ANSWERS, key, pupil)
    await classes.store.drop(id, NAMES, entries.NAMES_KEY, pupil)
    return {}


async def _read_one(classes: Classes, id: str, found: Found, choice: str | None) -> _Outcome:
    typed: Sequence[str] = ()
    try:
        handed = links.handed_in(found)
        typed = [handed.signature.name] if isinstance(handed, HandedInWork) else handed.names
        if handed.class_mark not in (None, links.mark_of(id)):
            raise NotFound(msg("This is for another class."))
        if isinstance(handed, HandedInWork):
            return await _read_work(classes, await classes.load(id), handed, choice)
        return await _read_games(classes, await classes.load(id), handed, choice)
    except DandelionsError as error:
        return _Outcome("unreadable", typed, error.message)
    except (NotFound, Conflict) as refusal:
        return _Outcome("refused", typed, refusal.message)


async def _read_work(classes: Classes, school_class: SchoolClass, handed: HandedInWork, choice: str | None) -> _Outcome:
    id, signature = school_class.id, handed.signature
    stored = await classes.store.entries(id, HOMEWORK)
    key = next((entry.key for entry in stored if links.mark_of(entry.key) == handed.homework_mark), None)
    if key is None:
        raise NotFound(msg("This is for a homework that the class does not have. It may have been deleted."))
    given = await homework.find(classes, id, key)
    lines = links.lines_in(handed, given)
    likely, is_sure = identify(signature, school_class.pupils, await _signatures(classes, id))
    if choice is None and not is_sure:
        pupils = sorted(school_class.pupils, key=lambda pupil: standings.alphabetical(pupil.name))
        choices = [WhoseChoice(id=one.id, names=[one.name], round=None, is_likely=one in likely) for one in pupils]
        return _Outcome("unsure", [signature.name], msg("Whose homework is this?"), choices, key)
    pupil = likely[0] if choice is None else school_class.pupil(choice)
    judged = [work.arrived(handed.handed_at) for work in map(tasks.replayed, given.tasks, lines)]
    works, is_new = await _add_work(classes, id, key, pupil.id, judged, signature)
    if not is_sure:
        await _remember(classes, id, pupil.id, signature)
    solved = sum(bool(work.solved_at) for work in works)
    text = msg("{title}: {solved} of {all} solved.", title=given.title, solved=solved, all=len(works))
    return _Outcome("taken" if is_new else "repeat", [pupil.name], text, homework=key)


async def _add_work(
    classes: Classes, id: str, key: str, pupil: str, handed: list[Work], signature: Signature
) -> tuple[list[Work], bool]:
    """The pupil's work with a hand-in added, and whether that changed it.

    If the pupil used two devices, their first tries are those from the device on which they began earlier, whichever
    hand-in is read first.
    """
    while True:
        (await classes.load(id)).pupil(pupil)  # Refuses a pupil who was removed meanwhile.
        given = await homework.find(classes, id, key)
        entry = next(iter(await classes.store.entries(id, ANSWERS, key, pupil)), None)
        before = entries.works_in(entry, given) if entry else None
        works, began = handed, signature.began
        if entry and before and any(work.answers for work in before):
            earliest = entries.began_in(entry)
            works = list(map(Work.continued, *((handed, before) if began < earliest else (before, handed))))
            began = min(began, earliest)
        changed = entries.answers_entry(key, pupil, works, entry.version if entry else 0, began)
        if changed == entry or await classes.store.put(id, changed):
            return works, works != before


async def _read_games(
    classes: Classes, school_class: SchoolClass, handed: HandedInGames, choice: str | None
) -> _Outcome:
    name_of = {pupil.id: pupil.name for pupil in school_class.pupils}
    known = await _signatures(classes, school_class.id)
    likely = [identify(Signature(name, 0), school_class.pupils, known).likely for name in handed.names]
    seatings = {
        digest(one.round, one.pupils): one
        for one in handed_in_games.seatings(school_class, handed.round, handed.games[0], likely)
    }
    # If both names fit just one seating, that identifies the pupils, even where neither name would on its own.
    sure = [key for key, one in seatings.items() if one.names_that_fit == SEATS]
    if choice is None and len(sure) != 1:
        most = max([1, *(one.names_that_fit for one in seatings.values())])
        choices = [
            WhoseChoice(id=key, names=[name_of[id] for id in pupils], round=round, is_likely=fits == most)
            for key, (round, pupils, fits) in seatings.items()
        ]
        return _Outcome("unsure", handed.names, msg("Who played this game?"), choices)
    seating = seatings.get(sure[0] if choice is None else choice)
    if seating is None:
        raise NotFound(msg("That round has no such board."))

    async def step(before: SchoolClass) -> Change:
        found = await classes.context.tables.load(seating.board_in(before).tables)
        return handed_in_games.take(before, seating, handed.games, [view.table for view in found.views])

    board = seating.board_in(await classes.change(school_class.id, step))
    first, second = board.played or ()
    text = paragraph(
        msg("Round {number}: {first} to {second}.", number=seating.round, first=first, second=second),
        msg("You set another result, which stands.") if board.points != board.played else None,
    )
    is_new = board != seating.board_in(school_class)
    return _Outcome("taken" if is_new else "repeat", [name_of[id] for id in seating.pupils], text)


async def _signatures(classes: Classes, id: str) -> dict[str, list[Signature]]:
    return {entry.pupil: entries.signatures_in(entry) or [] for entry in await classes.store.entries(id, NAMES)}


async def _remember(classes: Classes, id: str, pupil: str, signature: Signature) -> None:
    """Store whose signature this is, so that the teacher is not asked again. A write that loses a race is dropped."""
    entry = next(iter(await classes.store.entries(id, NAMES, pupil=pupil)), None)
    known = (entry and entries.signatures_in(entry)) or []
    await classes.store.put(id, entries.names_entry(pupil, [*known, signature], entry.version if entry else 0))


def _quote(found: Found) -> str:
    """The words before a link, without addresses and quote marks, and then the link's start."""
    words = [word for word in found.before[-10 * _QUOTED :].replace(">", " ").split() if "/" not in word]
    return f"{' '.join(word for word in words if len(word) < _QUOTED // 2)[-_QUOTED:]} {found.start}…".strip()
