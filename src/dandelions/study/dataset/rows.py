"""One position as a row of a data set."""

import hashlib
import math
import struct
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.engine import Analysis, Limits, Reach
from ...core.game import Game
from ...core.match import Match
from ..analysis import DEFAULT_SECONDS
from ..effort import nodes_in
from ..engines import engine_of

_ESTIMATING_SECONDS = 0.05
_POSITIONS_CACHED = 4096


class Label(NamedTuple):
    """What is found out about a position. `winners` are the seats that are expected to win after its best move."""

    key: bytes
    analysis: Analysis
    winners: tuple[int, ...]


class Row(NamedTuple):
    """A labelled position. Its arrays are packed in the types that `archive.py` gives, so that they travel cheaply."""

    key: bytes
    record: str
    observation: bytes
    action_mask: bytes
    to_move: int
    value: bytes
    loss: bytes
    exact: bool


def usual_seconds(opening: Match) -> float:
    """The search for each position. It is short in a game where most positions can only be estimated anyway."""
    return _ESTIMATING_SECONDS if isinstance(engine_of(opening.game), Reach) else DEFAULT_SECONDS


def key_of(game: Game[Any], state: Hashable) -> bytes:
    """A digest of the position, which is the same for all its mirror images, and in every process."""
    return hashlib.blake2b(repr(game.canonical(state)).encode(), digest_size=16).digest()


class Labeller:
    """Values the positions that follow one opening. Its effort is counted in nodes, so the answers never vary."""

    def __init__(self, opening: Match, seconds: float) -> None:
        self.opening, self._seconds = opening, seconds
        self._limits = Limits(nodes=nodes_in(seconds, opening.facts))
        self._engine, self._encoding = engine_of(opening.game), opening.game.encoding
        self._actions = self._encoding.actions(opening.options)
        self._observation = struct.Struct(f"{math.prod(self._encoding.shape(opening.options))}f")
        self._by_action = struct.Struct(f"{len(self._actions)}d")
        self.label = lru_cache(_POSITIONS_CACHED)(self._label)

    def _label(self, state: Hashable) -> Label:
        game, analysis = self.opening.game, self._engine.analyse(state, self._limits)
        forecast = analysis.outlooks.get(min(analysis.losses, key=analysis.losses.__getitem__))
        winners = () if forecast is None else game.unit_of(analysis.objective).favoured(forecast)
        return Label(key_of(game, state), analysis, winners)

    def row(self, match: Match) -> Row:
        key, analysis, _ = self.label(match.state)
        seat, values, losses = match.to_move, analysis.values, analysis.losses
        assert seat is not None
        return Row(
            key,
            match.record(),
            self._observation.pack(*self._encoding.observe(match.state, seat)),
            bytes(map(values.__contains__, self._actions)),
            seat,
            self._by_action.pack(*[values.get(move, math.nan) for move in self._actions]),
            self._by_action.pack(*[losses.get(move, math.nan) for move in self._actions]),
            analysis.exact,
        )

    def rows(self, matches: Iterable[Match]) -> list[Row]:
        return [self.row(match) for match in matches]

    def __reduce__(self) -> tuple[object, ...]:
        return Labeller, (self.opening, self._seconds)
