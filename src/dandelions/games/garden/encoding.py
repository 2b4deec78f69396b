"""Garden's observation and actions for reinforcement learning.

Trained agents depend on this layout, which `docs/library.md` documents. `engine/kernels/batch.py` writes the same
layout from a packed board.
"""

from ...core.encoding import leads, one_hot, seats_from
from ...core.options import Options
from . import rules
from .rules import DICE, FACES, TRACKS, UNROLLED, WAYS, Garden
from .scoring import WORTH


def actions(options: Options) -> list[str]:
    return [die + way for die in FACES for way in ("", *WAYS)]


def shape(options: Options) -> tuple[int, ...]:
    return (len(observe(rules.start(options), 0)),)


def observe(garden: Garden, seat: int) -> list[float]:
    numbers = one_hot(seat, garden.players)
    for player in seats_from(seat, garden.players):
        numbers += [garden.hands[player].count(face) / DICE for face in FACES + UNROLLED]
        numbers += [card[player].count(face) / DICE for card in garden.planted for face in FACES]
        numbers += one_hot(garden.tokens[player], len(TRACKS[garden.rules]))
        numbers.append(float(player == garden.mover and any(garden.hands)))
    return numbers


def most_moves(options: Options) -> int:
    return DICE * int(options["players"])


def faces(options: Options) -> str:
    return FACES


def most_dice(options: Options) -> int:
    """The most dice that one game can throw, which happens when a hand is rethrown after every move."""
    return sum(range(DICE + 1)) * int(options["players"])


def margins(garden: Garden) -> list[float]:
    return leads(rules.scores(garden))


def widest_margin(options: Options) -> int:
    """An upper bound on a lead: the score if every die were a six in the richest garden."""
    return DICE * (max(WORTH) + int(max(FACES)))
