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


def work_through(page, game, steps, touch=False):
    for step in steps:
        expect_step(page, step["title"])
        if move := passing_move(step):
            click_move(page, game, move, touch=touch)
        else:
            page.get_by_role("button", name="Next").click()


@pytest.mark.parametrize("game", TAUGHT)
def test_a_lesson_can_be_finished_on_a_phone_and_leads_to_a_first_game(device, game):
    page = device(viewport=PHONE, has_touch=True, is_mobile=True, reduced_motion="no-preference")
    page.goto("/learn")
    page.get_by_role("link", name=f"Learn {game.title()}").tap()
    work_through(page, game, steps_of(game)[:-1], touch=True)
    page.get_by_role("button", name="Play a game").tap()
    page.wait_for_url(re.compile("/t/"))
    expect(page.locator("#board .board")).to_be_visible()
    assert stored(page)["game"] == game
    page.goto("/learn")
    expect(page.get_by_role("heading", name=game.title())).to_contain_text("Lesson done")


@pytest.mark.parametrize(("game", "rules"), RULE_SETS)
def test_a_rule_sets_lesson_leads_to_a_game_by_those_rules_and_is_ticked_by_itself(device, game, rules):
    page = device(viewport=PHONE, has_touch=True, is_mobile=True)
    page.goto("/learn")
    page.get_by_role("link", name=f"Learn {rules}").tap()
    work_through(page, game, steps_of(game, rules)[:-1], touch=True)
    page.get_by_role("button", name="Play a game").tap()
    page.wait_for_url(re.compile("/t/"))
    expect(page.locator("main")).to_contain_text(rules)
    page.goto("/learn")
    expect(page.get_by_role("link", name=f"Learn {rules}")).to_contain_text("Lesson done")
    expect(page.get_by_role("heading", name=game.title())).not_to_contain_text("Lesson done")


def test_a_wrong_answer_is_explained_and_can_be_tried_again(page):
    page.goto("/learn#game=meadow")
    work_through(page, "meadow", steps_of("meadow")[:5])
    expect_step(page, "Win as the Wind")
    click_move(page, "meadow", "E")
    expect(page.locator(".speech")).to_contain_text("That blew a seed from c4 onto d4.")
    expect(control(page, "d4")).to_have_accessible_name("d4, seed, new")
    page.get_by_role("button", name="Try again").click()
    expect(control(page, "d4")).to_have_accessible_name("d4, empty")
    click_move(page, "meadow", "S")
    expect_step(page, "One bare square is enough")


def test_back_returns_to_the_position_of_the_step_before(page):
    page.goto("/learn#game=meadow")
    click_move(page, "meadow", "c3")
    expect_step(page, "Now be the Wind")
    page.get_by_role("button", name="Back").click()
    expect_step(page, "Plant a flower")
    expect(control(page, "c3")).to_have_accessible_name("c3, empty, pointed out")


@pytest.mark.parametrize("game", TAUGHT)
def test_a_reload_keeps_the_step_and_the_way_back(page, game):
    steps = steps_of(game)
    page.goto(f"/learn#game={game}")
    work_through(page, game, steps[:4])
    expect_step(page, steps[4]["title"])
    page.get_by_role("button", name="Back").click()
    expect_step(page, steps[3]["title"])
    page.mouse.move(0, 0)
    board = page.locator(".board").aria_snapshot()
    page.reload()
    expect_step(page, steps[3]["title"])
    assert page.locator(".board").aria_snapshot() == board
    page.get_by_role("button", name="Back").click()
    work_through(page, game, steps[2:4])
    expect_step(page, steps[4]["title"])


