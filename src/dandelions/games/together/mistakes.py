"""The kinds of mistake in together."""

from ...core.coach import Kind
from ...language import msg
from ..field.geometry import WINDS, seeded_by
from .rules import Together, after_move


def _seeded(meadow: Together, move: str) -> int:
    return len(seeded_by(meadow, move)) if move in WINDS else 0


def _is_on_a_seed(meadow: Together, move: str) -> bool:
    return move not in WINDS and after_move(meadow, move).empty == meadow.empty


def _left_unreached(meadow: Together, move: str) -> int:
    after = after_move(meadow, move)
    return 0 if move in WINDS else after.empty - len(set().union(*(seeded_by(after, wind) for wind in after.winds)))


KINDS: list[Kind[Together]] = [
    Kind("together-on-a-seed", msg("Planting on a square that already has a seed."), _is_on_a_seed),
    Kind("together-unreached", msg("Leaving squares that no flower reaches."), _left_unreached),
    Kind("together-few-seeds", msg("Missing a gust that seeds more squares."), lambda *made: -_seeded(*made)),
    Kind("together-many-seeds", msg("Seeding more squares now, but covering fewer in the end."), _seeded),
]
