import io
import itertools
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import assert_accessible, assert_fits, assert_light
from tests.browser.tables import button
from tests.browser.traffic import held_back, seed_requests
from tests.terminal import run

pytestmark = pytest.mark.one_device

LONG_TITLE = "W" * 60
PAPER = "**/api/paper"

# Anything that leaves its cell or its sheet, and any drawing squeezed below 15 mm.
MISFITS = """() => [...document.querySelectorAll(".sheet :not(svg *)")].filter((part) => {
    const [own, box] = [part, part.parentElement.closest(".cell, .sheet")].map((one) => one.getBoundingClientRect());
    return own.bottom > box.bottom + 2 || own.right > box.right + 2 || (part.matches("svg") && own.height < 57);
}).map((part) => part.outerHTML.slice(0, 80))"""


@pytest.fixture
def device(device):
    """Every sheet has the same puzzles."""

    def make(**settings):
        page = device(**settings)
        seed_requests(page, PAPER, itertools.repeat(1))
        return page

    return make


def printed_pages(page):
    """The text of each page, which is the same on A4 and on Letter."""
    page.emulate_media(media="print")
    assert page.evaluate(MISFITS) == []
    a4, letter = (
        [" ".join(side.extract_text().split()) for side in PdfReader(io.BytesIO(page.pdf(format=size))).pages]
        for size in ("A4", "Letter")
    )
    page.emulate_media(media="null")
    assert a4 == letter
    # The footer is the last thing on a sheet, so a sheet that was cut would lose it to the next page.
    assert all("Dandelions" in side[-40:] for side in a4)
    return a4


@pytest.fixture(scope="module")
def blank_page(browser):
    """A standalone sheet needs no app, so one page serves them all."""
    with browser.new_page() as page:
        yield page


@pytest.mark.parametrize(
    ("flags", "pages"),
    [
        ("puzzles --count 13 --seed 1", 3 + 3),
        (f"puzzles --size 8 --seed 1 --title {LONG_TITLE}", 2),
        ("puzzles --game symbols --players 2 --count 12 --seed 1", 2 + 2),
        ("board", 1),
        ("board --size 8", 1),
        ("board --game garden", 2),
        ("board --game garden --rules roaming --players 3", 2),
        ("board --game symbols", 1),
        ("board --game symbols --players 6 --rounds 20", 1),
        ("rules --rules flyover --planting double", 1),
        (f"rules --game garden --rules roaming --title {LONG_TITLE}", 1),
        (f"rules --game garden --title {LONG_TITLE}", 1),
        ("rules --game symbols", 1),
    ],
)
def test_a_standalone_sheet_prints_whole_on_a4_and_on_letter(blank_page, flags, pages):
    blank_page.set_content(run("print", *flags.split()).out)
    assert len(printed_pages(blank_page)) == pages


def test_the_page_prints_the_chosen_puzzles_and_nothing_of_the_app(device):
    page = device(color_scheme="dark")
    page.goto("/print")
    page.get_by_label("Count", exact=True).select_option("8")
    page.get_by_label("Hard").check()
    page.get_by_label("Title", exact=True).fill("<b>Class 7B</b>")
    expect(page.locator(".sheet h2").first).to_have_text("<b>Class 7B</b>")
    expect(page.locator("#status")).to_have_text("4 pages")
    *questions, key, _ = printed_pages(page)
    assert [side.count("Hard") for side in questions] == [6, 2]
    assert key.startswith("Answers: <b>Class 7B</b>")
    assert not any("Analyse" in side or "Difficulty" in side for side in [*questions, key])
    page.get_by_role("combobox", name="Pages").select_option(label="Only the answers")
    expect(page.locator(".sheet h2")).to_have_text(["Answers: <b>Class 7B</b>"] * 2)
    page.get_by_role("combobox", name="Pages").select_option(label="Only the puzzles")
    expect(page.locator("#status")).to_have_text("2 pages")
    assert printed_pages(page) == questions
    page.evaluate(
        "() => { window.print = () => document.body.dataset.prints += 'x'; document.body.dataset.prints = '' }"
    )
    page.get_by_role("button", name="Print").dblclick()
    expect(page.locator("body")).to_have_attribute("data-prints", "x")
    assert_accessible(page)
    assert_fits(page)
    assert_light(page)


