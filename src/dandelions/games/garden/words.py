"""Garden, in sentences."""

from ...core.events import ROLL, is_roll
from ...core.options import Options
from ...core.rules import Throw
from ...core.sentences import highest_total
from ...core.showing import Names
from ...core.text import counted, listed
from . import rules
from .rules import DICE, Garden
from .scoring import WORTH

NOTATION = "a die such as 4, or 4cw or 4ccw when it gusts clockwise or counter-clockwise"
COLOURS = ("Yellow", "Orange", "Green")
WAY_NAMES = {"cw": "clockwise", "ccw": "counter-clockwise"}


def dice_of(seat: int, count: int) -> str:
    """`2 yellow dice`."""
    colour = COLOURS[seat].lower()
    return counted(count, f"{colour} die", f"{colour} dice")


def roles(garden: Garden) -> tuple[str, ...]:
    return COLOURS[: garden.players]


def stage(garden: Garden) -> str:
    return f"Turn {rules.turn(garden)} of {DICE}"


def prompt(garden: Garden) -> str:
    return "Pick a die. Your token hops that far, and the die is planted where it stops."


def why_not(garden: Garden, move: str) -> str:
    die, hand = move[0], garden.hands[garden.mover]
    if die not in hand:
        return f"there is no {die} among the unused dice; play {listed(dict.fromkeys(hand), 'or')}"
    worth = WORTH[rules.trip(garden, die).garden]
    if move == die:
        return f"that {die} gusts dice out of garden {worth}; say which way, with {die}cw or {die}ccw"
    return f"that {die} finds nothing to gust in garden {worth}; play a plain {die}"


def narrate(garden: Garden, event: str, names: Names) -> str:
    if is_roll(event):
        throw = rules.pending(garden)
        assert isinstance(throw, Throw)
        return f"{names[throw.seat]} rolled {' '.join(event.removeprefix(ROLL))}."
    die, way = event[0], event[1:]
    trip = rules.trip(garden, die)
    deeds = [f"floated past {counted(len(trip.stops) - 1, 'token')}"] if len(trip.stops) > 1 else []
    deeds.append(f"planted a {die} in garden {WORTH[trip.garden]}")
    if way:
        blown = [dice_of(seat, count) for seat, count in enumerate(trip.gusted) if count]
        deeds.append(f"gusted {listed(blown)} to garden {WORTH[rules.neighbour(trip.garden, way)]}")
    puff = " A puff!" if trip.rerolls and garden.rules == "roaming" else ""
    return f"{names[garden.mover]} {listed(deeds)}.{puff}"


def verdict(garden: Garden, names: Names) -> str:
    return highest_total(rules.scores(garden), names)


def rulebook(options: Options) -> dict[str, str]:
    move, reroll, tie = {
        "homing": (
            "Each garden has one space. Put your token back on the start, pick one of your dice, and hop that "
            "many spaces clockwise. If another token rests there, float on by the same number until you find "
            "a free space. The start is always free.",
            "After every turn, roll all your unused dice again.",
            "they share the points equally",
        ),
        "roaming": (
            "The track has fifteen spaces, and the richer a garden is, the fewer it has. Tokens begin on the "
            "first spaces, in seat order. Pick one of your dice and hop that many spaces clockwise from where "
            "you stand. If another token is there, float on by the same number until you find a free space.",
            "If your token stops on the start, that is a puff: roll all your unused dice again. Otherwise they "
            "stay as they are.",
            "each of them scores the points in full",
        ),
    }[str(options["rules"])]
    return {
        "The aim": "Five gardens worth 1, 2, 3, 5 and 8 lie in a ring. Everybody rolls eleven dice, and plants "
        "one on each turn. The highest total wins, and a tie is a shared win.",
        "Hop": move,
        "Plant": "Put the die in the garden where your token stopped.",
        "Gust": "If your rivals have dice of the same number in that garden, you must blow them all into one "
        "of the two gardens next door. You choose which. Your own dice stay, and blown dice set off nothing more.",
        "Roll again": reroll,
        "Score": "When all dice are planted, score each garden twice. Sprouts: each of your dice there earns the "
        "garden's value. Seeds: whoever has the most dice there also earns the pips on their own dice. Among "
        f"players with equally many, the fewest pips take the seeds, and if that is level too, {tie}.",
    }
