"""A table as others may see it. Fields are picked one by one, so no secret can slip out with them."""

from functools import cached_property, partial
from typing import Literal, NamedTuple, TypeVar

from ..language import Viewer, render, rendered
from ..study.levels import number_of
from ..tables import former_players, pairs, playing, seating
from ..tables.table import Table
from . import frames
from . import table_shapes as shapes

T = TypeVar("T")


class LiveState(NamedTuple):
    """What can change at a table while its version stands still."""

    connected: list[int]
    abandoned: int | None = None
    is_preparing: bool = False


class View:
    """One version of a table. It is worked out once, and rendered once for each viewer."""

    def __init__(self, table: Table, previous: "View | None" = None) -> None:
        self.table = table
        self._rendered: dict[Viewer, shapes.TableVersion] = {}
        self._settings: dict[str, frames.Setting] = previous._settings if previous else {}
        self._logs: dict[Viewer, list[frames.Logged]] = previous._logs_still_true(table) if previous else {}

    def public(self, live: LiveState, language: str, seat: int | None = None) -> shapes.Table:
        viewer, table = Viewer(language, seat), self.table
        if viewer not in self._rendered:
            if language not in self._settings:
                self._settings[language] = _worded(frames.setting(table.match), Viewer(language))
            self._rendered[viewer] = {
                **self._settings[language],
                **self._position.fields(lambda text: render(text, viewer)),
                **self._fields,
                "pair": _worded(self._fields["pair"], viewer),
                "handed_on": _worded(self._fields["handed_on"], viewer),
            }
        busy: Literal["preparing", "thinking"] = "preparing" if live.is_preparing else "thinking"
        return {
            **self._rendered[viewer],
            "seats": _seats(table, live),
            "computer": busy if table.level_to_move else None,
        }

    def personal(self, live: LiveState, token_hash: str | None, language: str) -> shapes.View:
        """The public table, plus what a page needs: the game so far in words, and what this token may do."""
        seats = self.table.seats_of(token_hash)
        viewer = Viewer(language, seats[0] if len(seats) == 1 else None)
        public, log = self.public(live, viewer.language, viewer.seat), self._logs.setdefault(viewer, [])
        log += _worded(frames.log(self.table.match, len(log), public, self._narrator), viewer)
        return {
            **public,
            "you": you(self.table, live, token_hash, viewer.language),
            "log": log,
            "class": self.table.class_id,
        }

    def summary(self, live: LiveState, viewer: Viewer) -> shapes.Summary:
        table = self.table
        summary: shapes.Summary = {**frames.glance(table.match), **_heading(table), "seats": _seats(table, live)}
        return _worded(summary, viewer)

    @property
    def _narrator(self) -> frames.Narrator | None:
        return partial(former_players.narration, self.table) if self.table.former_players else None

    @cached_property
    def _position(self) -> frames.Position:
        return frames.Position(self.table.match, self._narrator)

    @cached_property
    def _fields(self) -> shapes.TableFacts:
        table, takeback = self.table, self.table.takeback
        return {
            **_heading(table),
            "record": table.record,
            "handed_on": _handed_on(table),
            "hints": table.has_hints,
            "shared": table.is_shared,
            "level_numbers": [number_of(seat.level) if seat.level else None for seat in table.seats],
            "has_met_goal": table.has_met_goal,
            "against_par": pairs.against_par(table.match),
            "takeback": None
            if takeback is None
            else {"seat": takeback.seat, "events": takeback.events, "waiting": takeback.waiting},
        }

    def _logs_still_true(self, later: Table) -> dict[Viewer, list[frames.Logged]]:
        """The logs that a later version can extend, so that it need not narrate the whole game again."""
        old, new = self.table.match, later.match
        has_same_players = old.names == new.names and self.table.former_players == later.former_players
        goes_on = has_same_players and old.history == new.history[: len(old.history)]
        return {viewer: list(log) for viewer, log in self._logs.items()} if goes_on else {}


def you(table: Table, live: LiveState, token_hash: str | None, language: str) -> shapes.You:
    undo, undo_refusal = playing.undo_prospect(table, token_hash)
    return {
        "seats": table.seats_of(token_hash),
        "referee": token_hash is not None and token_hash == table.referee,
        "undo": undo,
        "undo_refusal": _worded(undo_refusal, Viewer(language)),
        "reseat": seating.may_reseat(table, token_hash, live.abandoned),
    }


def _worded(shape: T, viewer: Viewer) -> T:
    """The same shape, with every message in it put into words."""
    worded: T = rendered(shape, viewer)
    return worded


def _handed_on(table: Table) -> shapes.HandedOn | None:
    seats = former_players.shared_seats(table)
    if not seats:
        return None
    return {"seats": seats, "record": former_players.record_to_review(table), "shares": former_players.shares(table)}


def _heading(table: Table) -> shapes.TableHeading:
    return {
        "id": table.id,
        "version": table.version,
        "updated": table.updated,
        "pair": pairs.standing(table),
        "next": table.next,
        "by_message": table.by_message and ("sent" if table.by_message.sent == len(table.match.steps) else "unsent"),
    }


def _seats(table: Table, live: LiveState) -> list[shapes.Seat]:
    return [
        {
            "kind": "person" if seat.token_hash else "computer" if seat.level else "open",
            "name": seat.played_by or seat.name,
            "level": seat.level,
            "connected": number in live.connected,
            "abandoned": number == live.abandoned and not table.by_message,
        }
        for number, seat in enumerate(table.seats)
    ]
