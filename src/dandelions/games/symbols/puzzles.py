"""Questions about the best keep, and their exact odds."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random

from ...core import sentences
from ...core.dice import in_order
from ...core.engine import Analysis
from ...core.events import ROLL
from ...core.odds import percent
from ...core.options import Options
from ...core.puzzles import Difficulty, Figures, Measures, Question
from ...core.rules import Throw
from ...language import Text, decimal, msg, msg_in, paragraph, plural
from . import rules
from .engine.distribution import exactly
from .engine.levels import greedy, master
from .engine.values import lead
from .rules import DICE, KEEP, ROLLS, SCORE, SYMBOLS, Symbols, keeping, kept, points
from .words import WORTHS, dice_in_words, showing

TITLE = msg("Best keep?")
VARIETIES: Mapping[str, Options] = {"Most points": {"players": 1, "rounds": 1}, "To win": {"players": 2, "rounds": 1}}
SIDES = ("roller",)
LABELS = {"Most points": msg("Most points"), "To win": msg("To win"), "roller": msg("Roller")}
IS_PLAYED_OUT = False

# A question is fair only if the second best answer is at least this much worse.
_LEAST_GAPS = {"points": 0.05, "win": 0.005}
# A position whose best value is below this is nearly lost, and makes a poor question.
_LEAST_VALUE = 0.1
_MOST_ROWS = 4
_LARGEST_DENOMINATOR = 6**DICE
"""An answer's sentence leaves out a fraction finer than one throw of all the dice. Its tables still give it."""
# A common denominator for every chance within one turn, even with a tie counted as half a win.
_PARTS = 2 * 6 ** (DICE * (ROLLS - 1))


def question(game: Symbols, analysis: Analysis) -> Question:
    rolls = plural("You have {count} roll left.", "You have {count} rolls left.", game.rolls_left)
    rolls = rolls if game.rolls_left else msg("No rolls are left.")
    faces = dice_in_words(game.faces)
    reminder = msg("Each die has {faces}. Only one symbol scores: {worths} points a die.", faces=faces, worths=WORTHS)
    if analysis.objective == "points":
        return Question(msg("Play for the most points, on average."), rolls, reminder)
    gap = sentences.points(abs(lead(game)))
    standing = msg("You are {gap} ahead.", gap=gap) if lead(game) > 0 else msg("You are {gap} behind.", gap=gap)
    stage = msg("It is round {round} of {rounds}.", round=game.round, rounds=game.rounds)
    situation = paragraph(
        msg("It is the last turn of the game.") if _is_last_turn(game) else stage,
        standing if lead(game) else msg("The scores are level."),
        rolls,
    )
    return Question(
        msg("Play for the best chance to win."), situation, paragraph(reminder, msg("A tie counts as half a win."))
    )


def outcome(game: Symbols, move: str, analysis: Analysis) -> Text:
    (value, exactly), dice = _figures(game, move, analysis), _dice(game, move)
    is_readable = exactly and 1 < _exact(analysis.values[move]).denominator <= _LARGEST_DENOMINATOR
    if analysis.objective == "points" and move.startswith(SCORE):
        told = msg("Score {dice}, and you make {points}.", dice=dice, points=sentences.points(analysis.values[move]))
    elif analysis.objective == "points":
        told = msg("Keep {dice}, and you average {value} points.", dice=dice, value=value)
    elif move.startswith(SCORE):
        told = msg("Score {dice}, and you win {value} of the time.", dice=dice, value=value)
    else:
        told = msg("Keep {dice}, and you win {value} of the time.", dice=dice, value=value)
    return paragraph(told, msg("That is exactly {fraction}.", fraction=exactly) if is_readable else None)


def odds(game: Symbols, move: str, analysis: Analysis) -> list[Figures]:
    """Tables for a puzzle's answer: the values of the leading moves and of `move`, and the scores after a best keep."""
    natural = [keeping(symbol * game.hand.count(symbol)) for symbol in SYMBOLS] + [_best_score(game)]
    ranked = sorted(analysis.values, key=analysis.losses.__getitem__)
    leading = [other for other in ranked if other in natural or other == ranked[0]][:_MOST_ROWS]
    rows = [
        [_named(game, other, other == move), *_figures(game, other, analysis)]
        for other in ranked
        if other in leading or other == move
    ]
    headings = [
        msg_in("heading", "Move"),
        msg("Average") if analysis.objective == "points" else msg_in("heading", "Wins"),
        msg("Exactly"),
    ]
    width = len(headings) if rows[0][-1] else len(headings) - 1
    tables = [Figures(msg("The choices, best first"), headings[:width], [row[:width] for row in rows])]
    best = move if move in analysis.best else ranked[0]
    if best.startswith(KEEP):
        ends = sorted(spread(game, best).items(), reverse=True)
        endings = [[str(score), percent(float(chance), 1), _written(chance)] for score, chance in ends]
        caption = msg("If you keep {dice}", dice=_dice(game, best))
        tables.append(Figures(caption, [msg("Final points"), msg("Chance"), msg("Exactly")], endings))
    return tables


