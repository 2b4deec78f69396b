"""The lessons and the illustrated rules."""

import re

import pytest
from playwright.sync_api import expect

from dandelions import catalog
from tests.browser.boards import click_move, control
from tests.browser.checks import PHONE, assert_accessible, assert_fits, assert_light
from tests.browser.tables import stored
from tests.lessons import RULE_SETS, TAUGHT, passing_move, steps_of

pytestmark = pytest.mark.one_device


def expect_step(page, title):
    expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()


def unfold(page):
    """Show the other rule sets and the variants."""
    if page.locator(".more").get_attribute("open") is None:
        page.get_by_text("More ways to play").click()


def work_through(page, game, steps, touch=False):
    for step in steps:
        expect_step(page, step["title"])
        if move := passing_move(step):
            click_move(page, game, move, touch=touch)
        else:
            page.get_by_role("button", name="Next").press("Enter")


def go_back_and_reload(page, game, steps):
    """From the fifth step. A reload keeps the step, the board and the way back."""
    expect_step(page, steps[4]["title"])
    page.get_by_role("button", name="Back").press("Enter")
    expect_step(page, steps[3]["title"])
    page.mouse.move(0, 0)
    board = page.locator(".board").aria_snapshot()
    page.reload()
    expect_step(page, steps[3]["title"])
    assert page.locator(".board").aria_snapshot() == board
    page.get_by_role("button", name="Back").press("Enter")
    work_through(page, game, steps[2:4])


def test_every_lesson_can_be_finished_on_a_phone_and_is_ticked_by_itself(device):
    """One main lesson and one for a rule set are taken by touch, and on into a game."""
    page, whole_journeys = device(viewport=PHONE, has_touch=True, is_mobile=True), [("meadow", None), RULE_SETS[-1]]
    page.goto("/learn")
    for game, rules in [*RULE_SETS, *((game, None) for game in TAUGHT)]:
        steps, card = steps_of(game, rules), page.get_by_role("heading", name=re.compile(f"^{game.title()}( |$)"))
        link, is_whole = page.get_by_role("link", name=f"Learn {rules or game}"), (game, rules) in whole_journeys
        unfold(page)
        link.press("Enter")
        work_through(page, game, steps[:4], touch=is_whole)
        if not rules:
            go_back_and_reload(page, game, steps)
        work_through(page, game, steps[4:-1], touch=is_whole)
        expect(page.get_by_role("button", name="Play a game")).to_be_visible()
        if is_whole:
            page.get_by_role("button", name="Play a game").tap()
            page.wait_for_url(re.compile("/t/"))
            expect(page.locator("#board .board")).to_be_visible()
            table = stored(page)
            assert (table["game"], table["options"]["rules"]) == (game, rules or "blocking")
        page.goto("/learn" if is_whole else "/learn#")
        unfold(page)
        expect(page.get_by_role("heading", name=f"{game}, {rules}") if rules else card).to_contain_text("Lesson done")
        if rules:
            expect(card).not_to_contain_text("Lesson done")


def test_a_lesson_goes_back_resumes_and_explains_a_wrong_answer(device):
    page = device(reduced_motion="no-preference")
    page.goto("/learn#game=meadow")
    expect_step(page, "Plant a flower")
    # It resumes only as far as the moves pass their steps.
    page.evaluate("history.replaceState({made: ['c3', 'W', 'd1']}, '')")
    page.reload()
    expect_step(page, "Now be the Wind")
    page.get_by_role("button", name="Back").click()
    expect(control(page, "c3")).to_have_accessible_name("c3, empty, pointed out")

    work_through(page, "meadow", steps_of("meadow")[:5])
    expect_step(page, "Win as the Wind")
    click_move(page, "meadow", "E")
    expect(page.locator(".speech")).to_contain_text("That blew a seed from c4 onto d4.")
    expect(control(page, "d4")).to_have_accessible_name("d4, seed, new")
    page.get_by_role("button", name="Try again").click()
    expect(control(page, "d4")).to_have_accessible_name("d4, empty")
    click_move(page, "meadow", "S")
    expect_step(page, "One empty square is enough")

    page.get_by_role("link", name="All lessons").click()
    page.get_by_role("link", name="Learn Meadow").click()
    expect_step(page, "Plant a flower")


