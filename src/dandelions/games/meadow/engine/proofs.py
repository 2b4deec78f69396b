"""A strategy for each side, which together prove a meadow's value. docs/proofs.md describes them."""

from collections.abc import Iterable
from typing import NamedTuple

from ....core.engine import Limits, Proof
from ....core.errors import DandelionsError
from ....core.showing import Json
from ....language import msg
from ...field.geometry import FLOWER, square_names
from .. import diagrams
from ..rules import DANDELIONS, WIND, Meadow, after_move
from . import book
from .analysis import search_values
from .lines import likeliest_first
from .plans import Plan, Planner
from .solver import UNLIMITED, Search
from .turns import best_for_mover, twins
from .workspace import borrowed_table

_PROGRESS_STEPS = 1000


def prove(meadow: Meadow, most_positions: int, limits: Limits, /) -> Proof:
    values = book.look_up(meadow) or search_values(meadow, limits).values
    value = best_for_mover(meadow)(values.values())
    with borrowed_table() as table:
        prover = _Prover(meadow, value, Search(meadow, table), most_positions, limits)
        strategies = {"dandelions": prover.for_dandelions(meadow, 0.2), "wind": prover.for_wind(meadow, 0.8)}
    claim = {"rules": meadow.rules, "planting": meadow.planting, "position": diagrams.write(meadow), "value": value}
    return Proof(claim | strategies, value, prover.positions)


class _Defence(NamedTuple):
    """The Wind's useful plans in a position. `shortfalls` maps each planting that no plan beats to the number of
    squares by which the best plan falls short.
    """

    plans: list[Plan]
    shortfalls: dict[int, int]


class _Prover:
    """Builds both sides' strategies. A `share` argument is the fraction of the whole proof that lies under a position,
    and serves only to report progress.
    """

    def __init__(self, meadow: Meadow, value: int, search: Search, most_positions: int, limits: Limits) -> None:
        self._value, self._search, self._most_positions, self._limits = value, search, most_positions, limits
        self._planner, self._names = Planner(meadow), square_names(meadow.size)
        self._shown: dict[int, set[Meadow]] = {DANDELIONS: set(), WIND: set()}
        self._done = 0.0
        self.positions = 0

    def for_dandelions(self, meadow: Meadow, share: float) -> Json:
        if meadow.empty <= self._value or not self._is_new(DANDELIONS, meadow):
            return self._leaf({}, share)
        moves = meadow.winds if meadow.mover == WIND else (self._keeping(meadow, likeliest_first(meadow)),)
        return {move: self.for_dandelions(after_move(meadow, move), share / len(moves)) for move in moves}

    def for_wind(self, meadow: Meadow, share: float, defence: _Defence | None = None) -> Json:
        if not self._value or meadow.mover is None or not self._is_new(WIND, meadow):
            return self._leaf({}, share)
        if meadow.mover == WIND:
            gust, defence = self._gust(meadow)
            return {gust: self.for_wind(after_move(meadow, gust), share, defence)}
        defence = defence or self._defence(meadow)
        node: Json = {"plans": [" ".join(plan.gusts) for plan in defence.plans]} if defence.plans else {}
        moves = [self._names[at] for at in defence.shortfalls]
        if meadow.empty == len(meadow.squares) and not meadow.moves_made:
            moves = [move for move in moves if twins(meadow)[move] == move]
        for move in moves:
            node[move] = self.for_wind(after_move(meadow, move), share / len(moves))
        return node if moves else self._leaf(node, share)

    def _gust(self, meadow: Meadow) -> tuple[str, _Defence | None]:
        """Choose a gust that keeps the value, preferring the one whose plans leave the least still to prove."""
        if not meadow.flowers_left:
            return self._keeping(meadow, meadow.winds), None
        afters, defences = {wind: after_move(meadow, wind) for wind in meadow.winds}, {}
        for wind in sorted(afters, key=lambda wind: -afters[wind].empty):
            defences[wind] = self._defence(afters[wind])
            if not defences[wind].shortfalls:
                return wind, defences[wind]
        gust = self._keeping(meadow, sorted(defences, key=lambda wind: sum(defences[wind].shortfalls.values())))
        return gust, defences[gust]

    def _defence(self, meadow: Meadow) -> _Defence:
        shortfalls = {at: UNLIMITED for at, growth in enumerate(meadow.squares) if growth != FLOWER}
        useful = []
        for plan in self._planner.plans(meadow):
            spare, covers = plan.missed - self._value, plan.covers
            left = {at: min(short, covers[at] - spare) for at, short in shortfalls.items() if covers[at] > spare}
            if max(covers) <= spare:
                return _Defence([plan], {})
            if len(left) < len(shortfalls):
                useful.append(plan)
            if not (shortfalls := left):
                break
        return _Defence(useful, shortfalls)

    def _keeping(self, meadow: Meadow, moves: Iterable[str]) -> str:
        move = self._search.first_keeping(meadow, moves, self._value, UNLIMITED, self._limits.stop.is_set)
        self._require_no_stop()
        assert move is not None
        return move

    def _is_new(self, side: int, meadow: Meadow) -> bool:
        """Record and count a position, and return True; or return False if that side's strategy already has it."""
        if meadow in self._shown[side]:
            return False
        self._require_no_stop()
        self._shown[side].add(meadow)
        self.positions += 1
        if self.positions > self._most_positions:
            raise DandelionsError(
                msg("the proof has more positions than the limit, which is {limit}", limit=self._most_positions)
            )
        if self._limits.progress:
            self._limits.progress(int(self._done * _PROGRESS_STEPS), _PROGRESS_STEPS)
        return True

    def _leaf(self, node: Json, share: float) -> Json:
        self._done += share
        return node

    def _require_no_stop(self) -> None:
        if self._limits.stop.is_set():
            raise DandelionsError(msg("the proof was stopped"))
