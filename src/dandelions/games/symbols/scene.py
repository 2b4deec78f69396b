"""Symbols, for the browser. `static/scene.js` describes each field."""

from ...core.showing import Json
from .rules import KEEP, POINTS, SCORE, Symbols, kept, points


def view(game: Symbols) -> Json:
    return {
        "hand": game.hand,
        "mover": game.mover,
        "rolls_left": game.rolls_left,
        "symbols": [
            {"letter": symbol, "worth": worth, "points": points(game.hand, symbol)} for symbol, worth in POINTS.items()
        ],
    }


def effect(game: Symbols, move: str) -> Json:
    if move.startswith(KEEP):
        return {"kept": kept(move)}
    symbol = move.removeprefix(SCORE)
    return {"scored": symbol, "points": points(game.hand, symbol), "hand": game.hand}