def spread(game: Symbols, move: str) -> dict[int, Fraction]:
    """The chance of each score for this turn, after a move and best play from then on."""
    chances = exactly(game, move, lambda hand: master(hand) if hand.rolls_left else [_best_score(hand)])
    return {score: _exact(chance) for score, chance in enumerate(chances) if chance}


def tempting(game: Symbols) -> set[str]:
    """The moves that look natural: collecting the symbol that scores most now, or the one that most dice show."""
    most = max(map(game.hand.count, game.hand))
    if not game.rolls_left or most == DICE:
        return {_best_score(game)}
    richest = greedy(game, 0).appeal
    commonest = {keeping(symbol * most) for symbol in game.hand if game.hand.count(symbol) == most}
    return commonest | {move for move, worth in richest.items() if worth == max(richest.values())}


def temptation(game: Symbols, move: str) -> Text:
    if move.startswith(SCORE):
        return msg("It is tempting to take the points that are certain.")
    if kept(move) and len(kept(move)) == max(map(game.hand.count, game.hand)):
        return msg("It is tempting to collect the symbol that most dice show.")
    return msg("It is tempting to collect the symbol that scores most now.")


def evidence(game: Symbols, move: str, end: Symbols) -> Text:
    """A sentence on a keep: the chance of scoring enough to win, or else the turn's likeliest score."""
    if move.startswith(SCORE):
        return ""
    chances = spread(game, move)
    if game.players == 2 and _is_last_turn(game):
        needed = 1 - lead(game)
        enough = sum(chance for score, chance in chances.items() if score >= needed)
        return msg(
            "Winning outright takes {points}, and the chance of that is {chance}.",
            points=sentences.points(needed),
            chance=percent(float(enough), 1),
        )
    likeliest = max(chances, key=chances.__getitem__)
    return msg(
        "The likeliest score is {score}, with a chance of {chance}, and the highest is {highest}.",
        score=likeliest,
        chance=percent(float(chances[likeliest]), 1),
        highest=max(chances),
    )


def difficulty(game: Symbols, analysis: Analysis, measures: Measures) -> Difficulty | None:
    gap = min(loss for loss in analysis.losses.values() if loss)
    if gap < _LEAST_GAPS[analysis.objective] or max(analysis.values.values()) < _LEAST_VALUE:
        return None
    return "hard" if measures.failing == measures.tempting else "medium" if measures.failing else "easy"


def likeness(game: Symbols) -> tuple[str, int, int]:
    return game.hand, game.rolls_left, lead(game) if game.players == 2 else 0


def lead_up(options: Options, difficulty: Difficulty, side: str, chance: Random) -> list[str]:
    """Play greedily up to the game's last turn, stopping with one or two rolls left, and return the events."""
    game, rolls_left = rules.start(options), chance.randint(1, ROLLS - 1)
    events = []
    while True:
        pending = rules.pending(game)
        if isinstance(pending, Throw):
            dice = in_order(chance.choices(pending.faces, k=pending.count), SYMBOLS)
            events.append(ROLL + dice)
            game = rules.after_roll(game, dice)
        elif _is_last_turn(game) and (game.rolls_left == rolls_left or len(set(game.hand)) == 1):
            return events
        else:
            events.append(chance.choice(sorted(tempting(game))))
            game = rules.after_move(game, events[-1])


def _figures(game: Symbols, move: str, analysis: Analysis) -> tuple[Text, Text]:
    """A move's value as a rounded number and as an exact fraction.

    The fraction is empty for a share of the win that depends on later turns, since it would be too long to print.
    """
    value = analysis.values[move]
    if analysis.objective == "points":
        return decimal(value, 2), _written(_exact(value))
    return (percent(value, 1), _written(_exact(value))) if _is_last_turn(game) else (percent(value, 3), "")


def _dice(game: Symbols, move: str) -> Text:
    """The dice that the move scores or keeps, in words."""
    return showing(game.hand, move.removeprefix(SCORE)) if move.startswith(SCORE) else dice_in_words(kept(move))


def _named(game: Symbols, move: str, is_yours: bool) -> Text:
    dice = _dice(game, move)
    name = msg("Score {dice}", dice=dice) if move.startswith(SCORE) else msg("Keep {dice}", dice=dice)
    return msg("{move} (yours)", move=name) if is_yours else name


def _best_score(game: Symbols) -> str:
    return SCORE + max(SYMBOLS, key=lambda symbol: points(game.hand, symbol))


def _is_last_turn(game: Symbols) -> bool:
    return game.turns_taken == game.rounds * game.players - 1


def _exact(value: float) -> Fraction:
    return Fraction(round(value * _PARTS), _PARTS)


def _written(fraction: Fraction) -> Text:
    top, bottom = fraction.as_integer_ratio()
    return msg("{top}/{bottom}", top=top, bottom=bottom) if bottom > 1 else decimal(top)
