"""The analysis board and the review."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import dandelions
from tests.browser.boards import click_move, control
from tests.browser.checks import assert_accessible, assert_fits, assert_light
from tests.browser.traffic import seed_requests
from tests.playing import finished

pytestmark = pytest.mark.one_device

# Only b1 wins for the Dandelions here.
KNIFE_EDGE = "Game: meadow\nRules: flyover\nc3 SW c5 W e3 N"
FRAME = "**/api/study/frame"


def visit(page, record, **fields):
    page.goto(f"/analyse#{urlencode({'record': record, **fields})}")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download")
    return dandelions.loads(download.value.path().read_bytes())


def test_a_resignation_is_listed_in_words(page):
    visit(page, "Game: meadow\nc3 N resign=1")
    expect(page.get_by_role("region", name="Moves").get_by_role("button")).to_have_text(["c3", "N", "resigned"])


def test_every_move_shows_its_value_and_the_best_is_explained(page):
    visit(page, KNIFE_EDGE)
    expect(page.locator("#values")).to_contain_text("Plant on b1.")
    expect(page.locator("#values")).to_contain_text("Exact values")
    expect(control(page, "b1")).to_have_accessible_name(re.compile(r"\b0\b.*best"))
    expect(control(page, "e5")).to_have_accessible_name(re.compile(r"\b2\b"))
    assert_light(page)
    press(page, "Outlook")
    expect(page.locator(".coach-outlook")).to_contain_text(re.compile("safe", re.IGNORECASE))
    assert_accessible(page)
    assert_fits(page)


def test_equal_moves_show_their_replies_and_a_line_can_be_stepped_through(page):
    visit(page, "Game: meadow")
    expect(control(page, "a1")).to_have_accessible_name(re.compile("2/8, best"))
    expect(control(page, "c1")).to_have_accessible_name(re.compile("8/8$"))
    page.get_by_text("Lines for every move").click()
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("button", name="c1: value 2, best replies 8 of 8").click()
    expect(page.locator("#status")).to_have_text("Turn 1 of 7: Wind to move.")
    press(page, "To the latest move")
    expect(page.locator("#status")).to_contain_text("2 squares")
    assert downloaded(page).history[0] == "c1"
    press(page, "Back to the game")
    expect(page.locator("#status")).to_have_text("Turn 1 of 7: Dandelions to move.")


def test_another_line_leaves_the_game_as_it_was_and_a_link_holds_both(page, device):
    visit(page, KNIFE_EDGE)
    expect(page.locator("#status")).to_have_text("Turn 4 of 7: Dandelions to move.")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#status")).to_have_text("Turn 3 of 7: Wind to move.")
    click_move(page, "meadow", "S")
    expect(page.get_by_role("button", name="Back to the game")).to_be_visible()

    friend = device()
    friend.goto(page.evaluate("location.href"))
    assert downloaded(friend).history[-2:] == ["e3", "S"]
    press(friend, "Back to the game")
    expect(friend.locator("#status")).to_have_text("Turn 3 of 7: Wind to move.")
    assert downloaded(friend).history == dandelions.loads(KNIFE_EDGE).history


def test_a_bad_record_is_explained_and_stays_to_be_mended(page):
    page.goto("/analyse")
    press(page, "Open record")
    page.get_by_label("Paste a record").fill("Game: meadow\nc3 N c3")
    press(page, "Analyse")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("line 2.*c3", re.IGNORECASE))
    expect(page.get_by_label("Paste a record")).to_have_value("Game: meadow\nc3 N c3")
    assert_accessible(page)
    page.get_by_label("Paste a record").fill("Game: meadow\nc3 N c4")
    press(page, "Analyse")
    expect(page.locator("#status")).to_have_text("Turn 2 of 7: Wind to move.")


def test_a_damaged_link_says_what_is_wrong_and_can_be_mended(page):
    visit(page, "Game: orchard\nc3")
    expect(page.get_by_role("alert")).to_contain_text("orchard")
    expect(page.get_by_label("Paste a record")).to_have_value("Game: orchard\nc3")
    page.get_by_label("Paste a record").fill("Game: meadow\nc3")
    press(page, "Analyse")
    expect(page.locator("#status")).to_have_text("Turn 1 of 7: Wind to move.")
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.needs_server
def test_a_link_outlasts_a_server_that_was_busy(page):
    page.route(FRAME, lambda route: route.fulfill(status=503, json={"detail": "The server is busy."}), times=1)
    visit(page, KNIFE_EDGE)
    expect(page.get_by_role("alert")).to_have_text("The server is busy.")
    press(page, "Try again")
    expect(page.locator("#status")).to_have_text("Turn 4 of 7: Dandelions to move.")


def test_a_line_can_become_the_game_and_the_back_button_brings_the_old_one(page):
    visit(page, KNIFE_EDGE, at=5)
    click_move(page, "meadow", "S")
    press(page, "Keep this line")
    expect(page.get_by_role("button", name="Back to the game")).to_be_hidden()
    assert downloaded(page).history[-1] == "S"
    page.go_back()
    press(page, "Back to the game")
    expect(page.locator("#status")).to_have_text("Turn 3 of 7: Wind to move.")
    assert downloaded(page).history[-1] == "N"


@pytest.mark.needs_server
def test_a_step_that_fails_leaves_the_game_and_the_line_as_they_were(page):
    visit(page, KNIFE_EDGE, at=5)
    click_move(page, "meadow", "S")
    expect(page.get_by_role("button", name="Back to the game")).to_be_visible()
    page.route(FRAME, lambda route: route.abort(), times=1)
    press(page, "Back to the game")
    expect(page.locator(".notice")).to_contain_text("cannot be reached")
    click_move(page, "meadow", "a1")
    expect(page.locator("#status")).to_have_text("Turn 4 of 7: Wind to move.")
    press(page, "Back to the game")
    expect(page.locator("#status")).to_have_text("Turn 3 of 7: Wind to move.")
    assert downloaded(page).history == dandelions.loads(KNIFE_EDGE).history


def test_a_move_is_acted_out_while_the_outlook_is_on(device):
    page = device(reduced_motion="no-preference")
    visit(page, KNIFE_EDGE, at=5)
    press(page, "Outlook")
    expect(page.locator(".coach-outlook")).not_to_be_empty()
    page.evaluate(
        """() => {
          const { animate } = Element.prototype;
          Element.prototype.animate = function (...how) {
            window.acted = true;
            return animate.apply(this, how);
          };
        }"""
    )
    click_move(page, "meadow", "S")
    expect(page.locator("#status")).to_have_text("Turn 4 of 7: Dandelions to move.")
    assert page.evaluate("window.acted")


def test_a_review_that_was_asked_for_survives_a_reload(page):
    visit(page, f"{KNIFE_EDGE} e5")
    press(page, "Review this game")
    expect(page.get_by_role("heading", level=1)).to_have_text("Meadow review")
    page.reload()
    expect(page.get_by_role("img", name="Graph of")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Meadow analysis")
    expect(page.get_by_role("region", name="Moves").get_by_role("button").last).to_have_text("e5")


def test_a_dropped_file_opens_in_any_encoding_and_names_stay_text(page):
    page.goto("/analyse")
    expect(page.locator("#status")).to_contain_text("Turn 1")
    page.evaluate(
        """(bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], "game.txt"));
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        list("Game: symbols\nNames: <i>Zoë</i>\nroll=DDHSM".encode("utf-16")),
    )
    expect(page.locator("#status")).to_have_text("Round 1 of 5: <i>Zoë</i> to move.")


