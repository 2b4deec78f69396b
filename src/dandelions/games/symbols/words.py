"""Symbols, in sentences."""

from collections import Counter

from ...core.events import ROLL, is_roll
from ...core.options import Options
from ...core.sentences import highest_total
from ...core.showing import Names
from ...core.text import counted, listed
from . import rules
from .rules import DICE, KEEP, POINTS, SCORE, Symbols

NOTATION = "keep= with the dice to keep (keep=DDH, keep=none), or score= with one of D, H, S and M (score=H)"
SYMBOL_NAMES = {"D": "dandelion", "H": "heart", "S": "sun", "M": "moon cloud"}


def dice_in_words(dice: str) -> str:
    """`2 hearts and 1 sun`."""
    return listed(counted(count, SYMBOL_NAMES[symbol]) for symbol, count in Counter(dice).items())


def roles(game: Symbols) -> list[str]:
    return [f"Player {seat + 1}" for seat in range(game.players)]


def stage(game: Symbols) -> str:
    return f"Round {game.round} of {game.rounds}"


def prompt(game: Symbols) -> str:
    if game.rolls_left:
        return f"Keep some dice and roll the rest ({counted(game.rolls_left, 'roll')} left), or score one symbol."
    return "No rolls are left. Score one symbol."


def why_not(game: Symbols, move: str) -> str:
    if not game.rolls_left:
        return f"no rolls are left this turn; play {listed((SCORE + symbol for symbol in POINTS), 'or')}"
    if rules.kept(move) == game.hand:
        return f"keeping all {DICE} dice is not a move; score a symbol instead"
    return f"the dice show {game.hand}; keep up to {DICE - 1} of those, or none"


def narrate(game: Symbols, event: str, names: Names) -> str:
    name = names[game.mover]
    if is_roll(event):
        return f"{name} rolled {dice_in_words(event.removeprefix(ROLL))}."
    if event.startswith(KEEP):
        return f"{name} kept {dice_in_words(rules.kept(event))}."
    symbol = event.removeprefix(SCORE)
    shown = counted(game.hand.count(symbol), SYMBOL_NAMES[symbol])
    return f"{name} scored {shown} for {counted(rules.points(game.hand, symbol), 'point')}."


def verdict(game: Symbols, names: Names) -> str:
    return highest_total(game.totals, names)


def rulebook(options: Options) -> dict[str, str]:
    worth = listed(f"a {SYMBOL_NAMES[symbol]} {points}" for symbol, points in POINTS.items())
    return {
        "The aim": f"Everybody takes one turn in each round. After {counted(int(options['rounds']), 'round')} the "
        "highest total wins, and a tie is a shared win.",
        "Roll": f"Roll all five dice. The sides of each show {dice_in_words(str(options['faces']))}.",
        "Keep": "Up to twice, keep the dice you like and roll the others again. A die that you kept the first "
        "time may be rolled the second time.",
        "Score": f"Choose one symbol, and earn its points for each die that shows it: {worth}. The other dice "
        "earn nothing. So with three hearts and two moon clouds, take the moon clouds: 8 points beat 6.",
    }
