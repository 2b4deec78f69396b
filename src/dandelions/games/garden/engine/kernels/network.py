"""The value network: from a board's features, through two layers of rectified units, to a forecast.

A network is one matrix of LANES columns, with a row for each input of a layer. The first layer is several `panels`
of LANES units, one after another. The other two layers have their own rows for each stage of the game, and their
last input is always 1.
"""

from typing import Any

import numpy as np

from ....backends import LANES
from ....backends.compiling import array_at, compiled, inlined, sum_rows
from ...rules import DICE
from ..layout import LEFT, SEATS
from .board import SIXTHS, as_int, is_homing, mover, players, seat_after, shares, totals
from .features import feature_count, list_features
from .hands import Ints, Singles

STAGES = 4
POINTS_A_UNIT = 10
"""The last three outputs are the points still to be gained on the mean, in these units."""


@inlined
def panels(board: Ints) -> int:
    return 2 if is_homing(board) else 4


@inlined
def row_count(board: Ints) -> int:
    return panels(board) * feature_count(players(board)) + STAGES * ((panels(board) + 1) * LANES + 2)


@inlined
def exp(power: float) -> float:
    """Nearly `math.exp`, for a power of at most 0. Compiled code has no maths library to call."""
    value = max(1 + power / 256, 0.0)
    for _ in range(8):
        value *= value
    return value


@inlined
def set_points(board: Ints, scores: tuple[int, int, int], forecast: Singles) -> None:
    """Forecast that the scores will stay as far apart as they are."""
    mean = (scores[0] + scores[1] + scores[2]) / players(board)
    for seat in range(SEATS):
        forecast[SEATS + seat] = (scores[seat] - mean) / SIXTHS if seat < players(board) else 0


@inlined
def _pass_on(found: Any, layer: int, count: int, first_row: int) -> int:
    """Make the positive sums into inputs of a layer."""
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
    """Fill in the forecast, which is exact once the game is over. `found` is left holding the `Activations`."""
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
    _sum_layer(weights, found, 2, _pass_on(found, 2, as_int(0), third), third + LANES)
    sums, seat = found.sums, mover(board)
    top = max(sums[0], sums[1], sums[seats - 1])
    odds = exp(sums[0] - top), exp(sums[1] - top), exp(sums[seats - 1] - top) * (seats - 2)
    for place in range(seats):
        forecast[seat] = odds[place] / sum(odds)
        forecast[SEATS + seat] += POINTS_A_UNIT * sums[SEATS + place]
        seat = seat_after(board, seat)
