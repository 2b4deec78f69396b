"""A lesson, through the teacher's page, the projector and the pupils' page."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_light
from tests.browser.tables import arrive, assert_sound, button, from_menu, headline, moves, play
from tests.classes.school import PUZZLE, answer, new_class, set_homework
from tests.quick_server import server_for_browsers
from tests.server.players import ok


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_for_browsers(tmp_path_factory.mktemp("class"), "--network-address", "127.0.0.2") as running:
        yield running


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def code_of(teacher):
    return teacher.locator(".invitation .code").text_content()


def make_class(teacher):
    teacher.goto("/class")
    teacher.get_by_role("textbox", name="Name of the class").fill("7B")
    button(teacher, "Make the class").click()
    return code_of(teacher)


def mark_absent(teacher, name):
    """Until the teacher's page has heard that a pupil joined, their box is empty, and `uncheck` would do nothing."""
    teacher.get_by_role("checkbox", name=f"{name} is present", checked=True).click()


def give_name(pupil, name):
    pupil.get_by_role("textbox", name="First name").fill(name)
    button(pupil, "Join").click()
    expect(headline(pupil)).to_have_text(name)


def resign(pupil):
    from_menu(pupil, "Resign")
    button(pupil, "Resign").click()


def test_a_plan_sets_up_a_class_whose_rounds_take_each_screen_to_its_table(device, server):
    teacher, ada, ben = device(), device(viewport=PHONE), device()
    teacher.goto("/plans#plan=meadow")
    button(teacher, "Set up the class").click()
    expect(teacher.locator("#next")).to_contain_text("Meadow, blocking")
    assert_light(teacher)
    code = code_of(teacher)
    ada.goto("/")
    link(ada, "Join a class").click()
    ada.get_by_role("textbox", name="Class code").fill(code.lower())
    button(ada, "Next").click()
    give_name(ada, "<b>Ada</b>")
    ben.goto(f"/join#{code}")
    give_name(ben, "Zoë")
    expect(teacher.locator(".roster bdi")).to_have_text(["<b>Ada</b>", "Zoë"])
    assert_sound(teacher)
    with teacher.expect_popup() as opened:
        link(teacher, "Projector").click()
    wall = opened.value
    expect(wall.locator(".arrivals li")).to_have_count(2)

    button(teacher, "Start round 1").click()
    for pupil in (ada, ben):
        arrive(pupil)
    first = ada.url
    play(ada if headline(ada).text_content() == "Your turn" else ben, "c3")
    expect(teacher.locator('.tile [data-control="c3"]')).to_have_attribute("aria-label", re.compile("flower"))
    resign(ben)
    expect(ada.locator(".prompt.result .row > *")).to_have_text(["Back to the class", "Review"])
    expect(wall.locator(".pairings p", has_text="Ada")).to_have_text("<b>Ada</b> 1")
    assert_sound(wall)

    expect(teacher.locator("#summary")).to_contain_text("1 of 1 table finished")
    server.restart()
    link(ada, "Review").click()
    button(teacher, "Start round 2").click()
    for pupil in (ada, ben):
        pupil.wait_for_url(lambda url: "/t/" in url and url != first)
    link(ada, "Back to the class").click()
    expect(button(ada, "Go to your table")).to_be_visible()
    assert_sound(ada)

    teacher.get_by_role("combobox", name="Round").select_option("1")
    teacher.reload()
    expect(teacher.locator(".tile")).to_contain_text("Zoë resigned")
    button(teacher, "Set the result").click()
    teacher.get_by_role("radio", name="Zoë wins").check()
    button(teacher, "Save").click()
    expect(button(teacher, "Set the result")).to_be_focused()
    assert_sound(teacher)
    link(teacher, "Standings").click()
    expect(teacher.locator("tbody th")).to_have_text(["Zoë", "<b>Ada</b>"])
    with teacher.expect_download() as saved:
        button(teacher, "Download for a spreadsheet").click()
    sheet = Path(saved.value.path()).read_text(encoding="utf-8")
    assert sheet.startswith("\ufeff")
    assert "Zoë" in sheet


