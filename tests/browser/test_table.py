"""A table on one screen, with people and computers."""

import re

import httpx
import pytest
from playwright.sync_api import expect

import dandelions
from dandelions import catalog
from dandelions.language import Viewer, render
from tests.browser.boards import click_move, control
from tests.browser.checks import PHONE, SMALLEST, assert_light
from tests.browser.tables import (
    arrive,
    assert_sound,
    button,
    close_dialog,
    from_menu,
    headline,
    hold_notices,
    moves,
    play,
    play_to_the_end,
    sit,
    stored,
)
from tests.playing import finished
from tests.servers import wait_for

pytestmark = pytest.mark.one_device

SHORT = {"symbols": {"rounds": 2}}
SMALL_MEADOW = "Game: meadow\nRules: flyover\nSize: 4\n"
FILLED_BY_THE_NEXT_GUST = SMALL_MEADOW + "d1 SE b2 W c2 E c4 N b4"
TWO_EMPTY_BY_LUCK = "Game: meadow\nd4 NE a4 NW d2 N a1 SE c5 W d3 S b1 SW"


@pytest.fixture
def coach(server):
    """The meadow engine is compiled before a page asks it anything, since a page's patience is limited."""
    asked = {"record": FILLED_BY_THE_NEXT_GUST}
    httpx.post(f"{server.url}/api/study/hint", json=asked, timeout=None, trust_env=False).raise_for_status()


def solved(route):
    """A busy server may cut a review short, so ask until it has not."""
    route.fulfill(json=wait_for(lambda: (review := route.fetch(timeout=0).json())["exact"] and review))


def go_on(page, name):
    here = page.url
    button(page, name).click()
    page.wait_for_url(lambda url: url != here)
    arrive(page)


def perfect_game(opening):
    match = catalog.loads(opening)
    while not match.over:
        match.play(dandelions.analyse(match).best[0])
    return match


@pytest.mark.parametrize("opponent", ["beginner", "me"])
@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_game_can_be_played_to_its_end_by_clicking(page, game, opponent):
    sit(page, ["me", opponent], game=game, options=SHORT.get(game, {}), names=["Ada"])
    if opponent == "beginner":
        assert_sound(page)
        assert_light(page)
    table = play_to_the_end(page)
    match = catalog.loads(table["record"])
    viewer = Viewer(seat=None if opponent == "me" else 0)
    expect(page.locator("#detail")).to_have_text(render(match.status_text, viewer))
    expect(page.locator(".seat.winner")).to_have_count(len(match.winners))
    shown = match.scores[1:] if game in ("meadow", "together") else match.scores
    assert [float(text) for text in page.locator(".seat .score b").all_text_contents()] == shown
    if opponent == "me":
        assert_sound(page)


def test_a_game_can_be_started_and_finished_by_keyboard_alone(page):
    def tab_to(selector):
        page.locator(selector).first.wait_for()
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    page.goto("/")
    tab_to("[aria-label='Play Meadow']")
    page.keyboard.press("Enter")
    arrive(page)
    tab_to(".board [data-move]")
    for key in ["ArrowUp", "ArrowLeft"] * 4:
        page.keyboard.press(key)
    for turn, arrow in enumerate(["Down", "Down", "Right", "Right", "Up", "Up", "Right"]):
        expect(headline(page)).to_have_text("Your turn")
        page.keyboard.press("Enter")
        expect(moves(page)).to_have_count(2 * turn + 2)
        page.keyboard.press(f"Arrow{arrow}")
    tab_to(".prompt .primary")
    expect(page.locator(":focus")).to_have_text("Play again")


def test_a_finger_plays_on_a_phone_with_the_whole_board_in_sight(device):
    page = device(viewport=PHONE, has_touch=True, is_mobile=True)
    sit(page, ["me", "me"], game="meadow")
    click_move(page, "meadow", "c3", touch=True)
    expect(headline(page)).to_have_text("Wind to play")
    for part in ["#board", "#seats", "#tools"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("game", "seats"), [("meadow", 2), ("garden", 3), ("symbols", 2), ("symbols", 6)])