def test_the_dice_of_a_real_table_are_entered_by_hand(page):
    page.goto("/analyse")
    press(page, "New game")
    page.get_by_role("radio", name="Symbols").check()
    page.get_by_label("I will enter the dice").check()
    assert_accessible(page)
    press(page, "Analyse")
    for face in ["Moon cloud", "Sun", "Moon cloud", "Heart", "Heart"]:
        press(page, f"Enter {face}")
    expect(page.locator(".board :focus")).to_have_count(1)
    click_move(page, "symbols", "keep=MM")
    expect(page.get_by_text("0 of 3 entered")).to_be_visible()
    expect(page.get_by_role("button", name="Enter Dandelion")).to_be_focused()
    assert_accessible(page)
    assert_fits(page)
    assert downloaded(page).history == ["roll=HHSMM", "keep=MM"]


@pytest.mark.needs_server
def test_real_dice_can_be_corrected_and_stay_real_until_another_game_opens(page):
    def enter(*faces):
        for face in faces:
            press(page, f"Enter {face}")

    seed_requests(page, FRAME)
    visit(page, "Game: symbols")
    enter("Sun", "Sun", "Sun", "Sun", "Heart")
    press(page, "Correct the last roll")
    press(page, "Remove Sun")
    page.route(FRAME, lambda route: route.abort(), times=1)
    enter("Heart")
    expect(page.locator(".notice")).to_contain_text("cannot be reached")
    press(page, "Use these dice")
    expect(page.get_by_role("region", name="Moves")).to_contain_text("2 hearts and 3 suns")
    expect(page.get_by_role("button", name="Correct the last roll")).to_be_visible()
    expect(page.get_by_role("button", name="Back to the game")).to_be_hidden()
    page.reload()
    click_move(page, "symbols", "keep=SSS")
    expect(page.get_by_text("0 of 2 entered")).to_be_visible()
    assert downloaded(page).history == ["roll=HHSSS", "keep=SSS"]
    press(page, "Open record")
    page.get_by_label("Paste a record").fill("Game: symbols\nRounds: 2\nroll=DDDDD")
    press(page, "Analyse")
    expect(page.locator("#status")).to_contain_text("Round 1 of 2")
    expect(page.get_by_label("Enter real dice myself")).to_be_checked()
    press(page, "New game")
    press(page, "Analyse")
    expect(page.get_by_label("Enter real dice myself")).not_to_be_checked()