def test_pupils_share_a_tablet_and_are_told_when_their_card_is_replaced_or_the_class_has_gone(device):
    teacher, tablet, other = device(), device(), device()
    teacher.request.post("/api/server/network", data={"open": True})
    code = make_class(teacher)
    button(teacher, "Add names").click()
    teacher.get_by_role("textbox", name="Names").fill("Ada\nBen\n")
    button(teacher, "Next").click()
    button(teacher, "Add 2 names").click()
    expect(teacher.locator(".roster li")).to_have_count(2)
    tablet.goto(f"/join#{code}")
    button(tablet, "Ada").click()
    expect(teacher.get_by_text("Undo adding")).to_be_visible()
    button(tablet, "Join").click()
    expect(teacher.get_by_text("Undo adding")).to_be_hidden()
    button(tablet, "Change pupil").click()
    button(tablet, "Next").click()
    give_name(tablet, "Ben")
    button(tablet, "Show my card").click()
    expect(tablet.locator(".pupil-card")).to_contain_text(code)
    button(tablet, "Change pupil").click()
    button(tablet, "Ada 7B").click()
    expect(headline(tablet)).to_have_text("Ada")
    expect(button(tablet, "Show my card")).to_have_count(0)
    mark_absent(teacher, "Ada")
    expect(tablet.locator(".news")).to_contain_text("marked absent")

    button(teacher, "Close joining").click()
    button(teacher, "Edit Ada").click()
    button(teacher, "Show their card").click()
    lost = teacher.locator(".pupil-card .own").text_content()
    button(teacher, "Replace the card").click()
    button(teacher, "Replace the card").last.click()
    expect(tablet.get_by_text("You have been signed out")).to_be_visible()
    expect(teacher.locator(".pupil-card .own")).not_to_have_text(lost)
    teacher.reload()
    expect(teacher.locator(".roster small")).to_have_text(["New card not used yet"])
    link(teacher, "Cards").click()
    expect(teacher.locator(".pupil-card .qr")).to_have_count(2)
    assert_sound(teacher)
    adas, bens = teacher.locator(".pupil-card .own").all_text_contents()
    other.goto(f"/join#{code}.{lost}")
    expect(other.get_by_text("Nobody in this class has that card")).to_be_visible()
    other.get_by_role("textbox", name="Your card").fill(bens.lower())
    button(other, "Join").click()
    expect(headline(other)).to_have_text("Ben")
    expect(button(other, "Show my card")).to_have_count(0)
    other.goto(f"/join#{code}.{adas}")
    expect(headline(other)).to_have_text("Ada")
    assert other.url.endswith("/join")

    button(teacher, "Settings").click()
    button(teacher, "Open on another device").click()
    private = teacher.get_by_role("textbox", name="Link").input_value()
    address, _, secret = private.partition("#")
    assert address.endswith("/class")
    tablet.goto(private)
    expect(headline(tablet)).to_have_text("7B")
    assert secret.partition(".")[2] not in tablet.url
    button(tablet, "Settings").click()
    button(tablet, "Delete the class").click()
    button(tablet, "Delete").click()
    expect(headline(tablet)).to_have_text("Classes")
    expect(other.get_by_text("This class has ended.")).to_be_visible()
    expect(other.locator("main")).not_to_contain_text("Ben")
    expect(headline(teacher)).to_have_text("No class here")


def test_two_pupils_who_meet_on_one_tablet_take_turns_and_are_told_when_the_result_is_set(device):
    teacher, tablet = device(), device()
    tablet.goto(f"/join#{make_class(teacher)}")
    give_name(tablet, "Ada")
    button(tablet, "Change pupil").click()
    button(tablet, "Next").click()
    give_name(tablet, "Ben")
    expect(teacher.locator("#next")).to_contain_text("2 pupils are present.")
    button(teacher, "Start round 1").click()
    arrive(tablet)
    play(tablet, "c3", "N", "a1")
    button(tablet, "Take back").click()
    expect(moves(tablet)).to_have_count(2)
    tablet.reload()
    play(tablet, "b2", "S")
    expect(headline(tablet)).to_contain_text(re.compile("Ada|Ben"))
    expect(teacher.locator(".tile .problem")).to_have_count(0)

    button(teacher, "Set the result").click()
    teacher.get_by_role("radio", name="Half a point each").check()
    button(teacher, "Save").click()
    expect(tablet.locator(".news")).to_have_text("Your teacher has given you 0.5 points for round 1.")


