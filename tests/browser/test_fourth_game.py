"""The pages offer and play games that they have never heard of."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.fourth_server import server_with_clock


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_with_clock(tmp_path_factory.mktemp("tables")) as running:
        yield running


def test_a_fourth_game_is_offered_and_played_on_its_own_board(page):
    page.goto("/")
    expect(page.get_by_role("heading", name="clock")).to_be_visible()
    page.evaluate("""async () => {
        const { startTable } = await import("/webapp/shared/tables.js");
        startTable({ game: "clock", seats: ["me", "master"] });
    }""")
    page.get_by_role("button", name="stop", exact=True).click()
    expect(page.get_by_text("won with").first).to_be_visible()


def test_real_dice_with_words_for_faces_are_entered_and_corrected(page):
    def press(*names):
        for name in names:
            page.get_by_role("button", name=name, exact=True).click()

    page.goto("/analyse#" + urlencode({"record": "Game: vane\nN", "dice": "real"}))
    press("Enter E", "Enter NE")
    moves = page.get_by_role("region", name="Moves")
    expect(moves.get_by_title("roll=NE+E")).to_be_visible()
    press("Correct the last roll", "Remove NE", "Enter N")
    expect(moves.get_by_title("roll=N+E")).to_be_visible()


def test_a_team_that_loses_is_told_so(page):
    page.goto("/")
    page.evaluate("""async () => {
        const { startTable } = await import("/webapp/shared/tables.js");
        startTable({ record: "Game: vane\\nN roll=E+E N roll=E+E", seats: ["me", "me"] });
    }""")
    expect(page.get_by_text("Not this time").first).to_be_visible()


def test_a_pair_is_offered_only_for_a_setup_that_has_one(page):
    def without_pairs_for_flyover(route):
        frame = route.fetch().json()
        route.fulfill(json=frame | ({"pairing": None} if frame["options"]["rules"] == "flyover" else {}))

    page.route("**/api/study/frame", without_pairs_for_flyover)
    page.goto("/class")
    page.get_by_role("button", name="Make the class").click()
    page.get_by_role("button", name="Change the game").click()
    pair = page.get_by_role("radio", name="A pair")
    page.get_by_role("radio", name="Flyover").check()
    expect(pair).to_have_count(0)
    page.get_by_role("radio", name="Blocking").check()
    expect(pair).to_be_checked()
