"""The shapes in which a table is sent. `views.py` fills them."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ..language import Text
from ..tables.pairs import AgainstPar, Pair
from .frames import Frame, Glance, Logged


class Seat(TypedDict):
    kind: Literal["person", "open", "computer"]
    name: str
    level: str | None
    connected: bool
    """Whether a socket has shown this seat's token."""
    abandoned: bool
    """It is this person's turn, and they have been away for five minutes."""


class Takeback(TypedDict):
    seat: int
    """Whose move would be taken back."""
    events: int
    """How many events would remain."""
    waiting: Sequence[int]
    """The seats that have yet to agree."""


class TableHeading(TypedDict):
    id: str
    version: int
    updated: int
    """When the table last changed, in seconds since 1970."""
    pair: Pair | None
    next: str | None
    """The rematch or the pair's second game, once someone has asked for it."""
    by_message: Literal["sent", "unsent"] | None
    """In a game by message, whether the friend has been sent all of its moves."""


class Summary(Glance, TableHeading):
    seats: list[Seat]


class HandedOn(TypedDict):
    """The `seats` in which a former player has played, and a `record` that credits their moves to the role."""

    seats: list[int]
    record: str
    shares: list[Text]
    """A sentence on each player of those seats, in the order in which they played."""


class TableFacts(TableHeading):
    record: str
    handed_on: HandedOn | None
    hints: bool
    shared: bool
    """Whether a seat is open, or people sit at more than one device."""
    level_numbers: list[int | None]
    """Each seat's level as a number. Null for a person, or for random play."""
    against_par: AgainstPar | None
    """Null unless a game with a par was played to its end."""
    has_met_goal: bool
    """Whether a cooperative game has ended in a win, or with the best score known."""
    takeback: Takeback | None


class TableVersion(Frame, TableFacts):
    """All of a table that stays the same until its next version."""


class Table(TableVersion):
    """A table as anyone may see it. The fields that the manual does not name are for the app's pages."""

    seats: list[Seat]
    computer: Literal["thinking", "preparing"] | None
    """Null unless it is the computer's turn.

    It is `preparing` while the computer is to move and its engine is still being compiled or loaded.
    """


class You(TypedDict):
    """What a token is, and may do, at a table. A watcher, or a token that has stopped working, may do nothing."""

    seats: list[int]
    referee: bool
    undo: Literal["now", "ask"] | None
    """Whether `undo` would happen at once, ask the others, or be refused."""
    undo_refusal: Text | None
    """Why `undo` would be refused, as a sentence for a player."""
    reseat: list[int]
    """The seats that this token may open, take or give to the computer."""


_InClass = TypedDict("_InClass", {"class": str | None})


class View(Table, _InClass):
    """A table as its socket pushes it after a greeting. `class` is the id of the class that it belongs to."""

    you: You
    log: list[Logged]
