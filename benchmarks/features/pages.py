"""Waits in the pages, which are the same on the server and on the site."""

from collections.abc import Iterator
from functools import partial

from dandelions import catalog
from dandelions.core.match import Match
from dandelions.study.puzzles import paper
from tests.browser.boards import click_move
from tests.browser.tables import button

from . import classroom
from .browser import App
from .cases import Case
from .waits import Times, Wait, engine_seconds

_REPLY_PAUSE_SECONDS = 0.6
"""A table shows a person's move for this long before it shows the computer's reply."""
_START_TABLE = """async (body) => {
  const script = document.querySelector("[type=module]").src;
  (await import(script.replace(/webapp.*/, "webapp/shared/tables.js"))).startTable(body);
}"""
_MY_TURN, _VALUES, _SHEETS = ".my-turn", "#values b", "#paper[aria-busy=false] > *"


def measure(interface: str, cases: list[Case], app: App) -> Iterator[Wait]:
    app.open(app.address("analyse", record="Game: meadow\nSize: 6\n\nc3 N d4 E"), _VALUES)
    if not any(line.startswith("probe search") for line in app.probe_lines()):
        raise RuntimeError(f"the probe has not seen the {interface}'s first search, so there would be no baseline")
    for case in cases:
        times = _TIMERS[case.feature](app, case)
        pause = _REPLY_PAUSE_SECONDS if case.feature == "reply" else 0
        yield Wait(interface, case, times, engine_seconds(app.probe_lines(), times), pause)


def _sit(app: App, case: Case, match: Match) -> None:
    with app.page.expect_navigation():
        app.page.evaluate(_START_TABLE, {"record": match.record(), "seats": case.seats(match), "hints": True})
    app.page.locator(_MY_TURN).wait_for()


def _move(app: App, case: Case) -> Times:
    match, move = case.position()
    _sit(app, case, match)
    times = app.time(partial(click_move, app.page, case.game, move), ".moves li", 2 if case.feature == "reply" else 1)
    # The computer may have more moves in its turn, and their searches must not be counted in the next wait.
    app.page.locator(f"{_MY_TURN}, .prompt.result").first.wait_for()
    return times


def _hint(app: App, case: Case) -> Times:
    _sit(app, case, case.position()[0])
    return app.time(button(app.page, "Hint").click, "button", text="Show the move")


def _analysis(app: App, case: Case) -> Times:
    match, move = case.position()
    app.open(app.address("analyse", record=match.record()), _VALUES)
    app.page.evaluate("(shown) => document.querySelector(shown).classList.add('seen')", _VALUES)
    return app.time(partial(click_move, app.page, case.game, move), f"{_VALUES}:not(.seen)")


def _review(app: App, case: Case) -> Times:
    app.open(app.address("analyse", record=case.position()[0].record()), "#review button")
    return app.time(button(app.page, "Review this game").click, "#review h2")


def _puzzle(app: App, case: Case) -> Times:
    """The page chooses its own seed. It announces each new puzzle to screen readers as it draws it."""
    varieties = catalog.find(case.game).puzzles.VARIETIES
    app.open(app.address("puzzles", run=case.game), "#voice p")
    app.page.locator("#variety").select_option(next(name for name in varieties if varieties[name] == case.options))
    app.page.locator("#voice p").nth(1).wait_for(state="attached")
    return app.time(button(app.page, "Skip").click, "#voice p")


def _sheet(app: App, case: Case) -> Times:
    fields = {"game": case.game, "seed": case.seed, **case.options, **case.amounts, "sheet": "rules"}
    app.open(app.address("print", **fields), _SHEETS)
    app.page.locator(_SHEETS).evaluate_all("(sheets) => sheets.forEach((sheet) => sheet.classList.add('seen'))")
    title = str(paper.sheets_of(catalog.find(case.game))[case.amounts["sheet"]])
    return app.time(app.page.locator(".choice", has_text=title).first.click, f"{_SHEETS}:not(.seen)")


def _opening(app: App, case: Case) -> Times:
    match = case.position()[0]
    match case.amounts["page"]:
        case "table":
            _sit(app, case, match)
            return app.time_opening(app.page.url, _MY_TURN)
        case "analyse":
            return app.time_opening(app.address("analyse", record=match.record()), _VALUES)
        case "puzzles":
            return app.time_opening(app.address("puzzles"), "#voice p")
        case "print":
            return app.time_opening(app.address("print"), _SHEETS)
    return app.time_opening(classroom.address_of(app, classroom.new_class(app, 30), "rounds"), "#tabs a")


_TIMERS = {
    "move": _move,
    "reply": _move,
    "hint": _hint,
    "analysis": _analysis,
    "review": _review,
    "puzzle": _puzzle,
    "sheet": _sheet,
    "round": classroom.round_,
    "hand-in": classroom.hand_in,
    "report": classroom.report,
    "opening": _opening,
}
SITE_FEATURES = tuple(_TIMERS)
SERVER_FEATURES = tuple(feature for feature in _TIMERS if feature != "hand-in")
"""With a server, pupils' answers reach the teacher without being handed in."""
