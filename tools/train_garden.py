"""Train garden's value networks by self-play: `python -m tools.train_garden [RULES-PLAYERS ...]`.

Each round plays games in which every seat takes the move that the network likes best or, now and then, a random move. A
position's label is its TD(lambda) return or, in the last few moves, the solver's value. Adam then fits the labels of
the latest rounds. Solved endgames from other games are the held-out test.

Roaming rewards looking ahead, so games played without a search misjudge who is winning. Its networks therefore get a
second stage, in which every move is chosen by a short search.

The weights are written to `engine/kernels/networks/`. Each roaming network takes about 15 minutes of one core, and the
others less. Different networks can be trained in parallel. On one kind of CPU, the same seed gives the same weights.
"""

import argparse
import time
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit

from dandelions.games.backends import LANES
from dandelions.games.backends.native import NativeBuffer
from dandelions.games.garden import rules
from dandelions.games.garden.engine.kernels.best_first import grow_tree
from dandelions.games.garden.engine.kernels.board import (
    as_int,
    copy,
    is_homing,
    legal,
    mover,
    play,
    players,
    scrambled,
    seat_after,
    throw,
)
from dandelions.games.garden.engine.kernels.expectimax import solve_at_once
from dandelions.games.garden.engine.kernels.features import feature_count
from dandelions.games.garden.engine.kernels.hands import Ints, Singles
from dandelions.games.garden.engine.kernels.network import POINTS_A_UNIT, evaluate, panels, row_count
from dandelions.games.garden.engine.kernels.weights import FOLDER, UNIT
from dandelions.games.garden.engine.layout import (
    FORECAST,
    LEFT,
    LONGEST,
    MOST_CHILDREN,
    MOVES,
    POINT_MERIT,
    SEATS,
    WIDTH,
    Activations,
    Node,
    Slot,
    SolverWork,
    TreeWork,
    pack,
)
from dandelions.games.garden.engine.tree import tuning_for

ROUNDS = {"roaming-2": 900, "roaming-3": 700, "homing-2": 400, "homing-3": 200, "simple-2": 150, "simple-3": 120}
SEARCHED_ROUNDS = {"roaming-2": 550, "roaming-3": 280}
GAMES = 500
"""How many games are played in each round."""
SEARCH_NODES = 150
KEPT_ROUNDS = 8
LAMBDA = 0.6
EXPLORING = 0.08
BATCH = 256
LEARNING_RATE = 2e-3
SEARCHED_LEARNING_RATE = 7e-4
POINTS_LOSS = 0.3
"""The weight of the squared error in points, relative to the cross-entropy of the shares."""
TEST_GAMES = 500

F = TypeVar("F")


def jitted(function: F) -> F:
    return cast(F, njit(function))


def vectorised(function: F) -> F:
    """Compile a function for vector instructions. It may reorder sums, and must not allocate."""
    return cast(F, njit(fastmath=True, error_model="numpy", _nrt=False)(function))


@jitted
def merit(forecast: Singles, seat: int) -> float:
    return float(forecast[seat] + POINT_MERIT * forecast[SEATS + seat])


class Scratch(NamedTuple):
    """The kernels' working memory: arrays of the structures in `layout.py`."""

    activations: Any
    solver: Any
    table: Any
    search: Any
    tree: Any


class Play(NamedTuple):
    """How games are played and labelled."""

    nodes: int
    """The nodes to search for each move, or 0 to ask the network alone."""
    solved: int
    """With at most this many moves left, the solver gives the label."""
    is_sampling: int


@jitted
def foresee(board: Ints, weights: Singles, nodes: int, seed: int, scratch: Scratch, forecasts: Singles) -> None:
    """Fill in the forecast after each legal move."""
    moves, network = legal(board)[0], as_int(weights.ctypes.data)
    if nodes:
        work, tree = scratch.search[0], scratch.tree
        tree.view(np.uint8)[:] = 0
        work.nodes, work.steps, work.moves, work.seed = 1, 0, moves, seed
        copy(board, work.boards[0])
        grow_tree(as_int(scratch.search.ctypes.data), network, as_int(tree.ctypes.data), len(tree), nodes + 1)
        for at in range(tree[0].first, tree[0].last):
            forecasts[tree[at].event] = tree[at].forecast
        return
    child = board.copy()
    for move in range(MOVES):
        if moves >> move & 1:
            copy(board, child)
            play(child, move)
            evaluate(child, network, scratch.activations[0], forecasts[move])


