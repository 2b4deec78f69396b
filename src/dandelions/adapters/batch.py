"""Many games that step together, as NumPy arrays. `docs/research.md` describes them."""

import random
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import catalog
from ..core.dice import checked_seed
from ..core.errors import IllegalMoveError, MoveError, OptionError, UnreadableMoveError
from ..core.game import POSITION
from ..core.options import Between
from ..core.rules import End
from ..language import Text, msg
from ._setup import REWARDS, Setup
from ._steppers import NEW_GAME, KernelStepper, PlainStepper

__all__ = ["Batch", "Step"]

_COUNT = Between("count", "", 1, 1, 1 << 20)


class Step(NamedTuple):
    """Arrays with a row for each game. They belong to the caller: the batch never reads or writes them again.

    Where `over` is true, `rewards` is for the game that has just ended, and the other arrays show the next game.
    """

    observation: NDArray[np.float32]
    """The position, as the seat to move sees it."""
    action_mask: NDArray[np.int8]
    to_move: NDArray[np.int64]
    rewards: NDArray[np.float32]
    """A column for each seat."""
    over: NDArray[np.bool_]

    def __getitem__(self, key: Any) -> Any:
        """`step["observation"]` works too, so that one function can read both a step and a data set."""
        return self._asdict()[key] if isinstance(key, str) else tuple.__getitem__(self, key)


class Batch:
    """`count` games with the same options. The batch rolls the dice, and starts a new game in a row when one ends."""

    def __init__(
        self, game: str, count: int, *, seed: int | None = None, reward: str = REWARDS[0], **options: str | int
    ) -> None:
        self._setup = setup = Setup(catalog.find(game), options, reward)
        if isinstance(setup.game.rules.pending(setup.start), End):
            raise OptionError(msg("the game is already over in that position, so it has no move to step"), POSITION)
        self._rows = np.arange(int(_COUNT.checked(count)))
        # `Random` would drop an integer's sign, so it is seeded with text.
        self._keys = random.Random(hex(checked_seed(seed)))
        self._stepper = (KernelStepper if setup.game.batching else PlainStepper)(setup, self.count)
        self._legal: NDArray[np.int8] | None = None

    @property
    def count(self) -> int:
        return len(self._rows)

    @property
    def moves(self) -> tuple[str, ...]:
        """The move that each action stands for."""
        return self._setup.moves

    def reset(self) -> Step:
        """Start a new game in every row. The dice carry on from the seed, so a second reset brings other games."""
        return self._advance(np.full(self.count, NEW_GAME, np.int64))

    def step(self, actions: ArrayLike) -> Step:
        """Take one action in each row. If any is illegal, this raises a MoveError that names its row, and neither the
        games nor the dice to come change.
        """
        if self._legal is None:
            raise MoveError(msg("no game has begun; call reset() before the first step"))
        chosen = self._in_range(actions)
        is_legal = self._legal[self._rows, chosen]
        if not is_legal.all():
            row = int(is_legal.argmin())
            reason = msg(
                "action {action} ({move}) is not legal there; action_mask marks those that are",
                action=str(chosen[row]),
                move=self.moves[chosen[row]],
            )
            raise _illegal_in(row, reason)
        return self._advance(chosen)

    def _in_range(self, actions: ArrayLike) -> NDArray[np.int64]:
        """The actions as a new array, once it is sure that each row has one and that each stands for a move."""
        given = None
        with suppress(ValueError):  # NumPy refuses lists of uneven depth. They are read as objects below.
            given = np.asarray(actions)
        if given is None or given.dtype.kind not in "iub":
            given = np.asarray(actions, object)
        if given.shape != (self.count,):
            problem = msg(
                "actions must have the shape {wanted}, with one for each game, not {shape}",
                wanted=str((self.count,)),
                shape=str(given.shape),
            )
            raise UnreadableMoveError(problem)
        if given.dtype.kind not in "iu" or given.min() < 0 or given.max() >= len(self.moves):
            for row, action in enumerate(given):
                try:
                    self._setup.move(action)
                except MoveError as error:
                    raise _illegal_in(row, error.message) from None
        return given.astype(np.int64)

    def _advance(self, actions: NDArray[np.int64]) -> Step:
        arrays = self._stepper.step(actions, self._keys.getrandbits(63))
        self._legal = arrays.action_mask.copy()
        rewards = np.zeros(arrays.payoffs.shape, np.float32)
        if arrays.over.any():
            np.copyto(rewards, self._setup.reward_from(arrays.payoffs, arrays.margins), where=arrays.over[:, None])
        return Step(arrays.observation, arrays.action_mask, arrays.to_move, rewards, arrays.over)


def _illegal_in(row: int, reason: Text) -> IllegalMoveError:
    return IllegalMoveError(msg("row {row}: {reason}", row=str(row), reason=reason))
