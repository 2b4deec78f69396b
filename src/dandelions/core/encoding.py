"""A game as numbers, for learning programs."""

from collections.abc import Sequence
from typing import Protocol

from .options import Options
from .rules import Faces
from .showing import S_contra


class Encoding(Protocol[S_contra]):
    """A game's `encoding` module. Shapes and action numbers depend on the options alone."""

    def actions(self, options: Options, /) -> Sequence[str]:
        """Every move that can ever be legal. An action is an index into this."""

    def shape(self, options: Options, /) -> tuple[int, ...]: ...

    def observe(self, state: S_contra, seat: int, /) -> Sequence[float]:
        """The whole state as a seat sees it: flat, in row-major order, each number from 0 to 1."""

    def most_moves(self, options: Options, /) -> int:
        """The most moves that a game can take."""

    def faces(self, options: Options, /) -> Faces:
        """Each face that a die can show, once. A chance outcome is an index into this. Empty without dice."""

    def most_dice(self, options: Options, /) -> int:
        """The most dice that a whole game can throw, where a roll of five dice counts as five."""

    def margins(self, state: S_contra, /) -> Sequence[float]:
        """By how much each seat won or lost a finished game.

        The margins sum to zero, except in a solo game, and in a co-operative game, where every seat has the same one.
        """

    def widest_margin(self, options: Options, /) -> float:
        """A bound on the size of any margin."""


class Batching(Protocol[S_contra]):
    """The `batching` module of a game whose kernel can step a `Batch`. Other games are stepped by their plain rules."""

    def packed(self, start: S_contra, /) -> Sequence[int]:
        """The opening state and its options, as a row of 64-bit integers. Its dice may be still to throw."""

    def step(self, count: int, width: int, key: int, /, *addresses: int) -> None:
        """Take a legal action in each of `count` rows, and throw the dice that `key` brings.

        A row whose game ends gets its `over`, `payoffs` and `margins`, and then starts again. A negative action just
        starts its row again.

        `addresses` are those of the packed start, the packed states, the actions, and then the arrays to fill, which
        `Arrays` in `adapters/_steppers.py` lists. An observation has `width` numbers.
        """


def leads(scores: Sequence[float]) -> list[float]:
    """The usual margins: each score minus the mean of the other scores. In a solo game, the score itself."""
    others = max(len(scores) - 1, 1)
    return [score - (sum(scores) - score) / others for score in scores]


def one_hot(index: int, length: int) -> list[float]:
    return [float(place == index) for place in range(length)]


def seats_from(seat: int, seats: int) -> list[int]:
    """Every seat in playing order, starting from `seat`."""
    return [(seat + later) % seats for later in range(seats)]
