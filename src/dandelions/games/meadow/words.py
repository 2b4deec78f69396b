"""Meadow, in sentences."""

from ...core.options import Options
from ...core.showing import Names
from ...core.text import counted, listed
from . import rules
from .rules import DANDELIONS, TURNS, WIND, WIND_NAMES, WINDS, Meadow, square_names

NOTATION = "a square such as c3, or a wind such as NE"


def roles(meadow: Meadow) -> tuple[str, str]:
    return "Dandelions", "Wind"


def stage(meadow: Meadow) -> str:
    return f"Turn {rules.turn(meadow)} of {TURNS}"


def prompt(meadow: Meadow) -> str:
    if meadow.mover == DANDELIONS:
        return "Plant a flower on an empty square or on a seed."
    return "Choose a direction to blow. Each can be used only once."


def why_not(meadow: Meadow, move: str) -> str:
    squares = square_names(meadow.size)
    if meadow.mover == WIND:
        reason = f"the Wind has already blown {move}" if move in WINDS else "it is the Wind's turn"
        return f"{reason}; blow {listed(meadow.winds, 'or')}"
    if move in WINDS:
        return f"it is the Dandelions' turn; plant on a square from a1 to {squares[-1]}"
    if move in squares:
        return f"{move} already holds a flower; plant on an empty square or on a seed"
    return f"{move} is off the meadow, which runs from a1 to {squares[-1]}"


def narrate(meadow: Meadow, event: str, names: Names) -> str:
    if event not in WINDS:
        return f"{names[DANDELIONS]} planted {event}."
    seeded = listed(square_names(meadow.size)[square] for square in sorted(rules.seeded_by(meadow, event)))
    return f"{names[WIND]} blew {WIND_NAMES[event]} and seeded {seeded}."


def verdict(meadow: Meadow, names: Names) -> str:
    if rules.is_full(meadow):
        return f"{names[DANDELIONS]} won: every square is covered."
    return f"{names[WIND]} won: {counted(meadow.empty, 'square')} stayed empty."


def rulebook(options: Options) -> dict[str, str]:
    size = options["size"]
    flight = {
        "blocking": "They fill the empty squares in a straight line, and stop at the first flower or seed in the way.",
        "flyover": "They fill every empty square in a straight line, flying over flowers and seeds, out to the edge.",
    }[str(options["rules"])]
    order = {
        "single": "A game lasts seven turns, each a planting and then a gust.",
        "double": "The Dandelions open with two flowers. Then the sides alternate until the Wind closes with "
        "two gusts, which makes seven of each.",
    }[str(options["planting"])]
    return {
        "The aim": f"The Dandelions want to cover all of a {size} by {size} meadow with flowers and seeds. "
        f"The Wind wants to keep at least one square empty. {order}",
        "Plant": "The Dandelions put a flower on any square that has no flower yet. A square with a seed will do.",
        "Gust": "The Wind blows towards one of the eight points of the compass, and may use each only once. "
        f"Every flower sends seeds that way. {flight} Seeds never send seeds of their own.",
        "The end": "After seven gusts, one direction is left unused. If no square is empty, the Dandelions win. "
        "Otherwise the Wind wins.",
        "A fair match": "Play a pair: two games, with the roles swapped. Whoever keeps more squares empty as "
        "the Wind wins the pair.",
    }
