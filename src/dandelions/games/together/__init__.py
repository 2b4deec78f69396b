"""Together: the flowers and the wind on one side."""

from typing import TYPE_CHECKING

from ...core.game import PLAYERS, BestKnown, Facts, Game
from ...core.options import Between, Options
from ...language import msg, msg_in, plural
from ..field.options import RULE_SET, size_option
from ..field.symmetry import standard, turnings
from ..field.words import squares_left_empty
from .best_games import BEST_GAMES
from .rules import LARGEST, SMALLEST, Together, is_full
from .words import COVERED


def _facts(options: Options) -> Facts:
    size = int(options["size"])
    best = BEST_GAMES[str(options["rules"]), size]
    larger = {**options, "size": size + 1} if size < LARGEST else None
    units = (COVERED,) * int(options[PLAYERS])
    return Facts(units=units, pace=3_000_000, best_known=BestKnown(best.covered, best.is_proved, larger))


GAME: Game[Together] = Game(
    package=__name__,
    name="together",
    label=msg_in("game", "Together"),
    summary=msg("Plant and blow as one team, and try to cover ever larger meadows."),
    credit=msg("Ben Orlin's co-operative meadow, from Math Games with Bad Drawings."),
    variant_of="meadow",
    options=(
        RULE_SET,
        size_option(6, SMALLEST, LARGEST),
        Between(
            PLAYERS,
            msg("With two, one plants and the other blows. One player does both."),
            2,
            1,
            2,
            label=msg("Players"),
            phrase=lambda players: plural("{count} player", "{count} players", int(players)),
        ),
    ),
    turnings=turnings,
    canonical=lambda meadow: standard(meadow)[0],
    facts=_facts,
    is_cooperative=True,
    is_settled=is_full,
    objectives={"empty": squares_left_empty(lambda forecast: () if forecast[0] else tuple(range(len(forecast))))},
)

if TYPE_CHECKING:  # These assignments make mypy check each module against its protocol.
    from . import coach, drawing, encoding, engine, rules, scene, sheets, words

    GAME.rules, GAME.words, GAME.drawing, GAME.scene = rules, words, drawing, scene
    GAME.encoding, GAME.engine, GAME.coach, GAME.sheets = encoding, engine, coach, sheets
