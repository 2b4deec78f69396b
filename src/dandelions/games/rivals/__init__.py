"""Rivals: two colours of dandelion, and a wind that nobody controls."""

from typing import TYPE_CHECKING

from ...core.game import Facts, Game, RealRolls
from ...language import Player, Text, msg, msg_in
from ..field.options import RULE_SET, size_option
from ..field.symmetry import standard, turnings
from .rules import LARGEST, Rivals


def _luck_of_the_wind(player: Player, amount: Text, is_good: bool) -> Text:
    if is_good:
        return msg(
            "{player} gained {amount} from the wind.",
            you=msg("The wind gave you {amount}."),
            player=player,
            amount=amount,
        )
    return msg(
        "{player} lost {amount} to the wind.", you=msg("The wind cost you {amount}."), player=player, amount=amount
    )


GAME: Game[Rivals] = Game(
    package=__name__,
    name="rivals",
    label=msg_in("game", "Rivals"),
    variant_of="meadow",
    summary=msg("Two colours share one meadow, and nobody controls the wind. Cover more squares than your rival."),
    credit=msg("A variation that Ben Orlin passes on from his play-testers. Its details are our own."),
    options=(RULE_SET, size_option(8, 6, LARGEST)),
    turnings=turnings,
    canonical=lambda rivals: standard(rivals, rivals.owners)[0],
    facts=lambda options: Facts(pace=1_600_000 // int(options["size"]) ** 2),
    luck=_luck_of_the_wind,
    real_rolls=RealRolls(msg("Enter the real wind myself"), lambda player: msg("Which way did the wind blow?")),
)

if TYPE_CHECKING:  # These assignments make mypy check each module against its protocol.
    from . import coach, drawing, encoding, engine, rules, scene, sheets, words

    GAME.rules, GAME.words, GAME.drawing, GAME.scene = rules, words, drawing, scene
    GAME.encoding, GAME.engine, GAME.coach, GAME.sheets = encoding, engine, coach, sheets
