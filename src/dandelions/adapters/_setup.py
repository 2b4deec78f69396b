"""What the adapters share: numbered actions, observations, rewards, and the error for a missing library."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from ..core.errors import IllegalMoveError, OptionError
from ..core.game import Game
from ..core.rules import End
from ..core.text import quoted
from ..language import listed, msg

REWARDS = ("win", "margin")


class Setup:
    """A game, its checked options and a kind of reward. It never changes."""

    def __init__(self, game: Game[Any], options: Mapping[str, object], reward: str) -> None:
        if reward not in REWARDS:
            raise not_one_of("reward", REWARDS, reward)
        self.game, self.reward = game, reward
        self.options, self.start = game.begin(options)
        self.seats = len(game.words.roles(self.start))
        self.moves = tuple(game.encoding.actions(self.options))
        self.action_of = {move: action for action, move in enumerate(self.moves)}
        self.faces = game.encoding.faces(self.options)
        self.shape = game.encoding.shape(self.options)

    def move(self, action: Any) -> str:
        """The move that an action stands for, legal or not."""
        try:
            if operator.index(action) >= 0:
                return self.moves[operator.index(action)]
        except (TypeError, IndexError):
            pass
        last = len(self.moves) - 1
        raise IllegalMoveError(
            msg("an action is a whole number from 0 to {last}, not {typed}", last=last, typed=quoted(action))
        )

    def observation(self, state: Any, seat: int) -> Any:
        return np.array(self.game.encoding.observe(state, seat), np.float32).reshape(self.shape)

    def rewards(self, state: Any, end: End) -> list[float]:
        payoffs, margins = self.game.payoffs(end, self.seats), self.game.encoding.margins(state)
        return [float(self.reward_from(payoff, margin)) for payoff, margin in zip(payoffs, margins, strict=True)]

    def reward_from(self, payoff: Any, margin: Any) -> Any:
        """A seat's reward, given its share of the win and its margin. Both may be numbers, or both arrays.

        A win is +1 and the losers share -1. In a co-operative game, every seat gets +1 or every seat gets -1.
        """
        if self._pays_margin:
            return margin
        return 2 * payoff - 1 if self.game.is_cooperative else (self.seats * payoff - 1) / (self.seats - 1)

    @property
    def reward_range(self) -> tuple[float, float]:
        if self._pays_margin:
            widest = float(self.game.encoding.widest_margin(self.options))
            return (0.0 if self._always_wins else -widest), widest
        return (-1.0 if self.game.is_cooperative else -1 / (self.seats - 1)), 1.0

    @property
    def is_zero_sum(self) -> bool:
        return self.seats > 1 and not self.game.is_cooperative

    @property
    def _always_wins(self) -> bool:
        """True in a solo game that cannot be lost. Its reward is always the margin, since every game is a win."""
        return self.seats == 1 and not self.game.is_cooperative

    @property
    def _pays_margin(self) -> bool:
        return self.reward == "margin" or self._always_wins

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.game, self.options, self.reward)


def not_one_of(name: str, allowed: Iterable[str], given: object) -> OptionError:
    problem = msg(
        "{name} must be {allowed}, not {typed}", name=name, allowed=listed(allowed, "or"), typed=quoted(given)
    )
    return OptionError(problem, name)


@contextmanager
def needing_extra(extra: str, library: str) -> Iterator[None]:
    """Wrap the imports of an optional library in this, so that a missing one gets an error on how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'{error}. This adapter needs the "{extra}" extra. Run: python -m pip install {library} '
            f'(or, in a clone of Dandelions: python -m pip install ".[{extra}]")',
            name=error.name,
        ) from None
