"""Steps a second of a `Batch` on one core, beside pgx's Connect Four if pgx is installed.

    python benchmarks/batch_speed.py

pgx is not a dependency, so install it together with Dandelions in an environment of their own.

Both libraries do the same work. One call from Python moves 1,024 games, restarts those that end, and returns the
observations, legal actions and rewards. Each is timed twice: for the step alone, and with the choice of random legal
actions, which pgx compiles into its step. Compiling is not timed. The games take turns for several rounds, and a
figure is the median of a game's rounds, in CPU time.
"""

import os
import statistics
import time
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

import numpy as np

from dandelions import catalog
from dandelions.adapters.batch import Batch

COUNT = 1024
ROUNDS = 5
SECONDS = 0.25
PEER = "pgx's Connect Four"
chance = np.random.default_rng(1)


def at_random(mask: Any) -> Any:
    return (chance.random(mask.shape, np.float32) + mask).argmax(axis=1)


class Ours:
    def __init__(self, game: str, **options: str | int) -> None:
        self.batch = Batch(game, COUNT, seed=1, **options)
        self.latest = self.batch.reset()

    def choose(self) -> Any:
        return at_random(self.latest.action_mask)

    def step(self, actions: Any) -> None:
        self.latest = self.batch.step(actions)

    def choose_and_step(self, _: object) -> None:
        self.step(self.choose())


class Pgx:
    def __init__(self, game: str) -> None:
        import jax
        import pgx
        from pgx.experimental import act_randomly, auto_reset

        # On one core, handing each step to another thread would only slow pgx down.
        jax.config.update("jax_cpu_enable_async_dispatch", False)
        env = pgx.make(game)
        step = jax.vmap(auto_reset(env.step, env.init))

        def choose_and_step(state: Any, key: Any, keys: Any) -> Any:
            key, now = jax.random.split(key)
            return step(state, act_randomly(now, state.legal_action_mask), keys), key

        # Connect Four has no dice, so pgx is spared the cost of making new keys for each step.
        self.key, self.keys = jax.random.key(1), jax.random.split(jax.random.key(2), COUNT)
        self.jax, self.latest = jax, jax.vmap(env.init)(self.keys)
        self._step, self._choose_and_step = jax.jit(step), jax.jit(choose_and_step)

    def choose(self) -> Any:
        return self.jax.device_put(at_random(np.asarray(self.latest.legal_action_mask))).block_until_ready()

    def step(self, actions: Any) -> None:
        self.latest = self._step(self.latest, actions, self.keys)
        self.latest.observation.block_until_ready()

    def choose_and_step(self, _: object) -> None:
        self.latest, self.key = self._choose_and_step(self.latest, self.key, self.keys)
        self.latest.observation.block_until_ready()


def rate(prepare: Callable[[], Any], timed: Callable[[Any], None]) -> float:
    """Steps a second of CPU time in `timed`, which is given what `prepare` returns."""
    timed(prepare())
    calls, spent = 0, 0.0
    while spent < SECONDS:
        prepared, began = prepare(), time.process_time()
        timed(prepared)
        calls, spent = calls + 1, spent + time.process_time() - began
    return calls * COUNT / spent


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    runners: dict[str, Ours | Pgx] = {name: Ours(name) for name in catalog.GAMES}
    runners["meadow, size 8"] = Ours("meadow", size=8)
    runners["garden, roaming, 3 players"] = Ours("garden", rules="roaming", players=3)
    if find_spec("pgx"):
        runners[PEER] = Pgx("connect_four")
    else:
        print("pgx is not installed, so there is no comparison.")
    alone, choosing = ({name: [] for name in runners} for _ in range(2))
    for _ in range(ROUNDS):
        for name, runner in runners.items():
            alone[name].append(rate(runner.choose, runner.step))
            choosing[name].append(rate(lambda: None, runner.choose_and_step))
    print(f"{'Steps a second':<28}{'the step alone':>24}{'with random actions':>24}")
    for name in runners:
        cells = []
        for rates in (alone, choosing):
            median = statistics.median(rates[name])
            ratio = f" ({median / statistics.median(rates[PEER]):.2f}x)" if PEER in rates else ""
            cells.append(f"{median:,.0f}{ratio}".rjust(24))
        print(f"{name:<28}{''.join(cells)}")


if __name__ == "__main__":
    main()
