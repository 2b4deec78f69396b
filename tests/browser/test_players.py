"""Two children on one device, and their move to another. The derivations are tested in `tests/webapp/`."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import family
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.tables import arrive, ask, button, headline, play, stored


def name_player(page, name, action="New player"):
    page.locator(".player-switch [aria-current]").click()
    button(page, action).click()
    page.get_by_label("Name", exact=True).fill(name)
    button(page, "Save").click()
    if action != "New player":
        expect(page.locator("dialog")).to_have_count(1)
        button(page, "Close").click()


def resign(page, seat):
    """Resign for a seat of this device's, and wait until the results are stored."""
    table = stored(page)
    page.evaluate(
        """async ([id, body]) => {
            const { request } = await import(new URL("../webapp/shared/api.js", location));
            const { token } = JSON.parse(localStorage["dandelions.tables"])[id];
            await request(`/api/tables/${id}/moves`, { token, body });
        }""",
        [table["id"], {"version": table["version"], "move": f"resign={seat}"}],
    )
    expect(page.locator(".prompt.result")).to_be_visible()


def move_by_file(old, new):
    old.goto("/")
    with old.expect_download() as download:
        button(old, "Save my games").click()
    for _ in range(2):
        new.goto("/")
        new.locator("#backup-file").set_input_files(download.value.path())
        with new.expect_event("load"):
            button(new, "Restore").click()
    return json.loads(download.value.path().read_text("utf-8"))


def games(page):
    return page.locator("#resume-list li")


def play_an_evening(page):
    """Ada, who is at level 3, loses a game of Play's, beats Ben, and leaves a game unfinished. Returns that game."""
    page.goto("/")
    page.evaluate("localStorage['dandelions.ladder.meadow'] = JSON.stringify({level: 3})")
    page.reload()
    name_player(page, "Ada", "Choose a name and picture")
    button(page, "Play Meadow").click()
    arrive(page)
    name_player(page, "Ben")
    expect(page.locator(".notice")).to_have_text("This game still counts for Ada.")
    resign(page, 0)
    expect(page.locator("#detail")).to_contain_text("Next time is easier: level 2.")
    page.goto("/")
    expect(page.get_by_role("heading", name="Meadow")).not_to_contain_text("Level")
    button(page, "Switch to Ada").click()
    expect(page.get_by_role("heading", name="Meadow")).to_contain_text("Level 2")
    button(page, "Set up Meadow").click()
    page.get_by_label("Who plays Wind").select_option(label="Ben")
    assert_accessible(page)
    button(page, "Start").click()
    arrive(page)
    play(page, "c3")
    resign(page, 1)
    expect(headline(page)).to_have_text("Ada won")
    page.goto("/")
    button(page, "Set up Meadow").click()
    button(page, "Start").click()
    arrive(page)
    play(page, "b2")
    return stored(page)


@pytest.mark.site
def test_players_keep_their_own_games_and_take_them_from_the_served_app_to_the_site_and_back(device, host):
    served, site, back = device(), device(base_url=host.url, service_workers="block"), device()
    unfinished = play_an_evening(served)
    move_by_file(served, site)
    games(site).first.get_by_role("link").click()
    arrive(site)
    play(site, "N")
    further = stored(site)["record"]
    assert further.startswith(unfinished["record"].rstrip())
    move_by_file(site, back)
    for page in [site, back]:
        expect(page.get_by_role("heading", name="Meadow")).to_contain_text("Level 2")
        expect(games(page)).to_have_count(3 + (page is back))  # The server still has the game as it was saved.
        expect(page.get_by_label("Which result")).to_be_hidden()
        expect(games(page).filter(has=page.get_by_text("Won", exact=True)).locator(".seated")).to_have_text("AdaBen")
        button(page, "Switch to Ben").click()
        expect(games(page).filter(has=page.get_by_text("Won", exact=True))).to_have_count(0)
        expect(games(page).filter(has=page.get_by_text("Lost", exact=True))).to_have_count(1)
        assert_accessible(page)
        assert_fits(page)
    ids = back.evaluate("Object.keys(JSON.parse(localStorage['dandelions.tables']))")
    assert further in [ask(back, f"/api/tables/{id}")["record"] for id in ids]


def test_a_forgotten_game_still_counts_and_a_removed_player_leaves_shared_games(page):
    play_an_evening(page)
    page.goto("/")
    games(page).filter(has_text="Level 3").get_by_role("button").click()
    button(page, "Forget it").click()
    expect(games(page)).to_have_count(2)
    page.reload()
    expect(games(page)).to_have_count(2)
    expect(page.get_by_role("heading", name="Meadow")).to_contain_text("Level 2")
    page.locator(".player-switch [aria-current]").click()
    button(page, "Change name or picture").click()
    assert_accessible(page)
    button(page, "Remove").click()
    page.get_by_role("dialog", name="Remove Ada?").get_by_role("button", name="Remove").click()
    expect(page.locator("dialog")).to_have_count(1)
    button(page, "Close").click()
    expect(page.locator(".seated")).to_have_text(["Ben", "Ben"])
    expect(page.get_by_role("heading", name="Meadow")).not_to_contain_text("Level")


def test_three_players_are_one_tap_apart_on_a_phone_and_removing_one_leaves_their_game(device):
    page = device(viewport={"width": 390, "height": 800})
    page.goto("/")
    family.make_players(page, Ada="fox", Ben="frog", Cy="cat")
    assert_fits(page)
    button(page, "Switch to Ada").click()
    button(page, "Play Meadow").click()
    arrive(page)
    page.locator(".player-switch [aria-current]").click()
    button(page, "Change name or picture").click()
    button(page, "Remove").click()
    page.get_by_role("dialog", name="Remove Ada?").get_by_role("button", name="Remove").click()
    expect(button(page, "Play Meadow")).to_be_visible()


def test_finished_games_in_a_released_file_keep_their_dates_on_a_server(page):
    saved = Path(__file__).parents[1] / "data" / "released" / "site-profile-e4c76ed" / "saved-games.json"
    page.goto("/")
    page.locator("#backup-file").set_input_files(saved)
    with page.expect_event("load"):
        button(page, "Restore").click()
    dates = [1000 * table["row"]["updated"] for table in json.loads(saved.read_bytes())["tables"]]
    assert [result["at"] for result in family.results(page, "game")] == sorted(dates)
