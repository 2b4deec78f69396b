"""Our `master` against OpenSpiel's MCTS bot (the C++ one), at equal CPU time a move.

    python benchmarks/master_against_mcts.py [CPU_SECONDS_FOR_EACH_SETUP [GAME...]]

MCTS is allowed what `master` has been spending on a move, and never less than LEAST_SECONDS: where `master` answers
from a table, the same time would buy it hardly one simulation. Time is CPU time, so a busy machine changes nothing.
"""

import sys
import time
from dataclasses import dataclass

import pyspiel

import dandelions
from dandelions import catalog
from dandelions.adapters.openspiel import state_of
from dandelions.study.arena.intervals import Estimate

SETUPS = [
    ("meadow", {"rules": "blocking"}),
    ("meadow", {"rules": "flyover"}),
    ("garden", {"rules": "homing"}),
    ("garden", {"rules": "roaming"}),
    ("symbols", {}),
]
LEAST_SECONDS = 0.02
EXPLORATION = 2.0
MEMORY_MB = 1000


@dataclass
class Clock:
    seconds: float = 0.0
    moves: int = 0

    def charge(self, began: float) -> float:
        spent = time.process_time() - began
        self.seconds, self.moves = self.seconds + spent, self.moves + 1
        return spent

    @property
    def a_move(self) -> float:
        return self.seconds / max(self.moves, 1)


class Duel:
    """Both bots, and the time that each has used."""

    def __init__(self) -> None:
        self.ours, self.theirs = Clock(), Clock()
        self.simulations = 0
        self._simulation_seconds = 0.001

    def master(self, match: dandelions.Match) -> str:
        began = time.process_time()
        move = dandelions.choose(match, "master", seed=self.ours.moves)
        self.ours.charge(began)
        return move

    def mcts(self, match: dandelions.Match) -> str:
        # A pair is decided by the margin, so that is what MCTS is told to play for.
        state = state_of(match, "margin" if match.game.pairing else "win")
        allowed, seed = max(self.ours.a_move, LEAST_SECONDS), self.theirs.moves
        # It is limited by simulations, so time that one move left unused, or overspent, passes to the next.
        owed = allowed * (self.theirs.moves + 1) - self.theirs.seconds
        simulations = max(round(min(max(owed, allowed / 2), 4 * allowed) / self._simulation_seconds), 2)
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(state.get_game(), rollouts, EXPLORATION, simulations, MEMORY_MB, True, seed, False)
        began = time.process_time()
        action = bot.step(state)
        spent = self.theirs.charge(began)
        self.simulations += simulations
        self._simulation_seconds = self._simulation_seconds * 0.5 + spent / simulations * 0.5
        return str(state.action_to_string(action))


def interval(share: Estimate) -> str:
    return f"{share.mean:.1%} ({share.low:.1%} to {share.high:.1%})"


def main(seconds: float, only: list[str]) -> None:
    for name, options in SETUPS:
        if only and name not in only:
            continue
        catalog.find(name).engine.warm_up()
        dandelions.arena(name, ["master"], games=1, seed=0, **options)
        trial = Duel()
        dandelions.arena(name, [trial.master, trial.mcts], games=2, seed=0, **options)
        games = 2 * max(round(seconds / (trial.ours.seconds + trial.theirs.seconds)), 2)
        duel = Duel()
        standing = dandelions.arena(name, [duel.master, duel.mcts], games=games, seed=1, **options).standings[0]
        result = f"{interval(standing.wins)} of the wins"
        if pairs := standing.pairs:
            result = f"{interval(pairs.wins)} of the pairs ({pairs.won} won, {pairs.drawn} drawn, {pairs.lost} lost)"
        print(
            f"{name} {' '.join(options.values())}: master took {result} in {games} games; "
            f"{duel.ours.a_move * 1000:.1f} ms a move against {duel.theirs.a_move * 1000:.1f} ms "
            f"({duel.simulations / duel.theirs.moves:.0f} simulations)",
            flush=True,
        )


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 60, sys.argv[2:])
