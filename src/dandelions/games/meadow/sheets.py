"""Meadow on paper."""

from ...core.options import Options
from ...core.sheets import Page
from ...language import Text, Viewer, msg, msg_in
from ..field import words
from ..field.paper import BOARD, blank_meadows, diagram, second_turn
from . import rules
from .rules import Meadow
from .words import ROLES

__all__ = ["BOARD", "LEGEND", "board", "diagram", "example", "written"]

LEGEND = msg("A star is a flower, a dot is a seed, and a crossed-out wind is used up. Ring your first move.")


def board(options: Options, viewer: Viewer) -> list[Page]:
    note = msg("Draw a star for each flower and a dot for each seed. Cross out each wind as it blows.")
    return blank_meadows(rules.start(options), (*ROLES, msg_in("score", "Empty")), note, viewer)


def example(options: Options, viewer: Viewer) -> list[tuple[str, Text]]:
    return second_turn(rules.start({**options, "planting": "single"}), rules.after_move, viewer)


def written(meadow: Meadow, move: str) -> Text:
    return words.written(move)
