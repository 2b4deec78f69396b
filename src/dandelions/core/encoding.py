"""A game as numbers, for learning programs."""

from collections.abc import Sequence
from typing import Protocol

from .options import Options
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

    def most_dice(self, options: Options, /) -> int:
        """The most dice that a game can throw, counted singly."""

    def margins(self, state: S_contra, /) -> Sequence[float]:
        """By how much each seat won a finished game. They sum to zero."""

    def widest_margin(self, options: Options, /) -> float:
        """A bound on the size of any margin."""
