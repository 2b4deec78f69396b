"""Sheets for paper. The browser and the command line print the same markup under the same styles."""

import math
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from ...core.engine import Progress
from ...core.errors import OptionError
from ...core.game import POSITION, Game
from ...core.match import Match
from ...core.options import Between, OneOf, Options
from ...core.puzzles import DIFFICULTIES, DIFFICULTY_LABELS
from ...core.sheets import Page, PuzzleSheets
from ...core.showing import CHOICES
from ...core.text import one_line
from ...drawing.paper import block, text
from ...language import Text, Viewer, listed, msg, msg_in, paragraph, render
from . import generator
from .solver import Solver

LONGEST_TITLE = 60
COUNT = Between("count", generator.COUNT.help, generator.COUNT.default, 1, 120)

_SHEET = OneOf("sheet", "What to print.", "puzzles", dict.fromkeys(["puzzles", "board", "rules"], ""))
_PUZZLE_GRID, _ANSWER_GRID = (2, 3), (1, 6)
_SEEDS = 100_000


@dataclass(frozen=True)
class Order:
    """A request for something to print, not yet validated. `count` and the fields after it apply only to puzzles."""

    sheet: str
    game: Game[Any]
    options: Mapping[str, object] = field(default_factory=dict)
    title: str = ""
    count: int = int(COUNT.default)
    difficulty: str | None = None
    side: str | None = None
    seed: int | None = None


@dataclass(frozen=True)
class Printed:
    """`markup` has a `section` for each page, in the styles of `webapp/pages/print/paper.css`."""

    title: str
    markup: str


def sheets_of(game: Game[Any]) -> dict[str, Text]:
    """The sheets that a game has, with their titles."""
    sheets: dict[str, Text] = {"puzzles": game.puzzles.TITLE} if game.puzzles and game.sheets else {}
    sheets |= {"board": game.sheets.BOARD} if game.sheets else {}
    return sheets | {"rules": game.rules_title}


def printed(order: Order, progress: Progress | None = None, seconds: float = math.inf, *, viewer: Viewer) -> Printed:
    game, sheet, titles = order.game, str(_SHEET.checked(order.sheet)), sheets_of(order.game)
    if sheet not in titles:
        raise OptionError(
            msg("{game} has no {sheet} to print; it has {sheets}", game=game.name, sheet=sheet, sheets=listed(titles)),
            "sheet",
        )
    title = one_line(order.title) or render(titles[sheet], viewer)
    if (length := len(one_line(order.title))) > LONGEST_TITLE:
        raise OptionError(
            msg("a title may have {most} characters, and this one has {length}", most=LONGEST_TITLE, length=length),
            "title",
        )
    if POSITION in order.options:
        raise OptionError(msg("sheets are for whole games, so they cannot start from a position"), POSITION)
    if sheet == "puzzles":
        return _puzzles(order, title, progress, seconds, viewer)
    options, _ = game.begin(order.options)
    if sheet == "board" and game.sheets:
        first, *rest = game.sheets.board(options, viewer)
        pages = [first._replace(heading=title), *rest]
    else:
        pages = [_rules(game, options, title, viewer)]
    chosen = listed(option.phrase(options[option.name]) for option in game.options)
    footnote = paragraph(msg("Options: {options}.", options=chosen), game.credit)
    return Printed(title, "".join(_page(page, sheet, footnote, viewer) for page in pages))


def standalone(sheets: Printed, styles: str, viewer: Viewer) -> str:
    """A whole HTML document, in ASCII so that no pipe or editor can spoil it."""
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    head += f"<title>{text(sheets.title, viewer)}</title><style>\n{styles}</style>"
    body = block("main", "paper", block("h1", "", text(sheets.title, viewer)), sheets.markup)
    document = f'<!doctype html>\n<html lang="{viewer.language}"><head>{head}</head>\n<body>{body}</body></html>\n'
    return document.encode("ascii", "xmlcharrefreplace").decode()


