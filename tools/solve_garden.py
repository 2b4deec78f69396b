"""Solve the endgames on which garden's estimates are tested: `python -m tools.solve_garden`.

The positions come from seeded games between `strong` players. They have the fewest moves left at which a review
estimates instead of solving. Roaming also has positions with 10 moves left, where the levels below `master` still ask
the network. The results go to `tests/data/garden-endgames.jsonl`, and take a few minutes of one core.
"""

import json
from pathlib import Path

import dandelions
from dandelions.core.engine import Limits
from dandelions.games.garden import engine
from dandelions.games.garden.engine.layout import SETUPS
from dandelions.games.garden.engine.turns import moves_left

FILE = Path(__file__).parents[1] / "tests" / "data" / "garden-endgames.jsonl"
MOVES_LEFT = {"homing": (8,), "roaming": (10, 12), "simple": (8,)}
GAMES = {"homing": 30, "roaming": 60, "simple": 30}


def solved(rules: str, players: int, left: int, seed: int) -> dict[str, object]:
    """A game's events until `left` moves are left, and then each move's exact share of the win for the mover."""
    match = dandelions.new("garden", rules=rules, players=players, seed=seed)
    while moves_left(match.state) > left:
        match.play(dandelions.choose(match, "strong", seed))
    values = {move: round(value, 4) for move, value in engine.analyse(match.state, Limits()).values.items()}
    return {"rules": rules, "players": players, "left": left, "events": " ".join(match.history), "values": values}


if __name__ == "__main__":
    endgames = [
        solved(rules, players, left, seed)
        for rules, players in SETUPS
        for left in MOVES_LEFT[rules]
        for seed in range(GAMES[rules])
    ]
    FILE.write_text("".join(json.dumps(endgame) + "\n" for endgame in endgames), encoding="utf-8")