def test_on_the_smallest_phone_the_buttons_under_the_board_are_in_sight_and_cover_none_of_it(device, game, seats):
    page = device(viewport=SMALLEST[0])
    match = finished(game, 1, **{"players": seats} if seats > 2 else {})
    for events, buttons in [(0, "#tools"), (len(match.history), ".result .row")]:
        sit(page, ["me"] * seats, record=match.record(), events=events)
        expect(page.locator(buttons)).to_be_in_viewport(ratio=1)
        board = page.locator("#board").bounding_box()
        assert page.locator(buttons).bounding_box()["y"] >= board["y"] + board["height"]


def test_a_tablet_shows_a_hint_or_the_result_without_scrolling(device, coach):
    page = device(viewport={"width": 820, "height": 1140})
    sit(page, ["me", "me"], record=TWO_EMPTY_BY_LUCK, events=12, pair=True)
    for step in ["Hint", "Show the move", "Why?"]:
        button(page, step).click()
    expect(button(page, "Hide hint")).to_be_visible()
    expect(page.locator(".coach-hint")).to_be_in_viewport(ratio=1)
    play(page, "b1", "SW")
    expect(page.locator(".result p").last).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0


def test_a_player_has_one_name_everywhere(page):
    sit(page, ["me", "beginner", "casual"], record=finished("symbols", 1, players=3, rounds=1).record())
    names = ["You", "Player 2", "Player 3"]
    expect(page.locator(".seat bdi")).to_have_text(names)
    expect(moves(page)).to_contain_text([f"{name} scored" for name in names])
    assert sorted(page.locator(".standings .player").all_text_contents()) == sorted(names)

    sit(page, ["beginner", "me"], record=TWO_EMPTY_BY_LUCK, pair=True)
    expect(page.locator("#detail")).to_contain_text("You won: 2 squares")
    expect(page.locator(".prompt.result")).to_contain_text("you set 2 empty squares")
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", re.compile("&you=1$"))
    moves(page).nth(1).click()
    expect(page.locator("#voice p").last).to_contain_text("Looking back. You blew north-east")
    sit(page, ["beginner", "me"], record="Game: meadow\nresign=0", pair=True)
    expect(page.locator(".prompt.result")).to_contain_text("Computer resigned. You won the pair.")


def test_undo_crosses_a_roll_and_the_same_move_brings_the_same_dice(page):
    sit(page, ["me", "me"], game="symbols")
    expect(button(page, "Undo")).to_be_disabled()
    play(page, "keep=none")
    record = stored(page)["record"]
    button(page, "Undo").click()
    expect(moves(page)).to_have_count(0)
    play(page, "keep=none")
    assert stored(page)["record"] == record


def test_a_double_click_on_undo_takes_back_one_move(page):
    sit(page, ["me", "me"], record="Game: meadow\nc3 N b2")
    button(page, "Undo").dblclick()
    expect(moves(page)).to_have_count(2)
    play(page, "e5")
    assert catalog.loads(stored(page)["record"]).history == ["c3", "N", "e5"]


def test_undo_against_the_computer_returns_to_your_own_turn(page):
    sit(page, ["me", "beginner"], record="Game: meadow\nc3 N b2 S")
    button(page, "Undo").click()
    expect(moves(page)).to_have_count(2)
    expect(headline(page)).to_have_text("Your turn")


def test_resigning_asks_first_and_a_rematch_rotates_the_seats(page):
    sit(page, ["me", "me"], game="garden", names=["Ada", "Ben"])
    from_menu(page, "Resign")
    expect(page.get_by_role("dialog")).to_contain_text("Ben will win")
    button(page, "Resign").click()
    expect(headline(page)).to_have_text("Ben won")
    go_on(page, "Rematch")
    expect(page.locator(".seat bdi")).to_have_text(["Ben", "Ada"])
    expect(headline(page)).to_have_text("Ben to play")


def test_a_pair_keeps_its_score_and_names_its_winner(page):
    sit(page, ["me", "me"], record=TWO_EMPTY_BY_LUCK, names=["Ada", "Ben"], pair=True)
    expect(page.locator(".prompt.result")).to_contain_text("Ben set 2 empty squares to beat")
    go_on(page, "Play game 2")
    expect(page.locator("#standing")).to_contain_text("2 empty squares to beat")
    play(page, "a1", "S", "a2", "W", "a3", "SW", "a4", "NW", "a5", "N", "b1", "SE", "b2", "NE")
    expect(headline(page)).to_have_text("Ada won the pair")
    expect(page.locator("#detail")).to_contain_text("Game 2 is over. Ada won")
    expect(button(page, "Rematch")).to_be_visible()


