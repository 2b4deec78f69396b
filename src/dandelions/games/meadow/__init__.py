"""Meadow: flowers against the wind."""

from typing import TYPE_CHECKING

from ...core.game import Facts, Game, Pairing, ParGoal
from ...core.options import OneOf
from ...language import msg, msg_in
from ..field.options import RULE_SET, size_option
from ..field.symmetry import standard, turnings
from ..field.words import empty_squares, squares_left_empty
from .par import par
from .rules import DANDELIONS, LARGEST, WIND, Meadow, is_full
from .words import UNITS

_PAIRING = Pairing(
    seat=WIND,
    unit="empty square",
    par=par,
    amount=empty_squares,
    rule=msg("Take turns as the Wind. Most empty squares wins."),
    par_sentence=lambda par: msg(
        "Par is {par}: the Wind's score when both sides play perfectly.", par=empty_squares(par)
    ),
    goal=msg_in("score", "to cover"),
)

GAME: Game[Meadow] = Game(
    package=__name__,
    name="meadow",
    label=msg_in("game", "Meadow"),
    summary=msg("Plant seven flowers and let the wind spread their seeds, or be the wind and keep one square empty."),
    credit=msg("A pencil game by Ben Orlin, from Math Games with Bad Drawings."),
    options=(
        RULE_SET,
        size_option(5, 4, LARGEST),
        OneOf(
            "planting",
            msg("The order of flowers and gusts."),
            "single",
            {
                "single": msg("One flower, then one gust, seven times."),
                "double": msg("Two flowers to open and two gusts to close, which helps the Dandelions."),
            },
            {"single": msg_in("planting", "Single"), "double": msg_in("planting", "Double")},
            label=msg("Planting"),
            phrase=lambda planting: msg("single planting") if planting == "single" else msg("double planting"),
        ),
    ),
    turnings=turnings,
    canonical=lambda meadow: standard(meadow)[0],
    facts=lambda options: Facts(_PAIRING, UNITS, has_outlook=True, pace=6_000_000),
    is_settled=is_full,
    par_goal=ParGoal(
        from_level=6,
        words=lambda par: msg("At this level, your goal is par: leave no more than {par}.", par=empty_squares(par)),
        label=lambda par: msg_in("score", "left, goal {par}", par=par),
    ),
    objectives={"empty": squares_left_empty(lambda forecast: (WIND if round(forecast[0]) else DANDELIONS,))},
)

if TYPE_CHECKING:  # These assignments make mypy check each module against its protocol.
    from . import batching, coach, diagrams, drawing, encoding, engine, puzzles, rules, scene, sheets, words

    GAME.rules, GAME.words, GAME.drawing, GAME.scene = rules, words, drawing, scene
    GAME.encoding, GAME.batching, GAME.engine, GAME.coach = encoding, batching, engine, coach
    GAME.sheets, GAME.diagrams, GAME.puzzles = sheets, diagrams, puzzles
