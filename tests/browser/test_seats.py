"""Taking, keeping and rescuing a seat when things go wrong."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.boards import click_move
from tests.browser.tables import (
    assert_sound,
    button,
    close_dialog,
    from_menu,
    headline,
    hold_notices,
    join,
    moves,
    play,
    sit,
    stored,
)
from tests.browser.traffic import Relay, held_back

FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError') }"


@contextmanager
def reply_lost(page, pattern):
    """The block's request is carried out, but its reply is lost. The page's wait before asking again is skipped."""
    page.clock.install()
    page.route(pattern, lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_event("requestfailed"):
        yield
    page.clock.run_for(3000)


def test_a_friend_joins_allows_a_takeback_and_changes_device_though_replies_are_lost(device):
    ada, ben, tablet = device(), device(), device()
    sit(ada, ["me", "open"], record="Game: meadow\nc3", names=["Ada"])
    with reply_lost(ben, "**/join"):
        ben.goto(f"{ada.url}.")
        ben.get_by_label("Your name").fill("Ben")
        button(ben, "Play as Wind").click()
    expect(headline(ben)).to_have_text("Your turn")

    hold_notices(ada)
    play(ben, "N")
    button(ada, "Take back").click()
    expect(ben.locator(".prompt.takeback")).to_contain_text("these 2 moves: Ada planted c3. You blew north")
    assert_sound(ben)
    button(ben, "Allow").click()
    expect(ada.locator(".notice")).to_contain_text("The takeback was allowed.")

    from_menu(ben, "Move to another device")
    link = ben.get_by_role("textbox", name="Link").input_value()
    from_menu(ada, "Resign")
    button(ada, "Resign").click()
    button(ada, "Rematch").click()
    expect(headline(ada)).to_have_text("Ben to play")
    with reply_lost(tablet, "**/claim"):
        tablet.goto(f"{link}),")
        button(tablet, "Move my seat here").click()
    expect(headline(tablet)).to_have_text("You won!")
    button(tablet, "Go to the rematch").click()
    expect(headline(tablet)).to_have_text("Your turn")


def test_joining_with_full_storage_warns_first(device):
    ada, ben = device(), device()
    sit(ada, ["me", "open"], record="Game: meadow\nc3")
    ben.add_init_script(FULL_STORAGE)
    ben.goto(ada.url)
    button(ben, "Play as Wind").click()
    expect(ben.get_by_role("dialog")).to_contain_text("This browser cannot keep your seat")
    button(ben, "Cancel").click()
    assert stored(ada)["seats"][1]["kind"] == "open"
    button(ben, "Play as Wind").click()
    button(ben, "Play anyway").click()
    expect(headline(ben)).to_have_text("Your turn")


def test_a_teacher_rescues_a_connected_seat_at_half_time_and_the_record_tells_of_the_pair(device):
    teacher, ada, ben, spare = device(), device(), device(), device()
    sit(teacher, ["open", "open"], record="Game: meadow\nc3 N b2 E d4 S b4 W d2 NE a3 SW e3", pair=True)
    join(ada, teacher.url, "Dandelions", "Ada")
    join(ben, teacher.url, "Wind", "Ben")
    play(ben, "SE")
    from_menu(teacher, "Names and seats")
    teacher.get_by_label("Who plays Wind").select_option("open")
    button(teacher, "Save").click()
    button(teacher, "Unseat").click()
    expect(ada.locator(".seat").nth(1)).to_contain_text("open seat")
    expect(ada.locator(".seat bdi")).to_have_text(["Ada", "Ben"])
    join(spare, teacher.url, "Wind", "Benjamin")
    button(spare, "Play game 2").click()
    expect(spare.locator(".seat bdi")).to_have_text(["Benjamin", "Ada"])
    with spare.expect_download() as download:
        from_menu(spare, "Download the record")
    assert f"# {stored(spare)['pair']['status']}\n" in download.value.path().read_text(encoding="utf-8")
    expect(spare.get_by_role("dialog")).to_contain_text("this game alone")
    close_dialog(spare)


def test_a_move_at_a_table_that_was_forgotten_unnoticed_is_refused_in_plain_words(page):
    sit(page, ["me", "me"], game="meadow")
    page.evaluate("localStorage.clear()")  # A page is not told of its own changes to storage.
    click_move(page, "meadow", "c3")
    assert "Bearer" not in page.get_by_text(re.compile("Bearer|now watching|no longer has a seat")).first.text_content()
    expect(page.locator("main")).to_contain_text("Watching")
    expect(moves(page)).to_have_count(0)


def test_a_move_that_is_not_answered_shows_that_it_is_being_sent(page):
    relay = Relay(page)
    page.clock.install()
    sit(page, ["me", "me"], game="meadow")
    relay.on_move = lambda move: None
    with held_back(page, "**/moves"):
        click_move(page, "meadow", "c3")
        page.clock.run_for(1000)
        expect(page.locator("#connection")).to_contain_text("Sending")
        page.clock.run_for(3000)
    expect(moves(page)).to_have_count(1)
    expect(page.locator("#connection")).to_be_empty()