def test_the_other_sheets_follow_the_game_and_the_options_that_were_picked(page):
    page.goto("/print#game=chess&sheet=x&count=999&size=99&rules=x&difficulty=x&side=x&seed=-1")
    expect(page.locator("#status")).to_have_text("2 pages")
    page.get_by_label("Garden", exact=True).check()
    page.get_by_label("Garden board").check()
    page.get_by_label("Roaming").check()
    expect(page.get_by_role("img", name="a track of 15 spaces")).to_be_visible()
    heights = page.locator(".form th").evaluate_all("(cells) => cells.map((cell) => cell.offsetHeight)")
    assert max(heights) < 1.3 * min(heights), "a heading of the score sheet takes two lines"
    assert_accessible(page)
    page.get_by_label("How to play garden").check()
    expect(page.locator(".sheet")).to_contain_text(["that is a puff"])
    assert_accessible(page)
    assert_fits(page)

    page.get_by_label("Symbols", exact=True).check()
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_label("Faces 1").select_option("M")
    page.get_by_label("How to play symbols").check()
    expect(page.locator(".sheet-foot")).to_contain_text(["2 players, 5 rounds and faces DHHSMM"])


def test_options_that_make_no_puzzles_say_so_and_print_nothing(page):
    page.goto("/print#game=symbols&difficulty=hard&count=60")
    expect(page.locator("#status")).to_contain_text("ask for fewer")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()
    expect(page.locator(".sheet")).to_have_count(0)
    expect(button(page, "Try again")).to_be_hidden()


@pytest.mark.needs_server
def test_sheets_can_be_asked_for_again_and_are_printed_only_with_the_title_that_was_typed(page):
    page.route(PAPER, lambda route: route.abort(), times=1)
    page.goto("/print")
    expect(page.locator("#status")).to_contain_text("cannot be reached")
    button(page, "Try again").press("Enter")
    expect(page.locator("#status")).to_have_text("2 pages")
    expect(button(page, "Print")).to_be_focused()

    page.evaluate(
        """() => {
          window.printable = [];
          const print = document.querySelector("#actions .primary");
          const title = () => document.querySelector(".sheet h2").innerText;
          const note = () => print.ariaDisabled === "true" || printable.push(title());
          new MutationObserver(note).observe(print, { attributes: true });
        }"""
    )
    with held_back(page, PAPER) as made:
        page.get_by_label("Blank meadows").check()
        made()
        page.get_by_label("Title", exact=True).fill("7B")
    expect(page.locator(".sheet h2")).to_have_text(["7B"])
    assert page.evaluate("printable") == ["7B"]


@pytest.mark.needs_server
def test_a_reload_and_the_back_button_bring_the_same_set(page):
    def asked_on(act):
        with page.expect_request(PAPER) as made:
            act()
        expect(page.locator("#status")).to_contain_text("page")
        return made.value.post_data_json

    page.unroute(PAPER)
    first = asked_on(lambda: page.goto("/print#seed=7&count=2&size=4&difficulty=easy&side=wind"))
    assert (first["seed"], first["count"], first["options"]["size"], first["side"]) == (7, 2, 4, "wind")
    asked_on(page.get_by_label("Flyover").check)
    chosen = asked_on(lambda: page.get_by_label("Title", exact=True).fill("7B & #2"))
    sheets = page.locator("#paper").inner_html()
    assert asked_on(page.reload) == chosen
    assert page.locator("#paper").inner_html() == sheets
    expect(page.get_by_label("Title", exact=True)).to_have_value("7B & #2")
    page.evaluate("Math.random = () => 0.5; null")
    assert asked_on(button(page, "Other puzzles").click)["seed"] != 7
    assert asked_on(lambda: page.evaluate("history.back()")) == chosen


def test_the_three_games_lead_and_the_rest_is_one_step_behind(page):
    page.goto("/print")
    expect(page.get_by_label("Symbols", exact=True)).to_be_visible()
    for behind in ["Rivals", "Flyover"]:
        expect(page.get_by_label(behind).first).to_be_hidden()
    page.get_by_text("More ways to play").click()
    page.get_by_label("Rivals", exact=True).check()
    expect(page.get_by_label("Meadow", exact=True)).not_to_be_checked()
    expect(page).to_have_url(re.compile("game=rivals"))
    page.reload()
    expect(page.get_by_label("Rivals", exact=True)).to_be_visible()


def test_print_from_a_puzzle_prints_that_kind_of_puzzle(page):
    page.goto("/puzzles#record=Game:+meadow%0ARules:+flyover%0ASize:+4%0Aa1+N+b1+S+c1+W+d1+NE+a2")
    page.get_by_role("link", name="Print").click()
    for chosen in ["Flyover", "4", "Wind"]:
        expect(page.get_by_role("radio", name=chosen).first).to_be_checked()
