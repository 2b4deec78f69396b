"""How strong level 10 is at rivals: shares of the win with 95% intervals, from the arena with rotated seats.

It plays a one-move greedy player, and then the plain tree search. That gets as much CPU time for each move as
level 10 has taken on average.
"""

import argparse
import random
import time
from statistics import fmean

import dandelions
from dandelions.core.engine import MASTER
from dandelions.study.levels import pick
from dandelions.study.tree_search import Tree

TARGET = 0.75
thinking: list[float] = []


def master(match: dandelions.Match) -> str:
    start = time.process_time()
    move = dandelions.choose(match, MASTER, seed=0)
    thinking.append(time.process_time() - start)
    return move


def tree(match: dandelions.Match) -> str:
    deadline = time.process_time() + fmean(thinking)
    grown = Tree(match.game, match.state, len(thinking)).grow(lambda tree: time.process_time() >= deadline)
    return pick(grown.opinion(), random.Random(0))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="against the greedy player")
    parser.add_argument("--tree-games", type=int, default=100, help="against the tree search")
    parser.add_argument("--rules", default="blocking")
    parser.add_argument("--size", type=int, default=8)
    parser.add_argument("--seed", type=int, default=2)
    given = parser.parse_args()
    dandelions.new("rivals").game.engine.warm_up()
    for rival, games in (("greedy", given.games), (tree, given.tree_games)):
        results = dandelions.arena(
            "rivals", [master, rival], games=games, seed=given.seed, rules=given.rules, size=given.size
        )
        wins, name = results.standings[0].wins, results.standings[1].name
        shares = f"{wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%})"
        print(f"level 10 against {name}: {shares} of {results.games} games, target {TARGET:.0%}", flush=True)
    print(f"level 10 took {fmean(thinking):.2f} s of CPU a move, and {max(thinking):.2f} s at most")
