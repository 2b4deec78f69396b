"""The kinds of mistake in meadow."""

from ...core.coach import Kind
from ...language import msg
from ..field.geometry import WINDS, seeded_by, square_names
from .coach import facts
from .coach.reach import empty_squares, lines_to
from .coach.safety import is_sure, safe_squares
from .rules import Meadow, after_move


def _rescues_nothing(meadow: Meadow, move: str) -> bool:
    return move not in WINDS and not facts.rescue(meadow, move)


def _is_on_a_sure_square(meadow: Meadow, move: str) -> bool:
    return move not in WINDS and is_sure(meadow, square_names(meadow.size).index(move))


def _left_at_risk(meadow: Meadow, move: str) -> int:
    after = after_move(meadow, move)
    return 0 if move in WINDS else after.empty - len(safe_squares(after))


def _left_unreached(meadow: Meadow, move: str) -> int:
    after = after_move(meadow, move)
    return 0 if move in WINDS else sum(not lines_to(after, square) for square in empty_squares(after))


def _seeded(meadow: Meadow, move: str) -> set[int]:
    return seeded_by(meadow, move) if move in WINDS else set()


def _given_away(meadow: Meadow, move: str) -> int:
    return sum(len(lines_to(meadow, square)) == 1 for square in _seeded(meadow, move))


KINDS: list[Kind[Meadow]] = [
    Kind("meadow-no-rescue", msg("Missing a square that needs a flower of its own."), _rescues_nothing),
    Kind("meadow-sure-square", msg("Planting on a square that is already covered or safe."), _is_on_a_sure_square),
    Kind("meadow-at-risk", msg("Leaving squares at risk that a better flower makes sure of."), _left_at_risk),
    Kind("meadow-unreached", msg("Leaving squares that no flower reaches."), _left_unreached),
    Kind("meadow-given-away", msg("Blowing the only wind that reaches a square."), _given_away),
    Kind(
        "meadow-no-wall",
        msg("Missing a gust whose seeds make a wall."),
        lambda meadow, move: move in WINDS and not facts.cut(meadow, move),
    ),
    Kind(
        "meadow-many-seeds",
        msg("Seeding more squares than you have to."),
        lambda meadow, move: len(_seeded(meadow, move)),
    ),
    Kind(
        "meadow-few-seeds",
        msg("Seeding fewer squares now, but more in the end."),
        lambda meadow, move: -len(_seeded(meadow, move)),
    ),
]
