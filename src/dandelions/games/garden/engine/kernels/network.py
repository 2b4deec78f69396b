"""The value network: a board's features go through two hidden ReLU layers to give a forecast.

All of a network's weights are in one matrix of LANES columns, with a row for each input of a layer. The first layer is
wider than LANES, so it is stored as several *panels* of LANES units, one after another. The second layer and the output
layer have separate weights for each stage of the game, and their last row is the bias.
"""

from typing import Any

import numpy as np

from ....backends import LANES
from ....backends.compiling import array_at, compiled, inlined, sum_rows
from ...rules import DICE
from ..layout import LEFT, SEATS
from .board import SIXTHS, is_homing, mover, players, seat_after, shares, totals
from .features import feature_count, list_features
from .hands import Ints, Singles

STAGES = 4
POINTS_A_UNIT = 10
"""Outputs 3 to 5 predict how many more points each seat will gain than the average seat. One unit of output is this
many points.
"""


@inlined
def panels(board: Ints) -> int:
    return 2 if is_homing(board) else 4


@inlined
def row_count(board: Ints) -> int:
    return panels(board) * feature_count(players(board)) + STAGES * ((panels(board) + 1) * LANES + 2)


@inlined
def exp(power: float) -> float:
    """An approximation of `math.exp` for a power of at most 0. Compiled code has no maths library to call."""
    value = max(1 + power / 256, 0.0)
    for _ in range(8):
        value *= value
    return value


@inlined
def set_points(board: Ints, scores: tuple[int, int, int], forecast: Singles) -> None:
    """Set the forecast's points to each seat's present score less the mean score."""
    mean = (scores[0] + scores[1] + scores[2]) / players(board)
    for seat in range(SEATS):
        forecast[SEATS + seat] = (scores[seat] - mean) / SIXTHS if seat < players(board) else 0


@inlined
def _pass_on(found: Any, layer: int, count: int, first_row: int) -> int:
    """Apply ReLU: append the positive entries of `found.sums` to a layer's inputs, and return the new input count."""
    for unit in range(LANES):
        found.rows[layer, count & 255], found.factors[layer, count & 255] = first_row + unit, found.sums[unit]
        count += int(found.sums[unit] > 0)
    return count


@inlined
def _sum_layer(weights: Singles, found: Any, layer: int, count: int, bias_row: int) -> None:
    found.rows[layer, count], found.factors[layer, count], found.counts[layer] = bias_row, 1.0, count + 1
    sum_rows(found.sums, weights, found.rows[layer], found.factors[layer], count + 1)


@compiled
def evaluate(board: Ints, network: int, found: Any, forecast: Singles) -> None:
    """Write the network's forecast for a board to `forecast`. It is exact if the game is over.

    `network` is the address of the weights. `found` is an `Activations`, left holding each layer's inputs for training.
    """
    scores, seats = totals(board), players(board)
    set_points(board, scores, forecast)
    forecast[2] = 0
    if board[LEFT] == 0:
        forecast[0], forecast[1], forecast[2] = shares(scores)
        return
    weights = array_at(network, (row_count(board), LANES), np.float32)
    list_features(board, scores, found)
    features, units, count = feature_count(seats), panels(board) * LANES, 0
    second = panels(board) * features + (board[LEFT] - 1) * STAGES // (DICE * seats) * (units + LANES + 2)
    third = second + units + 1
    for panel in range(panels(board)):
        sum_rows(found.sums, weights[panel * features :], found.rows[0], found.factors[0], found.counts[0])
        count = _pass_on(found, 1, count, second + panel * LANES)
    _sum_layer(weights, found, 1, count, second + units)
    _sum_layer(weights, found, 2, _pass_on(found, 2, 0, third), third + LANES)
    sums, seat = found.sums, mover(board)
    top = max(sums[0], sums[1], sums[seats - 1])
    odds = exp(sums[0] - top), exp(sums[1] - top), exp(sums[seats - 1] - top) * (seats - 2)
    for place in range(seats):
        forecast[seat] = odds[place] / sum(odds)
        forecast[SEATS + seat] += POINTS_A_UNIT * sums[SEATS + place]
        seat = seat_after(board, seat)
