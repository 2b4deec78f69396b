"""Garden: planting dice on a ring of five cards."""

from typing import TYPE_CHECKING

from ...core.game import Game
from ...core.options import Between, OneOf
from .rules import Garden

GAME: Game[Garden] = Game(
    package=__name__,
    name="garden",
    summary="Hop round five gardens planting your dice, and gust your rivals' dice out of the best ones.",
    credit="A dice game by Takashi Sakaue, published by Allplay.",
    options=(
        OneOf(
            "rules",
            "How tokens travel.",
            "homing",
            {
                "homing": "Five spaces. Every turn sets out from the start, with freshly rolled dice.",
                "roaming": "Fifteen spaces. Tokens travel on, and dice are rarely rolled again. After the boxed game.",
            },
        ),
        Between("players", "How many play.", 2, 2, 3),
    ),
    has_overlay=True,
    pace=450_000,
)

if TYPE_CHECKING:  # Has mypy hold each module to its protocol.
    from . import coach, drawing, encoding, engine, rules, scene, sheets, words

    GAME.rules, GAME.words, GAME.drawing, GAME.scene = rules, words, drawing, scene
    GAME.encoding, GAME.engine, GAME.coach = encoding, engine, coach
    GAME.sheets = sheets
