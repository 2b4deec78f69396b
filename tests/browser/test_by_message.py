"""A game by message on the site, between two browsers. `tests/service/test_by_message.py` has the rules of merging."""

import pytest
from playwright.sync_api import expect

from tests.browser import family
from tests.browser.boards import click_move
from tests.browser.tables import button

pytestmark = pytest.mark.site


@pytest.fixture
def edition():
    return "site"


def link_on(page):
    return page.locator("[data-send]").get_attribute("data-send")


def test_two_browsers_play_by_links_alone(device, host):
    ada, bo = device(), device()
    ada.goto(f"{host.root}index.html#friend=meadow")
    click_move(ada, "meadow", "c3")
    first = link_on(ada)
    ada.get_by_role("button", name="QR code").click()
    expect(ada.locator("img.qr")).to_be_visible()
    expect(ada.locator("#detail")).to_contain_text("waiting")

    bo.goto(first[:-4])
    expect(bo.get_by_role("dialog")).to_contain_text("cut short")
    # Home is already open, so only the fragment changes.
    bo.goto(f"{first}).")
    expect(bo.locator(".guess")).to_contain_text("This link is from a friend.")
    click_move(bo, "meadow", "N")
    second = link_on(bo)
    expect(bo.locator(".guess")).to_have_count(0)
    ada.goto(second[:-9])
    ada.get_by_role("button", name="Paste the whole message").click()
    ada.get_by_label("Link", exact=True).fill(f"> Your go: {second[:-9]}\n> {second[-9:]}\n> Bo")
    ada.get_by_role("button", name="Open it").click()
    expect(ada.locator("#headline")).to_have_text("Your turn")

    ada.goto(first)
    expect(ada.locator(".news")).to_contain_text("old link")
    expect(ada.locator("#headline")).to_have_text("Your turn")
    bo.goto(host.root)
    expect(bo.locator("#resume-list li")).to_contain_text(["Link to send"])


def test_play_a_friend_seats_two_children_who_are_at_one_device(device, host):
    page = device()
    page.goto(host.root)
    page.evaluate("localStorage['dandelions.setup.symbols'] = JSON.stringify({options: {players: 1}, seats: ['me']})")
    family.make_players(page, Ada="fox", Ben="owl")
    page.locator(".game", has_text="Symbols").locator(".friend").click()
    button(page, "We are both at this device").click()
    page.get_by_role("dialog", name="Set up Symbols").get_by_role("button", name="Start").click()
    expect(page.locator(".seat")).to_contain_text(["Ben", "Ada"])


def test_a_first_game_fetches_nothing_for_links(device, host):
    page = device(service_workers="block")
    page.goto(host.root)
    page.get_by_role("button", name="Play Meadow").click()
    click_move(page, "meadow", "c3")
    expect(page.locator("#moves")).to_contain_text("blew")
    assert "dandelions.zip" in host.asked
    assert [path for path in host.asked if "archives/" in path or "by-message" in path or "send-link" in path] == []