def test_losing_the_first_game_of_a_pair_is_only_half_time(page):
    sit(page, ["me", "beginner"], record=TWO_EMPTY_BY_LUCK, pair=True)
    expect(headline(page)).to_have_text("Half-time")
    expect(page.locator("#detail")).to_contain_text("won: 2 squares stayed empty")
    expect(page.locator(".seat .score")).to_have_text(["2 empty"])


def test_the_tools_keep_to_one_row_and_the_latest_move_stays_in_view_beside_a_hint(page, coach):
    sit(page, ["me", "me"], record="Game: meadow\nd4 NE a4 NW d2 N a1 SE c5 W", hints=True)
    button(page, "Hint").click()
    button(page, "Show the move").click()
    button(page, "Why?").click()
    expect(button(page, "Hide hint")).to_be_visible()
    expect(moves(page).last).to_be_in_viewport(ratio=0.9)
    for size in SMALLEST:
        page.set_viewport_size(size)
        tops = page.locator("#tools button").evaluate_all("(all) => all.map((tool) => tool.offsetTop)")
        assert len(tops) == 5
        assert len(set(tops)) == 1


def test_a_full_meadow_offers_to_finish_at_once(page):
    sit(page, ["me", "me"], record=FILLED_BY_THE_NEXT_GUST)
    expect(button(page, "Finish now")).to_have_count(0)
    play(page, "NW")
    button(page, "Finish now").click()
    expect(headline(page)).to_have_text("Dandelions won")
    expect(moves(page)).to_have_count(14)
    button(page, "Undo").click()
    expect(moves(page)).to_have_count(10)


@pytest.mark.needs_server
def test_undo_and_hint_say_why_they_are_disabled(page):
    sit(page, ["open", "me"], game="meadow", hints=True)
    close_dialog(page)
    hold_notices(page)
    for name, reason in [("Take back", "no move to take back"), ("Hint", "only when you can make a move")]:
        expect(button(page, name)).to_be_disabled()
        expect(button(page, name)).to_have_accessible_description(re.compile(reason))
        button(page, name).click(force=True)
        expect(page.locator(".notice")).to_contain_text(reason)


def test_a_win_is_celebrated_unless_motion_is_reduced(device):
    for motion, is_celebrated in [("no-preference", True), ("reduce", False)]:
        page = device(reduced_motion=motion)
        sit(page, ["me", "me"], record=FILLED_BY_THE_NEXT_GUST + " NW")
        page.evaluate(
            "new MutationObserver(() => { window.seen ||= !!document.querySelector('.confetti') })"
            ".observe(document.body, { childList: true })"
        )
        button(page, "Finish now").click()
        expect(headline(page)).to_have_text("Dandelions won")
        assert page.evaluate("window.seen ?? false") == is_celebrated


@pytest.mark.needs_server
def test_par_is_called_perfect_only_when_nobody_erred(page, coach):
    with page.expect_response("**/api/study/review"):
        sit(page, ["me", "master"], record=TWO_EMPTY_BY_LUCK)
    expect(page.locator(".prompt.result")).to_contain_text("Level with par")
    expect(headline(page)).to_have_text("Good try!")

    page.route("**/api/study/review", solved)
    sit(page, ["me", "master"], record=perfect_game(SMALL_MEADOW).record())
    expect(headline(page)).to_have_text("Perfect play!")
    expect(page.locator(".prompt.result")).to_contain_text("Neither side made a mistake")


def test_looking_back_never_makes_a_move(page):
    sit(page, ["me", "me"], record="Game: meadow\nc3 N b2 S")
    moves(page).nth(1).click()
    expect(headline(page)).to_have_text("Looking back")
    expect(page.locator(".seat .score")).to_have_text("22 to cover")
    expect(page.locator(".board [data-move]")).to_have_count(0)
    control(page, "a1").click(force=True)
    assert_sound(page)
    button(page, "One move back").press("ArrowLeft")
    expect(moves(page).first).to_have_attribute("aria-current", "true")
    button(page, "Back to the game: your turn").click()
    expect(page.locator(".board :focus")).to_have_count(1)
    play(page, "e5")
    assert catalog.loads(stored(page)["record"]).history == ["c3", "N", "b2", "S", "e5"]


