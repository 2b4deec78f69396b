"""What a game supplies for paper, which is black on white. `web/static/css/paper.css` lays it out."""

from collections.abc import Collection, Sequence
from html import escape
from typing import NamedTuple, Protocol

from .options import Options
from .pictures import element
from .showing import S_contra
from .text import number, one_line

BLACK, GREY, WHITE = "#000", "#777", "#fff"


class Page(NamedTuple):
    """One side of paper. `heading` and `note` are text. `parts` are markup, and fill a grid of equal cells."""

    heading: str
    note: str
    parts: Sequence[str]
    columns: int = 1
    rows: int = 1


class Sheets(Protocol):
    """A game's `sheets` module."""

    @property
    def BOARD(self) -> str:
        """What `board` prints, as a title."""

    def board(self, options: Options, /) -> Sequence[Page]:
        """What is needed to play on paper."""

    def example(self, options: Options, /) -> Sequence[tuple[str, str]]:
        """Drawings for the rules sheet, each with its caption."""


class PuzzleSheets(Sheets, Protocol[S_contra]):
    """The `sheets` module of a game that has puzzles."""

    @property
    def LEGEND(self) -> str:
        """How to read a diagram, and what to mark on it."""

    def diagram(self, state: S_contra, moves: Collection[str], /) -> str:
        """A drawing of the position, with these legal moves pointed out."""

    def written(self, state: S_contra, move: str, /) -> str:
        """A legal move as a pupil would write it down."""


def text(words: str) -> str:
    """Any text, as markup."""
    return escape(one_line(words))


def block(tag: str, style: str, *children: str) -> str:
    """An HTML element of a class. `children` are markup."""
    return element(tag, "", *children, **({"class": style} if style else {}))


def drawing(width: float, height: float, description: str, *parts: str) -> str:
    """An SVG picture that takes the size of its box."""
    frame = {"viewBox": f"0 0 {number(width)} {number(height)}", "preserveAspectRatio": "xMidYMin"}
    return element("svg", *parts, role="img", aria_label=description, stroke_linecap="round", **frame)


def outline(tag: str, weight: float = 1, fill: str = "none", **attributes: str | float) -> str:
    """A shape in black line."""
    return element(tag, fill=fill, stroke=BLACK, stroke_width=weight, stroke_linejoin="round", **attributes)


def lettered(x: float, y: float, words: str, size: float, **attributes: str | float) -> str:
    """Black text, centred on a point."""
    return element("text", text(words), x=x, y=y + 0.35 * size, font_size=size, text_anchor="middle", **attributes)


def form(corner: str, columns: Sequence[str], rows: Sequence[str]) -> str:
    """A table to fill in. A column or row with an empty heading is left for a name."""

    def heading(words: str) -> str:
        return block("th" if words else "td", "", text(words))

    head = block("tr", "", *map(heading, [corner, *columns]))
    body = (block("tr", "", heading(row), block("td", "") * len(columns)) for row in rows)
    return block("table", "form", head, *body)