def _page(page: Page, kind: str, footnote: Text, viewer: Viewer, name_line: bool = False) -> str:
    heading = block(
        "h2", "long" if len(render(page.heading, viewer)) > LONGEST_TITLE // 2 else "", text(page.heading, viewer)
    )
    return block(
        "section",
        f"sheet {kind}-sheet",
        block("div", "sheet-head", heading, block("p", "name-line", text(msg("Name"), viewer)) if name_line else ""),
        block("p", "sheet-note", text(page.note, viewer)),
        block("div", f"cells columns-{page.columns} rows-{page.rows}", *(block("div", "cell", p) for p in page.parts)),
        block(
            "p",
            "sheet-foot",
            block("span", "", text(footnote, viewer)),
            block("b", "", text(msg_in("the app", "Dandelions"), viewer)),
        ),
    )


def _rules(game: Game[Any], options: Options, title: str, viewer: Viewer) -> Page:
    rules = (
        block("h3", "", text(section.heading, viewer)) + block("p", "", text(section.text, viewer))
        for section in game.words.rulebook(options)
        if section.key != CHOICES
    )
    if game.sheets:
        pictures = game.sheets.example(options, viewer)
    else:
        opening = Match(game, options)
        pictures = [(game.drawing.svg(opening.state, opening.labels, viewer), msg("The start of a game."))]
    figures = (
        block("figure", "", picture, block("figcaption", "", text(caption, viewer))) for picture, caption in pictures
    )
    return Page(title, game.summary, [block("div", "rulebook", *rules) + block("div", "figures", *figures)])


def _puzzles(order: Order, title: str, progress: Progress | None, seconds: float, viewer: Viewer) -> Printed:
    game, seed = order.game, secrets.randbelow(_SEEDS) if order.seed is None else order.seed
    count = int(COUNT.checked(order.count))
    found = generator.generate(
        game,
        count,
        seed=seed,
        difficulty=order.difficulty,
        side=order.side,
        options=order.options,
        progress=progress,
        seconds=seconds,
    )
    puzzles = list(found)
    puzzles.sort(key=lambda puzzle: DIFFICULTIES.index(puzzle.difficulty))
    sheets, solver = cast(PuzzleSheets[Any], game.sheets), Solver(game)
    problems, answers = [], []
    for number, puzzle in enumerate(puzzles, 1):
        state = puzzle.match.state
        question = solver.questions.question(state, solver.analyse(state))
        label = block("span", "number", str(number))
        problems.append(
            block(
                "h3",
                "",
                label,
                block("span", "", text(question.goal, viewer)),
                block("small", "", text(DIFFICULTY_LABELS[puzzle.difficulty], viewer)),
            )
            + block("p", "", text(question.situation, viewer))
            + sheets.diagram(state, [], viewer)
        )
        solutions = listed((sheets.written(state, move) for move in puzzle.solutions), "or")
        answers.append(
            block("h3", "", label, block("span", "", text(solutions, viewer)))
            + block("div", "reasons", *(block("p", "", text(reason, viewer)) for reason in _reasons(solver, state)))
            + sheets.diagram(state, puzzle.solutions, viewer)
        )
    key = _paged(msg("Answers: {title}", title=title), msg("Every right first move is given."), answers, _ANSWER_GRID)
    asked = _paged(title, paragraph(question.reminder, sheets.LEGEND), problems, _PUZZLE_GRID)
    pages = [*(("puzzles", page) for page in asked), *(("answers", page) for page in key)]
    markup = []
    for number, (kind, page) in enumerate(pages, 1):
        place = msg("Set {seed}, page {page} of {pages}.", seed=str(seed), page=number, pages=len(pages))
        markup.append(_page(page, kind, paragraph(place, game.credit), viewer, name_line=kind == "puzzles"))
    return Printed(title, "".join(markup))


def _reasons(solver: Solver, state: Any) -> Iterator[Text]:
    """Why the first solution works, and why the tempting move fails."""
    yield solver.reason(state, solver.analyse(state).best[0])
    if trap := solver.trap(state):
        yield paragraph(generator.puzzles_of(solver.game).temptation(state, trap), solver.reason(state, trap))


def _paged(heading: Text, note: Text, parts: Sequence[str], grid: tuple[int, int]) -> Iterator[Page]:
    each = grid[0] * grid[1]
    return (Page(heading, note, parts[at : at + each], *grid) for at in range(0, len(parts), each))
