"""The observation and actions for reinforcement learning, in games where one move plants and another blows.

Trained agents depend on this layout, which `docs/library.md` documents. Meadow's `engine/kernels/batch.py` writes the
same layout from bitboards.
"""

from ...core.options import Options
from .geometry import EMPTY, FLOWER, SEED, WINDS, Field, square_names

_GROWTHS = (FLOWER, SEED, EMPTY)


def actions(options: Options) -> tuple[str, ...]:
    return (*square_names(int(options["size"])), *WINDS)


def shape(options: Options) -> tuple[int, ...]:
    size = int(options["size"])
    return len(_GROWTHS) + len(WINDS) + 2, size, size


def planes(meadow: Field, is_gust_due: bool, is_wind_watching: bool) -> list[float]:
    numbers = [1.0 if growth == kind else 0.0 for kind in _GROWTHS for growth in meadow.squares]
    for fact in (*(wind in meadow.winds for wind in WINDS), is_gust_due, is_wind_watching):
        numbers += [float(fact)] * len(meadow.squares)
    return numbers


def faces(options: Options) -> str:
    return ""


def most_dice(options: Options) -> int:
    return 0
