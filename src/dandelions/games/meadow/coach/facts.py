"""Things that are true of a position or a move by the rules alone. Each is None where it has nothing to say."""

from collections.abc import Collection, Iterable

from ....core.coach import Remark
from ....core.showing import Json
from ....core.text import counted, listed
from ..rules import EMPTY, FLOWER, WIND_NAMES, WINDS, Meadow, after_move, seeded_by, square_names
from .reach import empty_squares, lines_to, possible_winds
from .safety import is_sure, safe_squares

MOST_NAMED = 4


def names(meadow: Meadow, squares: Iterable[int]) -> list[str]:
    return sorted(square_names(meadow.size)[square] for square in squares)


def named(meadow: Meadow, squares: Collection[int], last: str = "and") -> str:
    """A few squares by name, or many by their number."""
    return listed(names(meadow, squares), last) if len(squares) <= MOST_NAMED else f"{len(squares)} of the squares"


def a_gust(wind: str) -> str:
    return f"{'an' if wind == 'E' else 'a'} {WIND_NAMES[wind]} gust"


def rescue(meadow: Meadow, move: str) -> Remark | None:
    """The planting covers a square that the Wind could have kept every seed from."""
    square = square_names(meadow.size).index(move)
    if meadow.squares[square] != EMPTY:
        return None
    winds = possible_winds(meadow, square)
    if len(winds) > 1:
        return None
    reason = f"No gust can still reach {move}"
    if winds:
        reason = f"Only {a_gust(winds[0])} can still reach {move}, and the Wind can leave that one unused"
    return Remark(f"{reason}, so it takes a flower to be sure of it.", {"squares": [move], "winds": winds})


def plugged(meadow: Meadow, move: str) -> Remark | None:
    """The planting covers a square that the other flowers were likely to miss."""
    square = square_names(meadow.size).index(move)
    winds = list(lines_to(meadow, square))
    if meadow.squares[square] != EMPTY or FLOWER not in meadow.squares or len(winds) > 1:
        return None
    reach = f"only {a_gust(winds[0])} would seed" if winds else "no unused wind would seed"
    return Remark(f"This covers {move}, which {reach} as things stand.", {"squares": [move], "winds": winds})


def secured(meadow: Meadow, move: str) -> Remark | None:
    """The planting makes squares safe."""
    after = after_move(meadow, move)
    squares = safe_squares(after) - safe_squares(meadow)
    if not squares:
        return None
    lines = [(flower, square) for square in sorted(squares) for flower in lines_to(after, square).values()]
    whom = "it" if len(squares) == 1 else "each"
    text = f"A flower on {move} makes {named(meadow, squares)} safe: at least two winds would seed {whom}, and "
    text += "the Wind can skip only one."
    if meadow.rules == "blocking":
        text += " It cannot block enough of them in time."
    shown = lines if len(squares) <= MOST_NAMED else []
    return Remark(text, {"safe": names(meadow, squares), "lines": _lines(meadow, shown)})


def opened(meadow: Meadow, move: str) -> Remark | None:
    """The planting brings squares within reach of a flower for the first time."""
    after = after_move(meadow, move)
    squares = [square for square in empty_squares(after) if lines_to(after, square) and not lines_to(meadow, square)]
    if not squares:
        return None
    flower = square_names(meadow.size).index(move)
    farthest = {
        wind: square
        for square in sorted(squares, key=lambda square: abs(square - flower))
        for wind in lines_to(after, square)
    }
    others = f". No other flower reaches {'it' if len(squares) == 1 else 'them'}" if FLOWER in meadow.squares else ""
    return Remark(
        f"From {move}, seeds can fly to {named(meadow, squares)}{others}.",
        {"squares": names(meadow, squares), "lines": _lines(meadow, ((flower, end) for end in farthest.values()))},
    )


def sown(meadow: Meadow, wind: str) -> Remark:
    """What the gust seeds, beside the other gusts."""
    counts = {other: len(seeded_by(meadow, other)) for other in meadow.winds}
    squares, fewest = seeded_by(meadow, wind), min(counts.values())
    text = f"{a_gust(wind).capitalize()} seeds {named(meadow, squares)}"
    if squares and len(squares) == fewest:
        text += ", and no gust seeds fewer"
    return Remark(f"{text}.", {"squares": names(meadow, squares)})


