"""Garden: planting dice on a ring of five cards."""

from typing import TYPE_CHECKING

from ...core.game import Facts, Game
from ...core.options import Between, OneOf
from ...language import msg, msg_in, plural
from .rules import Garden

GAME: Game[Garden] = Game(
    package=__name__,
    name="garden",
    label=msg_in("game", "Garden"),
    summary=msg("Hop round five gardens planting your dice, and gust your rivals' dice out of the best ones."),
    credit=msg("A dice game by Takashi Sakaue, published by Allplay."),
    options=(
        OneOf(
            "rules",
            msg("How tokens travel."),
            "homing",
            {
                "homing": msg("Five spaces. Every turn sets out from the start, with freshly rolled dice."),
                "roaming": msg(
                    "Fifteen spaces. Tokens travel on, and dice are rarely rolled again. After the boxed game."
                ),
                "simple": msg("Like homing, but tokens go straight home, so nobody floats. Good for young players."),
            },
            {"homing": msg("Homing"), "roaming": msg("Roaming"), "simple": msg("Simple")},
            label=msg("Rules"),
            phrase=lambda rules: {"homing": msg("homing"), "roaming": msg("roaming"), "simple": msg("simple")}[rules],
        ),
        Between(
            "players",
            msg("How many play."),
            2,
            2,
            3,
            label=msg("Players"),
            phrase=lambda count: plural("{count} player", "{count} players", count),
        ),
    ),
    facts=lambda options: Facts(has_outlook=True, pace=600_000),
)

if TYPE_CHECKING:  # These assignments make mypy check each module against its protocol.
    from . import batching, coach, drawing, encoding, engine, puzzles, rules, scene, sheets, words

    GAME.rules, GAME.words, GAME.drawing, GAME.scene = rules, words, drawing, scene
    GAME.encoding, GAME.batching, GAME.engine, GAME.coach = encoding, batching, engine, coach
    GAME.puzzles, GAME.sheets = puzzles, sheets