def test_roll_says_what_a_lesson_is_waiting_for(page):
    page.goto("/learn#game=symbols")
    roll = control(page, "roll")
    for die in ["die-0", "die-3", "die-4"]:
        control(page, die).click()
    expect(roll).to_be_disabled()
    expect(roll).to_have_accessible_name("Keep just 2 suns, 2 rolls left")
    page.set_viewport_size({"width": 320, "height": 568})
    work_through(page, "symbols", steps_of("symbols")[:5])
    expect(roll).to_have_accessible_name("Pick a symbol, 1 roll left")


@pytest.mark.needs_server
def test_a_start_or_a_move_that_did_not_reach_the_server_can_be_tried_again(page):
    page.route("**/api/study/frame", lambda route: route.abort(), times=1)
    page.goto("/learn#game=meadow")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.get_by_role("button", name="Try again").click()
    expect_step(page, "Plant a flower")
    page.route("**/api/study/frame", lambda route: route.abort(), times=1)
    click_move(page, "meadow", "c3")
    expect(page.locator(".notice")).to_contain_text("cannot be reached")
    click_move(page, "meadow", "c3")
    expect_step(page, "Now be the Wind")


def test_the_pictures_follow_the_rule_set_and_belong_to_sections_of_the_rules(page):
    page.goto("/learn")
    unfold(page)
    for opener, heading, counts in [
        ("Rules of Meadow", "Gust", {".promised": 5, ".stop": 1}),
        ("flyover rules of meadow", "Gust", {".promised": 7, ".stop": 0}),
        ("Rules of Garden", "Hop", {".space": 5, ".float": 1}),
        ("roaming rules of garden", "Hop", {".space": 15, ".float": 1}),
        ("simple rules of garden", "Hop", {".space": 5, ".float": 0}),
    ]:
        page.get_by_role("button", name=re.compile(f"^{opener}$", re.IGNORECASE)).press("Enter")
        section = page.get_by_role("dialog").locator("section", has=page.get_by_role("heading", name=heading))
        for part, count in counts.items():
            expect(section.locator(part), opener).to_have_count(count)
        page.keyboard.press("Escape")
    for game in map(catalog.find, TAUGHT):
        drawn = page.evaluate(
            f"import(new URL('games/{game.name}/static/pictures.js', location))"
            ".then((module) => module.illustrate({})).then(Object.keys)"
        )
        assert set() < set(drawn) <= {section.key for section in game.words.rulebook(game.begin({})[0])}


def test_the_list_a_lesson_and_the_rules_meet_the_standards_and_follow_the_keyboard(device):
    page = device(viewport={"width": 820, "height": 1180})
    page.goto("/learn#game=chess")
    expect(page.get_by_role("main").get_by_role("button")).to_have_count(3)
    unfold(page)
    spilling = page.get_by_role("button").evaluate_all("(all) => all.filter((b) => b.scrollWidth > b.clientWidth)")
    assert spilling == []
    assert_accessible(page)
    assert_fits(page)

    page.get_by_role("link", name="Learn Garden").press("Enter")
    expect(control(page, "die-4")).to_be_focused()
    assert_accessible(page)
    assert_fits(page)
    for title in ["Sprouts and seeds", "Float past a token"]:
        page.keyboard.press("Enter")
        expect_step(page, title)
        expect(page.locator("#voice")).to_contain_text(title)
    expect(page.locator(".board :focus")).to_have_count(1)

    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("Each garden has one space.")
    assert_accessible(page)
    assert_fits(page)
    assert_light(page)


def test_a_guide_leads_from_idea_to_idea_and_on_to_a_game(device):
    page = device(viewport=PHONE, has_touch=True)
    page.goto("/learn")
    page.get_by_role("link", name="Play well: Symbols").tap()
    expect_step(page, "Keep one symbol")
    click_move(page, "symbols", "keep=SSM", touch=True)
    expect(page.locator("#verdict h2")).to_have_text("Not quite.")
    page.get_by_role("button", name="Play it again").tap()
    click_move(page, "symbols", "keep=SS", touch=True)
    expect(page.locator("#verdict h2")).to_have_text("Solved!")
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("link", name="Next idea").tap()
    expect(page.get_by_role("heading", name="Let dandelions go")).to_be_focused()

    page.goto("/learn#guide=garden&idea=5")
    page.reload()
    click_move(page, "garden", "4", touch=True)
    page.get_by_role("button", name="Play a game").tap()
    page.wait_for_url(re.compile("/t/"))
