"""Meadow, for the browser. `static/scene.js` describes each field."""

from ...core.showing import Json
from .rules import WINDS, Meadow, flights, square_names


def view(meadow: Meadow) -> Json:
    return {"size": meadow.size, "squares": meadow.squares, "winds": list(meadow.winds)}


def effect(meadow: Meadow, move: str) -> Json:
    if move not in WINDS:
        return {}
    names = square_names(meadow.size)
    return {
        "flights": [
            {
                "flower": names[flight.flower],
                "seeded": [names[square] for square in flight.seeded],
                "blocker": None if flight.blocker is None else names[flight.blocker],
            }
            for flight in flights(meadow, move)
        ]
    }
