"""Train garden's value networks by self-play: `python -m tools.train_garden [RULES-PLAYERS ...]`.

Each round plays games in which every seat takes the move that the network likes best, or now and then any move.
A position's label is its TD(lambda) return, and in the last few moves the solver's value. Adam then fits the labels of
the latest rounds. Solved endgames from other games are the held-out test.

It writes `engine/kernels/networks/`. All six take about 15 minutes of one core, and two runs with different names can
share two cores. On one kind of CPU, the same seed gives the same weights.
"""

import argparse
import time
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit

from dandelions.games.backends import LANES
from dandelions.games.backends.native import aligned_zeros
from dandelions.games.garden import rules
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
    MOVES,
    POINT_MERIT,
    SEATS,
    WIDTH,
    Activations,
    Slot,
    SolverWork,
    pack,
)

ROUNDS = {"roaming-2": 900, "roaming-3": 700, "homing-2": 400, "homing-3": 200, "simple-2": 150, "simple-3": 120}
GAMES = 500
"""In a round."""
KEPT_ROUNDS = 8
LAMBDA = 0.6
EXPLORING = 0.08
BATCH = 256
LEARNING_RATE = 2e-3
POINTS_LOSS = 0.3
"""What an error in the points counts for, beside the shares' cross-entropy."""
TEST_GAMES = 500

F = TypeVar("F")


def jitted(function: F) -> F:
    return cast(F, njit(function))


def vectorised(function: F) -> F:
    """Sums may be taken in any order, and nothing is allocated."""
    return cast(F, njit(fastmath=True, error_model="numpy", _nrt=False)(function))


@jitted
def merit(forecast: Singles, seat: int) -> float:
    return float(forecast[seat] + POINT_MERIT * forecast[SEATS + seat])


@jitted
def self_play(
    start: Ints, weights: Singles, seed: int, games: int, solved: int, is_sampling: int, scratch: tuple[Any, Any, Any]
) -> tuple[Ints, Singles]:
    """Boards, both before and after each throw, and their labels: the solver's with at most `solved` moves left."""
    found, solver, table = scratch
    boards, labels = np.empty((2 * LONGEST * games, WIDTH), np.int64), np.empty((2 * LONGEST * games, 6), np.float32)
    follows = np.zeros(len(boards), np.float32)  # How much of the next board's surprise each label takes on.
    expected = np.zeros_like(labels)  # What each board's predecessor took it to be worth.
    board, child, forecasts, count = start.copy(), start.copy(), np.zeros((MOVES, 6), np.float32), 0
    for game in range(games):
        key, first = scrambled(seed, game), count
        copy(start, board)
        for seat in range(players(board)):
            throw(board, seat, scrambled(key, 100 + seat))
        while board[LEFT]:
            moves, seat, best, other, luckiest = legal(board)[0], mover(board), -1, -1, -1
            for move in range(MOVES):
                if moves >> move & 1:
                    copy(board, child)
                    play(child, move)
                    evaluate(child, as_int(weights.ctypes.data), found[0], forecasts[move])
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
                solve_at_once(solver[0], table, as_int(-1), is_sampling, labels[count])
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
    """Turn the errors of a later layer's sums into those of the units below it."""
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
    """The rows of the network, and the moves left in the latest solved labels and in the test's positions."""
    return (row_count(start), 2, 4) if is_homing(start) else (row_count(start), 8, 8)


def trained(name: str, rounds: int, seed: int) -> Singles:
    rule_set, seats = name.split("-")
    start = np.array(pack(rules.start({"rules": rule_set, "players": int(seats)})))
    rows, solved, tested = shape_of(start)
    is_sampling = int(rule_set == "roaming")
    chance, began = np.random.default_rng(seed), time.process_time()
    matrices = aligned_zeros(4 * rows * LANES * 4).view(np.float32).reshape(4, rows, LANES)
    weights, adam_state = matrices[0], matrices[1:]  # The gradient, its mean and its mean square.
    weights[:], adam_state[2] = chance.normal(0, 0.07, weights.shape), 1
    scratch = np.zeros(1, np.dtype(Activations)), np.zeros(1, np.dtype(SolverWork)), np.zeros(1 << 14, np.dtype(Slot))
    boards, labels = self_play(start, weights, -1, GAMES * KEPT_ROUNDS, solved, is_sampling, scratch)
    for done in range(1, rounds + 1):
        new_boards, new_labels = self_play(
            start, weights, int(chance.integers(1 << 62)), GAMES, solved, is_sampling, scratch
        )
        places = (done * len(boards) // KEPT_ROUNDS + np.arange(len(new_boards))) % len(boards)
        boards[places], labels[places] = new_boards, new_labels
        picks = chance.integers(len(boards), size=3 * len(new_boards) // 2 // BATCH * BATCH)
        rate = LEARNING_RATE * (1.01 - done / rounds) ** 1.5
        fit(weights, adam_state, boards[picks], labels[picks], rate, scratch[0])
        if done % max(rounds // 3, 1) == 0:
            unseen, truth = self_play(start, weights, -2, TEST_GAMES, tested, 0, scratch)
            is_tested = unseen[:, LEFT] == tested
            error = error_of(weights, unseen[is_tested], truth[is_tested], scratch[0])
            seconds = time.process_time() - began
            print(
                f"{name}: {done * GAMES:,} games, {seconds:.0f} s; error {error:.3f} with {tested} moves left",
                flush=True,
            )
    return np.array(weights)


def save(name: str, weights: Singles) -> None:
    limits = np.iinfo(np.int16)
    np.save(FOLDER / f"{name}.npy", (UNIT * weights).round().clip(limits.min, limits.max).astype(np.int16))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="RULES-PLAYERS", help=", ".join(ROUNDS))
    parser.add_argument("--rounds", type=int, help=f"of {GAMES} games each")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(ROUNDS):
        parser.error(f"no such network: {', '.join(sorted(unknown))}")
    for chosen in asked.names or ROUNDS:
        save(chosen, trained(chosen, asked.rounds or ROUNDS[chosen], asked.seed))