def cut(meadow: Meadow, wind: str) -> Remark | None:
    """The gust drops seeds that block the lines of other winds."""
    after = after_move(meadow, wind)
    lines = [
        (flower, square)
        for square in empty_squares(after)
        for other, flower in lines_to(meadow, square).items()
        if after.mover is not None and other not in lines_to(after, square)
    ]
    if not lines:
        return None
    squares = {square for _, square in lines}
    gusts = "a later gust" if len(lines) == 1 else "later gusts"
    return Remark(
        f"Its seeds get in the way of {gusts} that would have reached {named(meadow, squares)}.",
        {"squares": names(meadow, squares), "lines": _lines(meadow, lines)},
    )


def given_away(meadow: Meadow, wind: str) -> Remark | None:
    """The gust seeds squares that no other wind reaches."""
    squares = [square for square in seeded_by(meadow, wind) if len(lines_to(meadow, square)) == 1]
    if not squares:
        return None
    return Remark(
        f"{a_gust(wind).capitalize()} gives away {named(meadow, squares)}, which no other gust reaches from these "
        "flowers. One wind never has to blow.",
        {"squares": names(meadow, squares), "winds": [wind]},
    )


def weak_spot(meadow: Meadow) -> Remark | None:
    """The most squares that the Wind can keep seeds from by leaving one wind unused.

    Where they outnumber the flowers left, that holds whatever is planted. Otherwise it is said of these flowers only.
    """
    empty, flowers = empty_squares(meadow), meadow.flowers_left
    if meadow.mover is None:
        return None
    for is_final, winds_to in ((True, possible_winds), (False, lines_to)):
        reach = {square: set(winds_to(meadow, square)) for square in empty}
        spare = max(meadow.winds, key=lambda wind: sum(winds <= {wind} for winds in reach.values()))
        never = [square for square in empty if not reach[square]]
        only = [square for square in empty if reach[square] == {spare}]
        if len(never) + len(only) > (flowers if is_final else 0):
            return _weak_spot(meadow, never, only, spare, is_final)
    return None


def _weak_spot(meadow: Meadow, never: list[int], only: list[int], spare: str, is_final: bool) -> Remark:
    reaches = "can still reach" if is_final else "reaches"
    clauses = [f"no gust {reaches} {named(meadow, never, 'or')}"] if never else []
    if only:
        clauses.append(f"only {a_gust(spare)} {reaches} {named(meadow, only)}, and the Wind can leave that one unused")
    text = "; ".join(clauses)
    text = f"{text[0].upper()}{text[1:]}." if is_final else f"From the flowers so far, {text}."
    if is_final and (flowers := meadow.flowers_left):
        text += f" The Dandelions have {counted(flowers, 'flower')} left, too few to cover all of those."
    return Remark(text, {"squares": names(meadow, never + only), "winds": [spare] if only else []})


def missed(meadow: Meadow, move: str, best: Iterable[str]) -> Remark | None:
    """The squares whose fate every best move settles one way, and this move the other."""
    after, is_gust = after_move(meadow, move), move in WINDS
    squares = [square for square in empty_squares(meadow) if is_sure(after, square) == is_gust]
    for instead in (after_move(meadow, better) for better in best):
        squares = [square for square in squares if is_sure(instead, square) != is_gust]
    if not squares:
        return None
    if is_gust:
        text = f"After this gust, nothing can keep {named(meadow, squares, 'or')} empty. A better one leaves a chance."
    else:
        text = f"This leaves {named(meadow, squares)} at risk, which a better flower makes sure of."
    return Remark(text, {"squares": names(meadow, squares)})


def _lines(meadow: Meadow, lines: Iterable[tuple[int, int]]) -> list[Json]:
    squares = square_names(meadow.size)
    return [{"from": squares[start], "to": squares[end]} for start, end in lines]
