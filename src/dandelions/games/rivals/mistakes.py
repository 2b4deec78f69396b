"""The kinds of mistake in rivals."""

from ...core.coach import Kind
from ...language import msg
from .reach import rays, reach_of
from .rules import Rivals, after_move, scores


def _is_on_own_seed(rivals: Rivals, move: str) -> bool:
    return scores(after_move(rivals, move)) == scores(rivals)


def _rival_squares(rivals: Rivals, move: str) -> int:
    return scores(after_move(rivals, move))[not rivals.mover]


def _rival_reach(rivals: Rivals, move: str) -> int:
    return len(reach_of(after_move(rivals, move), int(not rivals.mover)))


KINDS: list[Kind[Rivals]] = [
    Kind("rivals-own-seed", msg("Planting on a seed of your own colour."), _is_on_own_seed),
    Kind("rivals-no-take", msg("Missing a chance to take your rival's seed."), _rival_squares),
    Kind(
        "rivals-no-room",
        msg("Planting where your seeds have less room."),
        lambda rivals, move: -sum(map(len, rays(rivals, move))),
    ),
    Kind("rivals-no-block", msg("Missing a chance to get in the way of your rival's seeds."), _rival_reach),
]