def test_a_corrected_roll_becomes_the_game_and_back_restores_what_did_not_fit(page):
    played = "roll=HSSSS keep=SSSS roll=M score=S roll=DDDMM keep=DDD roll=DD"
    visit(page, f"Game: symbols\n{played}", dice="real")
    rolls = page.get_by_role("region", name="Moves").locator(".roll")
    rolls.first.click()
    press(page, "Remove Heart")
    press(page, "Enter Dandelion")
    expect(rolls.first).to_contain_text("dandelion")
    expect(page.get_by_role("button", name="Back to the game")).to_be_hidden()
    assert downloaded(page).history == played.replace("HSSSS", "DSSSS").split()
    rolls.nth(2).click()
    press(page, "Remove Dandelion")
    assert_accessible(page)
    press(page, "Enter Sun")
    expect(page.locator(".notice")).to_contain_text("do not fit")
    assert downloaded(page).history[-1] == "roll=DDSMM"
    page.go_back()
    expect(rolls).to_have_count(4)
    assert downloaded(page).history == played.replace("HSSSS", "DSSSS").split()


def test_review_takes_the_line_in_view_and_back_restores_a_dropped_line(page):
    listed = page.get_by_role("region", name="Moves").get_by_role("button")
    visit(page, f"{KNIFE_EDGE} b1", at=6)
    click_move(page, "meadow", "e5")
    expect(listed.last).to_have_text("e5")
    press(page, "Review this game")
    mistake = page.locator('.mistakes [data-event="6"]')
    expect(mistake).to_contain_text("e5")
    mistake.locator("summary").click()
    expect(page.locator("#status")).to_have_text("Turn 4 of 7: Dandelions to move.")
    click_move(page, "meadow", "a1")
    expect(listed.last).to_have_text("a1")
    press(page, "Show me")
    for last in ["e5", "a1"]:
        expect(listed.last).to_have_text(last)
        page.go_back()
    press(page, "Back to the game")
    expect(listed.last).to_have_text("b1")


@pytest.mark.needs_server
def test_the_apps_own_links_open_as_records_even_at_the_end_of_a_sentence(page, server):
    table = page.request.post("/api/tables", data={"record": "Game: meadow\nc3", "seats": ["me", "me"]}).json()
    puzzle = f"/puzzles#{urlencode({'record': KNIFE_EDGE})}"
    page.goto(f"/analyse#{urlencode({'record': KNIFE_EDGE, 'line': 'Game: meadow'})}).")
    expect(page.locator("#status")).to_have_text("Turn 1 of 7: Dandelions to move.")
    for link, status in [(f"{puzzle},", "Turn 4 of 7: Dandelions"), (f"/t/{table['id']}.", "Turn 1 of 7: Wind")]:
        press(page, "Open record")
        page.get_by_label("Paste a record").fill(server.url + link)
        press(page, "Analyse")
        expect(page.locator("#status")).to_contain_text(status)
    page.goto(f"{puzzle}.")
    expect(page.locator("main")).to_contain_text("Shared puzzle")
    page.goto("/puzzles).")
    expect(page.locator("#streak")).to_be_visible()


