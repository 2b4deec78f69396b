"""Meadow endgames as puzzles."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from random import Random

from ...core.engine import Analysis
from ...core.errors import DandelionsError
from ...core.options import Options
from ...core.puzzles import Difficulty, Figures, Measures, Question
from ...language import Text, listed, msg, paragraph, plural
from ..field import geometry
from ..field.geometry import EMPTY, FLOWER, seeded_by, square_names
from ..field.symmetry import standard
from ..field.words import empty_squares, flowers, squares, written
from . import rules
from .rules import DANDELIONS, ORDERS, TURNS, WIND, Meadow
from .words import ROLES, THE_DANDELIONS, THE_WIND

TITLE = msg("Meadow puzzles")
VARIETIES: Mapping[str, Options] = {"Blocking": {"rules": "blocking"}, "Flyover": {"rules": "flyover"}}
SIDES = ("dandelions", "wind")
LABELS = {"Blocking": msg("Blocking"), "Flyover": msg("Flyover"), **dict(zip(SIDES, ROLES, strict=True))}
IS_PLAYED_OUT = True

# By difficulty, how many moves the Dandelions and the Wind may have left. More would be too hard to solve on paper.
_MOVES_LEFT = {"easy": ((1, 1, 2), (2,)), "medium": ((2,), (2, 3)), "hard": ((3,), (3, 4))}
# By size, the most empty squares that a puzzle's goal may have. More would imply unbelievably bad earlier play.
_LARGEST_GOALS = {4: 2, 5: 3, 6: 7, 7: 14, 8: 24}
_LEAST_SEEDS = 2
_UNTHREATENED = 16
# By rule set, how many plantings and how many gusts the players in `lead_up` may consider for each move. The side that
# the rules favour considers fewer, which keeps the ending close.
_MOVES_WEIGHED = {"blocking": ((4, 8, 16, 25), (1, 1, 1, 2)), "flyover": ((1, 2, 4, 8), (1, 2, 4, 8))}
_REMINDERS = {
    "blocking": msg("Blocking rules: seeds stop at the first flower or seed in their way."),
    "flyover": msg("Flyover rules: seeds fly over everything, out to the edge."),
}


def question(meadow: Meadow, analysis: Analysis) -> Question:
    empty, seat = int(analysis.values[analysis.best[0]]), meadow.mover
    if seat == WIND and not empty:
        raise DandelionsError(
            msg("the Dandelions can cover this meadow whatever the Wind does, so the Wind has no goal")
        )
    left = _moves_left(meadow)
    if seat == WIND:
        goal = msg("Keep {squares} empty.", squares=squares(empty))
        situation = plural(
            "You are the Wind, with {count} gust to blow.", "You are the Wind, with {count} gusts to blow.", left
        )
    else:
        goal = msg("Hold the Wind to {squares}.", squares=empty_squares(empty)) if empty else msg("Cover the meadow.")
        situation = msg("You are the Dandelions, with {flowers} to plant.", flowers=flowers(left))
    ending = msg("The Wind ends the game with two gusts in a row.") if meadow.planting == "double" else None
    return Question(goal, situation, paragraph(_REMINDERS[meadow.rules], ending))


def outcome(meadow: Meadow, move: str, analysis: Analysis) -> Text:
    empty = int(analysis.values[move])
    if not empty:
        you = msg("After {move}, you can cover the meadow.")
        return msg(
            "After {move}, the Dandelions can cover the meadow.", you=you, player=THE_DANDELIONS, move=written(move)
        )
    if meadow.mover == WIND and move not in analysis.best:
        return msg(
            "After {move}, the Dandelions can hold the Wind to {squares}.",
            you=msg("After {move}, the Dandelions can hold you to {squares}."),
            player=THE_WIND,
            move=written(move),
            squares=empty_squares(empty),
        )
    if meadow.mover == DANDELIONS and move in analysis.best:
        return msg("After {move}, the Wind can keep only {squares} empty.", move=written(move), squares=squares(empty))
    return msg(
        "After {move}, the Wind can keep {squares} empty.",
        you=msg("After {move}, you can keep {squares} empty."),
        player=THE_WIND,
        move=written(move),
        squares=squares(empty),
    )


def odds(meadow: Meadow, move: str, analysis: Analysis) -> list[Figures]:
    """No tables of odds, since meadow has no luck."""
    return []


def tempting(meadow: Meadow) -> set[str]:
    """The gusts that seed least, or the plantings that look best by any of four short-sighted counts."""
    if meadow.mover == WIND:
        return _most(meadow.winds, lambda wind: -len(seeded_by(meadow, wind)))
    # A new flower never reduces what is seeded: if it blocks an old flower's line, it seeds the rest of that line.
    seeded = {wind: seeded_by(meadow, wind) for wind in meadow.winds}
    free = {name: at for at, name in enumerate(square_names(meadow.size)) if meadow.squares[at] != FLOWER}
    covered = {name: [seeded[wind].union(_reach(meadow, at, [wind])) for wind in seeded] for name, at in free.items()}
    return (
        _most(free, lambda name: len(_reach(meadow, free[name], meadow.winds)))
        | _most(free, lambda name: min(map(len, covered[name])))
        | _most(free, lambda name: sum(map(len, covered[name])))
        | _most(free, lambda name: len(set().union(*covered[name])))
    )


def temptation(meadow: Meadow, move: str) -> Text:
    if meadow.mover == WIND:
        return msg("{move} is tempting, since no gust seeds fewer squares at once.", move=written(move))
    return msg("{move} is tempting, since it looks likely to seed the most squares.", move=move)


def evidence(meadow: Meadow, move: str, end: Meadow) -> Text:
    empty = [name for name, growth in zip(square_names(end.size), end.squares, strict=True) if growth == EMPTY]
    if not empty:
        return msg("That leaves no square empty.")
    return plural("That leaves {squares} empty.", "That leaves {squares} empty.", len(empty), squares=listed(empty))


def difficulty(meadow: Meadow, analysis: Analysis, measures: Measures) -> Difficulty | None:
    goal = analysis.values[analysis.best[0]]
    # Reject lopsided games, and those where the flowers left can fill nearly every gap without the wind's help.
    if goal > _LARGEST_GOALS[meadow.size] or meadow.empty - goal - meadow.flowers_left < _LEAST_SEEDS:
        return None
    depth = measures.depth()
    if _moves_left(meadow) == 1 or (depth <= 2 and not measures.failing):
        return "easy"
    if depth >= 3 and measures.failing == measures.tempting:
        return "hard"
    return "medium" if depth <= 3 and measures.failing else None


def likeness(meadow: Meadow) -> str:
    """A key that similar puzzles share: the same for every rotation and mirror image, whichever winds are left."""
    return standard(meadow)[0].squares


def lead_up(options: Options, difficulty: Difficulty, side: str, chance: Random) -> list[str]:
    """Play a plausible game up to a puzzle position, and return its moves.

    Each player samples a few moves and takes the greediest. The size of the sample varies from game to game.
    """
    meadow, seat = rules.start(options), SIDES.index(side)
    own_moves = [made for made, mover in enumerate(ORDERS[meadow.planting]) if mover == seat]
    plantings, gusts = map(chance.choice, _MOVES_WEIGHED[meadow.rules])
    events = []
    for _ in range(own_moves[TURNS - chance.choice(_MOVES_LEFT[difficulty][seat])]):
        events.append(_gust(meadow, gusts, chance) if meadow.mover == WIND else _planting(meadow, plantings, chance))
        meadow = rules.after_move(meadow, events[-1])
    return events


def _gust(meadow: Meadow, weighed: int, chance: Random) -> str:
    winds = chance.sample(meadow.winds, min(weighed, len(meadow.winds)))
    return min(winds, key=lambda wind: len(seeded_by(meadow, wind)))


def _planting(meadow: Meadow, weighed: int, chance: Random) -> str:
    free = [square for square, growth in enumerate(meadow.squares) if growth != FLOWER]
    sample = chance.sample(free, min(weighed, len(free)))
    # A square counts a quarter as much for each wind in which the old flowers already reach it.
    threats = Counter(square for wind in meadow.winds for square in seeded_by(meadow, wind))
    worth = {
        at: sum(_UNTHREATENED >> 2 * threats[square] for square in _reach(meadow, at, meadow.winds)) for at in sample
    }
    return square_names(meadow.size)[max(worth, key=worth.__getitem__)]


def _reach(meadow: Meadow, square: int, winds: Iterable[str]) -> list[int]:
    """The empty squares that a flower here would fill, or would seed if one of these winds blew next."""
    reached = [square] if meadow.squares[square] == EMPTY else []
    for wind in winds:
        for downwind in geometry.line(meadow.size, square, wind):
            if meadow.squares[downwind] == EMPTY:
                reached.append(downwind)
            elif meadow.rules == "blocking":
                break
    return reached


def _most(moves: Iterable[str], appeal: Callable[[str], int]) -> set[str]:
    appeals = {move: appeal(move) for move in moves}
    most = max(appeals.values())
    return {move for move, found in appeals.items() if found == most}


def _moves_left(meadow: Meadow) -> int:
    """How many moves the mover has left, including this one."""
    return ORDERS[meadow.planting][meadow.moves_made :].count(meadow.mover)
