"""The two ways to step a batch: with a game's kernel, or with its plain rules.

Both do what `Batching.step` in `core/encoding.py` describes, and both trust that the actions are legal.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.dice import thrown
from ..core.rules import Choice, End, Throw
from ._setup import Setup

NEW_GAME = -1
"""The action that abandons a row's game and starts another."""


class Arrays(NamedTuple):
    """What a step fills in, in the order in which a kernel takes the addresses."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]
    to_move: NDArray[np.int64]
    over: NDArray[np.bool_]
    payoffs: NDArray[np.float64]
    margins: NDArray[np.float64]

    @classmethod
    def blank(cls, setup: Setup, count: int) -> "Arrays":
        """Zeros, except for the observation. It is by far the largest, and a step writes all of it."""
        return cls(
            np.empty((count, *setup.shape), np.float32),
            np.zeros((count, len(setup.moves)), np.int8),
            np.zeros(count, np.int64),
            np.zeros(count, np.bool_),
            np.zeros((count, setup.seats)),
            np.zeros((count, setup.seats)),
        )


class KernelStepper:
    def __init__(self, setup: Setup, count: int) -> None:
        assert setup.game.batching
        self._setup = setup
        self._start = np.array(setup.game.batching.packed(setup.start), np.int64)
        self._states = np.tile(self._start, (count, 1))

    def step(self, actions: NDArray[np.int64], key: int) -> Arrays:
        assert self._setup.game.batching
        arrays = Arrays.blank(self._setup, len(actions))
        addresses = [array.ctypes.data for array in (self._start, self._states, actions, *arrays)]
        self._setup.game.batching.step(len(actions), arrays.observation[0].size, key, *addresses)
        return arrays


class PlainStepper:
    def __init__(self, setup: Setup, count: int) -> None:
        self._setup, self._states = setup, [setup.start] * count

    def step(self, actions: NDArray[np.int64], key: int) -> Arrays:
        setup, game = self._setup, self._setup.game
        arrays, states = Arrays.blank(setup, len(actions)), []
        observations = arrays.observation.reshape(len(actions), -1)
        for row, (before, action) in enumerate(zip(self._states, actions.tolist(), strict=True)):
            state = setup.start if action == NEW_GAME else game.rules.after_move(before, setup.moves[action])
            state, pending = self._rolled(state, key, f"{row} move")
            if isinstance(pending, End):
                arrays.over[row] = True
                arrays.payoffs[row] = game.payoffs(pending, setup.seats)
                arrays.margins[row] = game.encoding.margins(state)
                state, pending = self._rolled(setup.start, key, f"{row} start")
            assert isinstance(pending, Choice)
            observations[row] = game.encoding.observe(state, pending.seat)
            arrays.action_mask[row].put([setup.action_of[move] for move in pending.moves], 1)
            arrays.to_move[row] = pending.seat
            states.append(state)
        self._states = states
        return arrays

    def _rolled(self, state: Any, key: int, occasion: str) -> tuple[Any, Choice | End]:
        """The state after all the throws that are due. Each `occasion` gets dice of its own from the same key."""
        rules, history = self._setup.game.rules, [occasion]
        while isinstance(pending := rules.pending(state), Throw):
            history.append(thrown(pending, key, history))
            state = rules.after_roll(state, history[-1])
        return state, pending
