"""The games' lessons, as data."""

import json

from dandelions import catalog

TAUGHT = [name for name, game in catalog.GAMES.items() if (game.static / "lesson.json").exists()]


def steps_of(game):
    return json.loads((catalog.GAMES[game].static / "lesson.json").read_text())["steps"]


def passing_move(step):
    """None, for a step that is only read."""
    return next(iter(step.get("answers") or step.get("offer") or []), None)
