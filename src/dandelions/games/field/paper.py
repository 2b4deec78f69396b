"""A meadow on paper, in the marks that a pencil makes: a star for a flower and a dot for a seed."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from typing import TypeVar

from ...core.sheets import Page
from ...drawing.paper import BLACK, GREY, WHITE, block, drawing, lettered, outline, text
from ...drawing.pictures import bearing, element, placed
from ...language import Text, Viewer, listed, msg, paragraph, render
from .geometry import EMPTY, FLOWER, SEED, WINDS, Field, square_names
from .words import LETTERS

F = TypeVar("F", bound=Field)

BOARD = msg("Blank meadows")
MARKS = {
    FLOWER: outline("path", 2, d="".join("M0 0L{:.1f} {:.1f}".format(*bearing(45 * ray, 9)) for ray in range(8))),
    SEED: element("circle", r=3),
    EMPTY: "",
}

_LARGEST_SMALL_MEADOW = 6
_SIDE = 150
_MARGIN = 13
_ROSE = 100


def blank_meadows(meadow: Field, blanks: Sequence[Text], note: Text, viewer: Viewer) -> list[Page]:
    """A page of copies of the meadow, each above a line to fill in."""
    line = block("p", "blanks", *(block("span", "", text(words, viewer)) for words in blanks))
    grid = (2, 3) if meadow.size <= _LARGEST_SMALL_MEADOW else (1, 2)
    return [Page(BOARD, note, [diagram(meadow, [], viewer) + line] * (grid[0] * grid[1]), *grid)]


def second_turn(meadow: F, after_move: Callable[[F, str], F], viewer: Viewer) -> list[tuple[str, Text]]:
    """The rules' worked example, as two captioned diagrams: a new flower's seeds meet those of the first flower."""
    for move in ("c4", "S", "a2"):
        meadow = after_move(meadow, move)
    if meadow.rules == "blocking":
        flight = msg("The seeds from a2 stop at the seed on c2.")
    else:
        flight = msg("The seeds from a2 fly over the seed on c2.")
    return [
        (diagram(meadow, ["a2"], viewer), msg("A south gust has blown seeds from c4. Now the Dandelions plant on a2.")),
        (diagram(after_move(meadow, "E"), ["E"], viewer), paragraph(msg("The Wind blows east."), flight)),
    ]


def diagram(meadow: Field, moves: Collection[str], viewer: Viewer, marks: Sequence[str] = ()) -> str:
    """A meadow and its compass rose for printing, with `moves` ringed. `marks` replaces what is
    drawn on each square.
    """
    marks = marks or [MARKS[growth] for growth in meadow.squares]
    named = dict(zip(square_names(meadow.size), meadow.squares, strict=True))
    flowers, seeds = (
        listed([name for name in named if named[name] == growth] or [msg("nothing")]) for growth in (FLOWER, SEED)
    )
    description = msg(
        "A meadow with flowers on {flowers} and seeds on {seeds}. The unused winds are {winds}.",
        flowers=flowers,
        seeds=seeds,
        winds=listed(LETTERS[wind] for wind in meadow.winds),
    )
    return drawing(
        _MARGIN + _SIDE + _ROSE + 6,
        _SIDE + _MARGIN + 4,
        render(description, viewer),
        placed(_MARGIN, 2, *_field(meadow, moves, marks)),
        placed(_MARGIN + _SIDE + _ROSE / 2 + 5, 2 + _SIDE / 2, *_rose(meadow, moves, viewer)),
    )


def _field(meadow: Field, moves: Collection[str], marks: Sequence[str]) -> Iterator[str]:
    step, names = _SIDE / meadow.size, square_names(meadow.size)
    yield _grid(meadow.size)
    for square, mark in enumerate(marks):
        row, column = divmod(square, meadow.size)
        if parts := mark + (outline("circle", 2, r=12.5) if names[square] in moves else ""):
            yield placed((column + 0.5) * step, _SIDE - (row + 0.5) * step, parts, scale=step / 30)


@cache
def _grid(size: int) -> str:
    step, names = _SIDE / size, square_names(size)
    lines = "".join(f"M0 {at * step:.1f}H{_SIDE}M{at * step:.1f} 0V{_SIDE}" for at in range(1, size))
    labels = (
        lettered((at + 0.5) * step, _SIDE + 8, names[at][0], 9)
        + lettered(-7, _SIDE - (at + 0.5) * step, str(at + 1), 9)
        for at in range(size)
    )
    return "".join([outline("path", 0.5, d=lines), outline("rect", 1.5, width=_SIDE, height=_SIDE), *labels])


def _rose(meadow: Field, moves: Collection[str], viewer: Viewer) -> Iterator[str]:
    for wind in sorted(WINDS, key=lambda wind: -len(wind)):
        yield _point(wind, render(LETTERS[wind], viewer), wind in meadow.winds or wind in moves, wind in moves)


@cache
def _point(wind: str, letters: str, is_live: bool, is_ringed: bool) -> str:
    """One point of the compass rose. A sheet of puzzles draws the same few points hundreds of times."""
    degrees, reach = 45 * list(WINDS).index(wind), 27 if len(wind) == 1 else 23
    shape = f"M0 0-4.5-10 0-{reach} 4.5-10z"
    if is_live:
        point = outline("path", 0.8, WHITE, d=shape) + element("path", d=f"M0 0V-{reach}L4.5-10z")
    else:
        point = element("path", d=shape, fill=WHITE, stroke=GREY, stroke_width=0.5)
    name = lettered(0, 0, letters, 9.5, fill=BLACK if is_live else GREY, font_weight="bold" if is_live else "normal")
    mark = outline("circle", 1.8, r=11) if is_ringed else "" if is_live else outline("path", d="M-6-6 6 6M6-6-6 6")
    return placed(0, 0, point, turn=degrees) + placed(*bearing(degrees, 38), name, mark)