@jitted
def self_play(
    start: Ints, weights: Singles, seed: int, games: int, how: Play, scratch: Scratch
) -> tuple[Ints, Singles]:
    """Play games, and return their boards (both before and after each throw) with their labels."""
    (nodes, solved, is_sampling), solver, table = how, scratch.solver, scratch.table
    boards, labels = np.empty((2 * LONGEST * games, WIDTH), np.int64), np.empty((2 * LONGEST * games, 6), np.float32)
    follows = np.zeros(len(boards), np.float32)  # The fraction of the next board's TD error that each label takes on.
    expected = np.zeros_like(labels)  # Each board's value as predicted from the board before it.
    board, forecasts, count = start.copy(), np.zeros((MOVES, 6), np.float32), 0
    for game in range(games):
        key, first = scrambled(seed, game), count
        copy(start, board)
        for seat in range(players(board)):
            throw(board, seat, scrambled(key, 100 + seat))
        while board[LEFT]:
            moves, seat, best, other, luckiest = legal(board)[0], mover(board), -1, -1, -1
            foresee(board, weights, nodes, key, scratch, forecasts)
            for move in range(MOVES):
                if moves >> move & 1:
                    if best < 0 or merit(forecasts[move], seat) > merit(forecasts[best], seat):
                        best = move
                    luck = scrambled(key, 200 + MOVES * board[LEFT] + move)
                    if luck > luckiest:
                        other, luckiest = move, luck
            chosen = other if scrambled(key, -board[LEFT]) < EXPLORING * 2.0**60 else best
            copy(board, boards[count])
            for at in range(6):
                labels[count, at] = expected[count + 1, at] = forecasts[best, at]
            follows[count] = LAMBDA * (chosen == best and board[LEFT] > 1)
            if board[LEFT] <= solved:
                copy(board, solver[0].boards[0])
                solve_at_once(solver[0], table, -1, is_sampling, labels[count])
            count += 1
            thrower = play(board, chosen)
            if thrower >= 0:
                copy(board, boards[count])
                labels[count], expected[count + 1], follows[count] = 0, 0, 1
                count += 1
                throw(board, thrower, scrambled(key, board[LEFT]))
        for row in range(count - 2, first - 1, -1):
            is_exact = boards[row, LEFT] <= solved and follows[row] < 1
            for at in range(SEATS if is_exact else 0, 6):
                labels[row, at] += follows[row] * (labels[row + 1, at] - expected[row + 1, at])
    return boards[:count], labels[:count]


@vectorised
def add_slopes(slopes: Singles, found: Any, layer: int, errors: Singles) -> None:
    """Add a layer's gradient, given the errors of its sums."""
    for at in range(found.counts[layer]):
        row, factor = np.uint32(found.rows[layer, at]), found.factors[layer, at]
        for lane in range(len(errors)):
            slopes[row, lane] += factor * errors[lane]


@vectorised
def pass_back(weights: Singles, found: Any, layer: int, errors: Singles, below: Singles) -> None:
    """Backpropagate: turn the errors of a layer's sums into the errors of the units that feed it."""
    for unit in range(len(below)):
        below[unit] = 0
    bias = found.counts[layer] - 1
    for at in range(bias):
        row, error = np.uint32(found.rows[layer, at]), np.float32(0)
        for lane in range(len(errors)):
            error += weights[row, lane] * errors[lane]
        below[row - found.rows[layer, bias] + len(below)] = error


@jitted
def fit(weights: Singles, adam_state: Singles, boards: Ints, labels: Singles, rate: float, activations: Any) -> None:
    """One step of Adam for each batch of the boards."""
    found, features, slopes = activations[0], feature_count(players(boards[0])), adam_state[0]
    forecast, errors = np.zeros(FORECAST, np.float32), np.zeros((2 + panels(boards[0]), LANES), np.float32)
    outputs, second, first = errors[0], errors[1], errors[2:]
    for sample in range(len(boards)):
        board, label, seat = boards[sample], labels[sample], mover(boards[sample])
        evaluate(board, as_int(weights.ctypes.data), found, forecast)
        for place in range(players(board)):
            outputs[place] = forecast[seat] - label[seat]
            outputs[SEATS + place] = POINTS_LOSS * (forecast[SEATS + seat] - label[SEATS + seat]) / POINTS_A_UNIT
            seat = seat_after(board, seat)
        add_slopes(slopes, found, 2, outputs)
        pass_back(weights, found, 2, outputs, second)
        add_slopes(slopes, found, 1, second)
        pass_back(weights, found, 1, second, first.reshape(-1))
        for panel in range(len(first)):
            add_slopes(slopes[panel * features :], found, 0, first[panel])
        if sample % BATCH == BATCH - 1:
            adam(weights.ravel(), slopes.ravel(), adam_state[1].ravel(), adam_state[2].ravel(), np.float32(rate))


