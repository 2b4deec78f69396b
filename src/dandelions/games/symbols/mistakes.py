"""The kinds of mistake in symbols."""

from ...core.coach import Kind
from ...language import msg
from .engine.layout import best_points
from .engine.values import expected_points
from .rules import KEEP, SCORE, Symbols, kept, points


def _scores_less(game: Symbols, move: str) -> bool:
    return move.startswith(SCORE) and points(game.hand, move.removeprefix(SCORE)) < best_points(game.hand)


def _held(move: str) -> str:
    return kept(move) if move.startswith(KEEP) else ""


def _splits_a_set(game: Symbols, move: str) -> bool:
    return any(_held(move).count(symbol) < game.hand.count(symbol) for symbol in _held(move))


KINDS: list[Kind[Symbols]] = [
    Kind("symbols-poorer-score", msg("Scoring a symbol that makes fewer points than another."), _scores_less),
    Kind(
        "symbols-for-points",
        msg("Playing for points instead of for the win."),
        lambda game, move: round(expected_points(game)[move], 6),
    ),
    Kind("symbols-stopped", msg("Stopping when it is better to roll on."), lambda game, move: move.startswith(SCORE)),
    Kind("symbols-rolled-on", msg("Rolling on when it is better to stop."), lambda game, move: move.startswith(KEEP)),
    Kind(
        "symbols-mixed",
        msg("Keeping different symbols, when only one can score."),
        lambda game, move: len(set(_held(move))) > 1,
    ),
    Kind("symbols-split", msg("Keeping only part of a set."), _splits_a_set),
    Kind("symbols-too-many", msg("Keeping more dice, when fewer are worth more."), lambda game, move: len(_held(move))),
    Kind("symbols-too-few", msg("Rolling dice that are worth keeping."), lambda game, move: -len(_held(move))),
]
