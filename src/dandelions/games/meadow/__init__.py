"""Meadow: flowers against the wind."""

from typing import TYPE_CHECKING

from ...core.game import Game, Pairing
from ...core.options import Between, OneOf
from ...core.units import Unit, count_of
from .par import par
from .rules import DANDELIONS, WIND, Meadow, is_full

GAME: Game[Meadow] = Game(
    package=__name__,
    name="meadow",
    summary="Plant seven flowers and let the wind spread their seeds, or be the wind and keep one square bare.",
    credit="A pencil game by Ben Orlin, from Math Games with Bad Drawings.",
    options=(
        OneOf(
            "rules",
            "How far seeds fly.",
            "blocking",
            {
                "blocking": "Seeds stop at the first flower or seed in their way.",
                "flyover": "Seeds fly over everything, out to the edge. Orlin's own rule.",
            },
        ),
        Between("size", "Squares along each side.", 5, 4, 8),
        OneOf(
            "planting",
            "The order of flowers and gusts.",
            "single",
            {
                "single": "One flower, then one gust, seven times.",
                "double": "Two flowers to open and two gusts to close, which helps the Dandelions.",
            },
        ),
    ),
    pairing=Pairing(seat=WIND, unit="empty square", par=par),
    is_settled=is_full,
    units=("covered", "empty"),
    has_overlay=True,
    objectives={
        "empty": Unit(
            "squares left empty",
            "number of squares that best play leaves empty",
            amount=count_of("square"),
            favoured=lambda outlook: (WIND if round(outlook[0]) else DANDELIONS,),
            is_shared=True,
        )
    },
    pace=6_000_000,
)

if TYPE_CHECKING:  # Has mypy hold each module to its protocol.
    from . import coach, diagrams, drawing, encoding, engine, puzzles, rules, scene, sheets, words

    GAME.rules, GAME.words, GAME.drawing, GAME.scene = rules, words, drawing, scene
    GAME.encoding, GAME.engine, GAME.coach = encoding, engine, coach
    GAME.sheets, GAME.diagrams, GAME.puzzles = sheets, diagrams, puzzles
