"""The class API's requests, and the replies that programs rely on. `docs/http-api.md` is the guide to them."""

from typing import Annotated, Any

from pydantic import Field

from .schemas import Occupant, OwnToken, Reply, RequestBody

Name = Annotated[str, Field(description="From 1 to 40 characters.")]


class NewClass(RequestBody):
    name: Name


class MadeClass(Reply):
    id: str
    code: str
    """What pupils type to join."""
    token: str
    """The teacher's. It is also the referee at the class's tables."""


class ClassCode(RequestBody):
    code: str = Field(max_length=100)
    """In any case. Spaces and hyphens are ignored."""


class JoiningClass(ClassCode):
    name: Name
    token: OwnToken | None = None


class JoinedClass(Reply):
    class_: str = Field(alias="class")
    pupil: str
    token: str
    """Holds the pupil's seat at each of their tables."""


class ClassChange(RequestBody):
    name: Name | None = None
    is_open: bool | None = None
    """Whether pupils can join."""


class Roster(RequestBody):
    text: str
    """As pasted from a spreadsheet."""


class PupilChange(RequestBody):
    name: Name | None = None
    is_absent: bool | None = None


class NewRound(RequestBody):
    game: str
    options: dict[str, Any] | None = None
    number: int | None = Field(None, ge=1)
    """The round to begin. With it, the request can safely be sent again."""
    pair: bool | None = None
    """By default, a game that has a `pairing` is played in pairs."""
    hints: bool | None = None


class Correction(RequestBody):
    points: list[float] | None = Field(max_length=2)
    """For each pupil at the board: 0, 0.5 or 1. Null goes back to the result as played."""


class ComputerGame(RequestBody):
    level: Occupant = "casual"


class Place(Reply):
    table: str | None
    """Null for a bye, and for a pupil who is not in the round."""
    seat: int | None
    round: int
    """0 before the first."""


class Standing(Reply):
    place: int
    pupil: str
    name: str
    points: float
    tie_break: float
    """The total of the opponents' points."""
    wins: int
    played: int


class Standings(Reply):
    standings: list[Standing]
    scoring: str
    """The points and the tie-break, in words."""