@vectorised
def adam(weights: Singles, slopes: Singles, mean: Singles, square: Singles, rate: np.float32) -> None:
    tiny = np.float32(1e-12)  # Keeps unused weights' moments from becoming subnormal numbers, which are slow.
    for at in range(len(weights)):
        mean[at] += np.float32(0.1) * (slopes[at] + tiny - mean[at])
        square[at] += np.float32(0.002) * (slopes[at] * slopes[at] + tiny - square[at])
        weights[at] -= rate * (mean[at] / np.sqrt(square[at]) + np.float32(0.01) * weights[at])
        slopes[at] = 0


@jitted
def error_of(weights: Singles, boards: Ints, labels: Singles, found: Any) -> float:
    """The root mean square error of the mover's share."""
    forecast, total = np.zeros(6, np.float32), 0.0
    for sample in range(len(boards)):
        evaluate(boards[sample], as_int(weights.ctypes.data), found[0], forecast)
        total += (forecast[mover(boards[sample])] - labels[sample, mover(boards[sample])]) ** 2
    return float(np.sqrt(total / len(boards)))


@jitted
def shape_of(start: Ints) -> tuple[int, int, int]:
    """The network's number of rows, the most moves left at which labels are solved, and the moves left in the test."""
    return (row_count(start), 2, 4) if is_homing(start) else (row_count(start), 8, 10)


def trained(name: str, fixed_rounds: int | None, seed: int) -> Singles:
    rule_set, seats = name.split("-")
    garden = rules.start({"rules": rule_set, "players": int(seats)})
    start = np.array(pack(garden))
    rows, solved, tested = shape_of(start)
    chance, began = np.random.default_rng(seed), time.process_time()
    matrices = np.frombuffer(NativeBuffer(4 * rows * LANES * 4).memory, np.float32).reshape(4, rows, LANES)
    # `adam_state` holds the gradient, its running mean and its running mean square.
    weights, adam_state = matrices[0], matrices[1:]
    weights[:], adam_state[2] = chance.normal(0, 0.07, weights.shape), 1
    sizes = {Activations: 1, SolverWork: 1, Slot: 1 << 14, TreeWork: 1, Node: SEARCH_NODES + MOST_CHILDREN + 2}
    scratch = Scratch(*(np.zeros(size, np.dtype(kind)) for kind, size in sizes.items()))
    for setting, value in tuning_for(garden)._asdict().items():
        scratch.search[setting] = value

    def test() -> float:
        unseen, truth = self_play(start, weights, -2, TEST_GAMES, Play(0, tested, 0), scratch)
        is_tested = unseen[:, LEFT] == tested
        return error_of(weights, unseen[is_tested], truth[is_tested], scratch.activations)

    def stage(how: Play, rounds: int, first_rate: float) -> None:
        boards, labels = self_play(start, weights, -1, GAMES * KEPT_ROUNDS, how, scratch)
        for done in range(1, rounds + 1):
            new_boards, new_labels = self_play(start, weights, int(chance.integers(1 << 62)), GAMES, how, scratch)
            places = (done * len(boards) // KEPT_ROUNDS + np.arange(len(new_boards))) % len(boards)
            boards[places], labels[places] = new_boards, new_labels
            picks = chance.integers(len(boards), size=3 * len(new_boards) // 2 // BATCH * BATCH)
            rate = first_rate * (1.01 - done / rounds) ** 1.5
            fit(weights, adam_state, boards[picks], labels[picks], rate, scratch.activations)
            if done % max(rounds // 3, 1) == 0:
                print(
                    f"{name}: {done * GAMES:,} games at {how.nodes} nodes, {time.process_time() - began:.0f} s; "
                    f"error {test():.3f} with {tested} moves left",
                    flush=True,
                )

    stage(Play(0, solved, int(rule_set == "roaming")), fixed_rounds or ROUNDS[name], LEARNING_RATE)
    if name in SEARCHED_ROUNDS:
        stage(Play(SEARCH_NODES, 0, 0), fixed_rounds or SEARCHED_ROUNDS[name], SEARCHED_LEARNING_RATE)
    return np.array(weights)


def save(name: str, weights: Singles) -> None:
    limits = np.iinfo(np.int16)
    np.save(FOLDER / f"{name}.npy", (UNIT * weights).round().clip(limits.min, limits.max).astype(np.int16))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="RULES-PLAYERS", help=", ".join(ROUNDS))
    parser.add_argument("--rounds", type=int, help=f"in each stage, of {GAMES} games each")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(ROUNDS):
        parser.error(f"no such network: {', '.join(sorted(unknown))}")
    for chosen in asked.names or ROUNDS:
        save(chosen, trained(chosen, asked.rounds, asked.seed))