def test_hints_and_analysis_wait_for_the_end_at_a_table_without_hints(page):
    sit(page, ["me", "me"], game="meadow", hints=False)
    expect(button(page, "Hint")).to_have_count(0)
    button(page, "More").click()
    expect(page.get_by_role("link", name="Analyse this game")).to_have_count(0)
    assert_sound(page)
    button(page, "Resign").click()
    page.get_by_role("dialog", name="Resign for").get_by_role("button", name="Resign").click()
    expect(page.get_by_role("link", name="Review")).to_have_attribute(
        "href", re.compile(r"/analyse(\.html)?#.*review=1")
    )


def test_a_hint_comes_in_steps_within_sight_and_goes_with_the_next_move(device, coach):
    page = device(viewport=SMALLEST[0])
    sit(page, ["me", "me"], record="Game: meadow\nd4 NE a4 NW d2 N a1 SE c5 W d3 S")
    button(page, "Hint").click()
    button(page, "Show the move").click()
    expect(page.locator(".coach-hint")).to_contain_text(re.compile("b1|c2|e2|e4"))
    expect(page.locator(".coach-hint")).to_be_in_viewport(ratio=0.9)
    play(page, "b1")
    expect(page.locator(".coach-hint")).to_be_empty()


@pytest.mark.parametrize("size", [SMALLEST[0], PHONE], ids=["smallest", "phone"])
def test_a_phone_keeps_the_whole_headline_in_sight_beside_a_hint(device, coach, size):
    page = device(viewport=size)
    for name in ["", "Wilhelmina Featherstonehaugh"]:
        sit(page, ["me", "me"], record="Game: meadow\nc1 SW e4 S b1 N e1 NW a5 NE", names=[name])
        for step in ["Hint", "Show the move", "Why?"]:
            button(page, step).click()
        expect(button(page, "Hide hint")).to_be_visible()
        expect(page.locator(".coach-hint")).to_be_in_viewport(ratio=0.98)
        expect(headline(page)).to_be_in_viewport(ratio=1)
        assert headline(page).evaluate("(words) => words.scrollWidth <= words.clientWidth")


def test_a_short_phone_keeps_the_board_still_for_a_hint_and_clear_of_the_result(device, coach):
    page = device(viewport={"width": 390, "height": 700})
    board = page.locator("#board")
    sit(page, ["me", "me"], record="Game: meadow\nc1 SW e4 S b1 N e1 NW a5 NE")
    before = board.bounding_box()
    button(page, "Hint").click()
    expect(button(page, "Show the move")).to_be_in_viewport(ratio=1)
    assert board.bounding_box() == pytest.approx(before, abs=1)

    sit(page, ["me", "me"], record=finished("rivals", 1).record())
    box = board.bounding_box()
    assert page.locator(".result .row").bounding_box()["y"] >= box["y"] + box["height"]


def test_the_rules_are_those_of_the_table(page):
    sit(page, ["me", "me"], game="meadow", options={"rules": "flyover"})
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("flying over flowers and seeds")
    close_dialog(page)


def test_a_seat_can_be_renamed_or_given_to_the_computer(page):
    sit(page, ["me", "me"], record="Game: meadow\nc3")
    from_menu(page, "Names and seats")
    page.get_by_label("Name for Dandelions").fill("Ada")
    page.get_by_label("Who plays Wind").select_option("2")
    assert_sound(page)
    button(page, "Save").click()
    expect(moves(page)).to_contain_text(["You planted c3.", "Computer blew"])


def test_an_unknown_table_gets_a_kind_page(page):
    page.goto("/t/nothing-here")
    expect(headline(page)).to_have_text("This table has blown away")
    assert_sound(page)
    page.get_by_role("link", name="Start a new game").click()
    expect(button(page, "Play Meadow")).to_be_visible()