def test_a_lesson_resumes_only_as_far_as_its_steps_were_passed_and_opens_afresh_from_the_list(page):
    page.goto("/learn#game=meadow")
    expect_step(page, "Plant a flower")
    page.evaluate("history.replaceState({made: ['c3', 'W', 'd1']}, '')")
    page.reload()
    expect_step(page, "Now be the Wind")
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
def test_a_move_that_did_not_reach_the_server_can_be_made_again(page):
    page.goto("/learn#game=meadow")
    expect_step(page, "Plant a flower")
    page.route("**/api/study/frame", lambda route: route.abort(), times=1)
    click_move(page, "meadow", "c3")
    expect(page.locator(".notice")).to_contain_text("cannot be reached")
    click_move(page, "meadow", "c3")
    expect_step(page, "Now be the Wind")


def test_the_keyboard_follows_a_lesson_between_the_board_and_its_button(page):
    page.goto("/learn")
    page.get_by_role("link", name="Learn Garden").press("Enter")
    expect(control(page, "die-4")).to_be_focused()
    page.keyboard.press("Enter")
    for title in ["Sprouts and seeds", "Float past a token"]:
        expect_step(page, title)
        expect(page.locator("#voice")).to_contain_text(title)
        if title == "Sprouts and seeds":
            page.keyboard.press("Enter")
    expect(page.locator(".board :focus")).to_have_count(1)


@pytest.mark.needs_server
def test_a_lesson_that_cannot_start_offers_another_try(page):
    page.goto("/learn")
    page.route("**/api/study/frame", lambda route: route.abort(), times=1)
    page.get_by_role("link", name="Learn Meadow").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.get_by_role("button", name="Try again").click()
    expect_step(page, "Plant a flower")


def test_no_name_spills_out_of_its_button_on_a_tablet(device):
    page = device(viewport={"width": 820, "height": 1180})
    page.goto("/learn")
    expect(page.get_by_role("main").get_by_role("button")).to_have_count(10)
    assert page.get_by_role("button").evaluate_all("(all) => all.filter((b) => b.scrollWidth > b.clientWidth)") == []


def test_an_unknown_lesson_shows_the_list(page):
    page.goto("/learn#game=chess")
    expect(page.get_by_role("link", name="Learn Meadow")).to_be_visible()


@pytest.mark.parametrize(("rules", "seeds", "stops"), [("blocking", 5, 1), ("flyover", 7, 0)])
def test_the_picture_of_a_gust_follows_the_rule_set(page, rules, seeds, stops):
    page.goto("/learn")
    page.get_by_role("button", name=f"{rules} rules of meadow").click()
    gust = page.get_by_role("dialog").locator("section", has=page.get_by_role("heading", name="Gust"))
    expect(gust.locator(".promised")).to_have_count(seeds)
    expect(gust.locator(".stop")).to_have_count(stops)


@pytest.mark.parametrize(("rules", "spaces", "floats"), [("homing", 5, 1), ("roaming", 15, 1), ("simple", 5, 0)])
def test_the_picture_of_a_hop_follows_the_rule_set(page, rules, spaces, floats):
    page.goto("/learn")
    page.get_by_role("button", name=f"{rules} rules of garden").click()
    hop = page.get_by_role("dialog").locator("section", has=page.get_by_role("heading", name="Hop"))
    expect(hop.locator(".space")).to_have_count(spaces)
    expect(hop.locator(".float")).to_have_count(floats)


@pytest.mark.parametrize("game", TAUGHT)
def test_every_picture_belongs_to_a_section_of_the_rules(page, game):
    page.goto("/learn")
    drawn = page.evaluate(
        f"import(new URL('games/{game}/static/pictures.js', location))"
        ".then((module) => module.illustrate({})).then(Object.keys)"
    )
    options, _ = catalog.find(game).begin({})
    assert set() < set(drawn) <= {section.key for section in catalog.find(game).words.rulebook(options)}


def test_the_list_a_lesson_and_the_rules_meet_the_standards(page):
    page.goto("/learn")
    expect(page.get_by_role("link", name="Learn Garden")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("link", name="Learn Garden").click()
    expect_step(page, "Hop and plant")
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("Each garden has one space.")
    assert_accessible(page)
    assert_fits(page)
    assert_light(page)
