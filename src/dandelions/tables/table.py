"""A table: a match with its seats. It is a value, and every change makes a new one with the next version.

A person is known by the hash of their token. One token may hold several seats, on one screen.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from ..core.engine import Level
from ..core.match import Match
from ..core.records.names import of_computer
from ..language import msg
from .refusals import Conflict, NotYours, Stranger


class Seat(NamedTuple):
    """A seat is a person's if it has a token, the computer's if it has a level, and otherwise open.

    `is_vacated` marks an open seat that a person has left, and may come back to. `played_by` is the name under which
    a finished game was played, once the seat has changed hands since. At a class's table, `card_hash` is the hash of
    the same pupil's second token, which their card gives.
    """

    token_hash: str | None = None
    level: Level | None = None
    name: str = ""
    is_vacated: bool = False
    played_by: str = ""
    card_hash: str | None = None

    def is_held_by(self, token_hash: str | None) -> bool:
        return token_hash is not None and token_hash in (self.token_hash, self.card_hash)

    @property
    def is_open(self) -> bool:
        return self.token_hash is None and self.level is None


class FormerPlayer(NamedTuple):
    """Someone who left `seat` when the game was `until` events long. `name` is empty if they had none."""

    seat: int
    until: int
    name: str
    is_computer: bool


class Takeback(NamedTuple):
    """A request to go back to `events` events, undoing `seat`'s move. The seats in `waiting` have yet to agree."""

    seat: int
    events: int
    waiting: Sequence[int]


class Ticket(NamedTuple):
    """Lets whoever shows a code before it `expires` take over a token's seats. `code` holds the code's hash.

    A used ticket is kept, with its claimant as `token_hash`, so that they can ask again if the reply is lost.
    """

    token_hash: str
    code: str
    expires: int
    carries_referee: bool = False
    is_used: bool = False


class ByMessage(NamedTuple):
    """What a table knows of a game that travels in links. `by_message.py` has its transitions."""

    key: int
    sent: int | None = None
    """How many events both players have seen. None until a link has come or gone."""
    guessed_at: int | None = None
    """How many events there were when a link decided whose seat this is. None if the player is sure of it."""
    previous: str | None = None
    """The id of the table whose rematch this is."""


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """`match` is never changed in place: `draft` gives a copy to play on. `seed` decides the dice, and is secret.

    `referee` is the token hash of whoever made the table without sitting at it. `first_score` is what counted in the
    first game of a pair, when this is the second. `declined` is the number of events when a takeback was last declined.

    `former_players` are those who have played and then left a seat, earliest first.

    A table with a `class_id` is deleted with that class, which alone says who sits there.
    """

    id: str
    match: Match
    seed: int
    seats: tuple[Seat, ...]
    version: int = 0
    updated: int = 0
    referee: str | None = None
    hints: bool | None = None
    pair: bool = False
    first_score: float | None = None
    takeback: Takeback | None = None
    declined: int | None = None
    tickets: tuple[Ticket, ...] = ()
    next: str | None = None
    class_id: str | None = None
    former_players: tuple[FormerPlayer, ...] = ()
    by_message: ByMessage | None = None

    def draft(self) -> Match:
        return self.match.copy(self.seed)

    def changed(self, **changes: Any) -> "Table":
        """The next version. A request for a takeback lapses with any move or any change of hands."""
        if "match" in changes:
            changes = {"takeback": None, "declined": None, **changes}
        if "seats" in changes:
            match = changes["match"] = changes.get("match", self.match).copy(self.seed)
            match.names = recorded_names(changes["seats"], match.roles)
            if [seat.token_hash for seat in changes["seats"]] != [seat.token_hash for seat in self.seats]:
                changes["takeback"] = None
        return replace(self, version=self.version + 1, updated=int(time.time()), **changes)

    def seats_of(self, token_hash: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_held_by(token_hash)]

    def knows(self, token_hash: str | None) -> bool:
        return token_hash is not None and (token_hash == self.referee or bool(self.seats_of(token_hash)))

    def require(self, token_hash: str, version: int | None = None) -> None:
        """Raise `Stranger` if the token has no place here, or else `Conflict` if `version` is not the table's."""
        if not self.knows(token_hash):
            raise Stranger(
                msg("You have no seat at this table. It may have moved to another device, or changed hands.")
            )
        if version is not None and version != self.version:
            raise Conflict(msg("The table has changed since you last saw it. Look again, then choose."))

    def require_free_seats(self) -> None:
        if self.is_assigned:
            raise NotYours(msg("This table belongs to a class, so only the class's page can change its seats."))

    def require_current(self) -> None:
        if self.next is not None:
            raise Conflict(msg("The players have gone on to the next game, so this one stays as it is."))

    @cached_property
    def record(self) -> str:
        return self.match.record()

    @property
    def is_assigned(self) -> bool:
        return self.class_id is not None

    @property
    def has_computer(self) -> bool:
        return any(seat.level for seat in self.seats)

    @property
    def has_people(self) -> bool:
        return any(seat.token_hash for seat in self.seats)

    @property
    def has_met_goal(self) -> bool:
        """Whether a team has won, or has ended with the best score known, since some meadows have no known win."""
        match, best = self.match, self.match.facts.best_known
        is_best = match.over and best is not None and match.scores[0] >= best.score
        return match.game.is_cooperative and (bool(match.winners) or is_best)

    @property
    def has_hints(self) -> bool:
        """Whether hints are on. Unless its maker chose, they are on at a table that is not shared."""
        return not self.is_shared if self.hints is None else self.hints

    @property
    def is_shared(self) -> bool:
        """Whether people are, or may come to be, at more than one device."""
        return any(seat.is_open for seat in self.seats) or len({seat.token_hash for seat in self.seats} - {None}) > 1

    @property
    def level_to_move(self) -> Level | None:
        """The computer's level, when it is the computer's turn."""
        seat = self.match.to_move
        return None if seat is None else self.seats[seat].level


def recorded_names(seats: Sequence[Seat], roles: Sequence[str]) -> list[str]:
    is_only_computer = sum(seat.level is not None for seat in seats) == 1
    return [
        seat.played_by or (of_computer(seat.level, None if is_only_computer else role) if seat.level else seat.name)
        for seat, role in zip(seats, roles, strict=True)
    ]