def test_a_tablet_does_not_play_for_a_partner_who_is_signed_in_on_it_but_playing_elsewhere(device, server):
    teacher, *_ = new_class(server, "Ada", "Ben")
    tablet, laptop = device(), device()
    for page, name in [(tablet, "Ben"), (tablet, "Ada"), (laptop, "Ben")]:
        page.goto(f"/join#{teacher.code}.{teacher.cards[name]}")
        expect(headline(page)).to_have_text(name)
    first, second = teacher.seated(teacher.start_round()["boards"][0])
    screens = {"Ada": tablet, "Ben": laptop}
    for pupil, waiting, move in [(first, second, "c3"), (second, first, "N")]:
        arrive(screens[pupil.name])
        expect(headline(screens[pupil.name])).to_have_text("Your turn")
        expect(screens[waiting.name].locator("#detail")).to_have_text("Waiting for their move.")
        play(screens[pupil.name], move)
    expect(moves(tablet)).to_have_count(2)

    # Ben leaves the laptop open, and takes over from it by changing pupil once.
    link(tablet, "Back to the class").click()
    button(tablet, "Change pupil").click()
    button(tablet, "Ben 7B").click()
    arrive(tablet)
    play(tablet, "a1", "S")
    expect(moves(laptop)).to_have_count(4)


def test_the_projector_shows_long_names_whole_and_warns_before_giving_homework_away(device, server):
    names = [f"Maria del Carmen Fernandez de la Torre {initial}" for initial in "AB"]
    teacher, first, _ = new_class(server, *names)
    teacher.start_round()
    ok(answer(first, set_homework(teacher, PUZZLE), 1, 0, "d1"))
    wall = device()
    wall.goto(f"/class#{teacher.class_id}.{teacher.token}")
    wall.goto(link(wall, "Projector").get_attribute("href"))
    for tab, shown in [("Pairings", ".pairings bdi"), ("Standings", ".ranking bdi")]:
        link(wall, tab).click()
        expect(wall.locator(shown)).to_have_count(2)
        assert wall.locator(shown).evaluate_all("(all) => all.every((one) => one.scrollWidth <= one.clientWidth)")
    link(wall, "Discussion").click()
    expect(wall.get_by_text("2 pupils still have this position to solve")).to_be_visible()
    for hidden in (button(wall, "Show the best move"), wall.locator(".discussion-moves")):
        expect(hidden).to_be_hidden()
    button(wall, "Discuss it anyway").click()
    button(wall, "Show the best move").click()
    expect(wall.locator(".discussion-reason")).to_contain_text("b4")


def test_a_bye_plays_the_computer_until_a_late_pupil_arrives(device):
    teacher, pupil = device(), device()
    code = make_class(teacher)
    pupil.goto(f"/join#{code}")
    give_name(pupil, "Ada")
    teacher.request.post("/api/classes/join", data={"code": code, "name": "Ben"})
    expect(teacher.locator("#next")).to_contain_text("2 pupils are present.")
    button(teacher, "Start round 1").click()
    arrive(pupil)
    link(teacher, "Pupils").click()
    mark_absent(teacher, "Ben")
    button(pupil, "Play the computer").click()
    expect(pupil.locator(".seats")).to_contain_text("Computer")
    teacher.request.post("/api/classes/join", data={"code": code, "name": "Cem"})
    link(teacher, "Rounds").click()
    button(teacher, "Add to this round").click()
    expect(pupil.locator(".seats")).to_contain_text("Cem")