def test_a_position_is_set_up_by_hand(page):
    visit(page, "Game: meadow\nSize: 4")
    press(page, "Set up position")
    square = page.get_by_role("dialog").locator('[data-control="a4"]')
    square.click()
    expect(page.get_by_role("dialog").get_by_role("status").first).to_contain_text("to move")
    assert_accessible(page)
    press(page, "Analyse")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator("#scores")).to_contain_text("15")
    assert re.match(r"[.*]---/----/----/---- ", downloaded(page).options["position"])


@pytest.mark.needs_server
def test_a_review_names_the_mistake_and_offers_another_try(page):
    visit(page, f"{KNIFE_EDGE} e5", review=1)
    mistake = page.locator('.mistakes [data-event="6"]')
    expect(mistake).to_contain_text("That cost 2 squares.")
    better = mistake.get_by_text("Plant on b1.")
    expect(better).to_be_hidden()
    mistake.locator("summary").press("Enter")
    expect(better).to_be_visible()
    expect(page.locator("#status")).to_have_text("Turn 4 of 7: Dandelions to move.")
    assert_accessible(page)
    press(page, "To the start")
    expect(page.locator("#status")).to_contain_text("Turn 1")
    mistake.get_by_role("button", name="Show me").click()
    expect(page.locator("#status")).to_have_text("Turn 4 of 7: Dandelions to move.")
    mistake.get_by_role("button", name="Try again from here").click()
    page.wait_for_url("**/t/*")
    table = page.request.get(f"/api/tables/{page.url.rsplit('/', 1)[1]}").json()
    assert dandelions.loads(table["record"]).history == dandelions.loads(KNIFE_EDGE).history


@pytest.mark.parametrize(("game", "precision"), [("symbols", "Exact"), ("garden", "Estimated")])
def test_a_dice_game_is_split_into_luck_and_skill(page, game, precision):
    visit(page, finished(game, 1).record(), review=1)
    expect(page.get_by_role("rowheader", name="Luck")).to_be_visible()
    expect(page.get_by_role("columnheader", name=precision)).to_be_visible()
    page.get_by_role("img", name="Graph of").click()
    expect(page.locator("#status")).to_contain_text("to move")
    expect(page.locator("#values")).to_contain_text("values:")
    assert_accessible(page)
    assert_fits(page)


def test_an_upright_tablet_shows_the_board_with_the_graph_and_the_graph_leads_to_its_moves(device):
    page = device(viewport={"width": 820, "height": 1180})
    visit(page, f"{KNIFE_EDGE} e5", review=1)
    expect(page.get_by_role("img", name="Graph of")).to_be_in_viewport(ratio=0.9)
    rule = page.locator(".graph .rule").first.bounding_box()
    page.mouse.click(rule["x"], rule["y"])
    expect(page.locator("#status")).to_have_text("Turn 1 of 7: Dandelions to move.")
    page.get_by_role("button", name="Copy link").focus()
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.9)


def test_meadow_shows_one_goal(page):
    visit(page, "Game: meadow\nc3 N")
    expect(page.locator("#scores .score")).to_have_text(["22 to cover"])


@pytest.mark.needs_server
@pytest.mark.parametrize(
    "path", ["/analyse", "/puzzles#record=Game:+meadow", "/print", "/learn#game=meadow", "/class", "/"]
)
def test_a_page_that_cannot_start_says_so_and_offers_another_try(page, path):
    page.route("**/api/**", lambda route: route.fulfill(status=503, json={"detail": "The server is busy."}))
    page.goto(path)
    expect(page.get_by_role("alert")).to_have_text("The server is busy.")
    assert_accessible(page)
    page.unroute("**/api/**")
    press(page, "Try again")
    expect(page.get_by_role("button", name="Try again")).to_be_hidden()
    expect(page.get_by_role("main")).to_be_visible()
