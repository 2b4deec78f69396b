"""Homework, the report and the discussion, as a teacher and a pupil use them."""

import json

from playwright.sync_api import expect

from tests.browser.boards import click_move
from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tests.classes.school import new_class


def opened(page, address, stored):
    page.goto("/webapp/art/logo.svg")
    for key, value in stored.items():
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [f"dandelions.{key}", json.dumps(value)])
    page.goto(address)
    return page


def test_homework_goes_from_the_teacher_to_a_pupil_and_back(device, server):
    teacher, ada = new_class(server, "<b>Ada")
    taught = {"classes.taught": [{"id": teacher.class_id, "token": teacher.token, "title": "7B"}]}
    desk = opened(device(), f"/class#id={teacher.class_id}&tab=homework", taught)
    desk.get_by_role("button", name="Choose the tasks").click()
    desk.get_by_label("Title").fill("Week 1")
    desk.get_by_label("Step of the trail").select_option("trail:meadow-blow")
    desk.get_by_role("button", name="Add this step").click()
    desk.reload()
    desk.route("**/api/puzzles/new", lambda route: None)
    desk.get_by_role("button", name="Add a puzzle").click()
    expect(desk.get_by_role("button", name="Set this homework")).to_be_disabled()
    desk.unroute("**/api/puzzles/new")
    expect(desk.get_by_role("link", name="Preview")).to_have_count(2)
    assert_accessible(desk)
    desk.get_by_role("button", name="Set this homework").click()
    expect(desk.get_by_role("cell", name="Not started.")).to_have_count(2)

    joined = {"id": ada.class_id, "token": ada.token, "name": "<b>Ada", "title": "7B"}
    phone = opened(device(viewport=PHONE), "/join", {"classes.joined": [joined], "classes.pupil": ada.token})
    phone.get_by_role("link", name="Start", exact=True).click()

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    expect(phone.locator("#standing")).to_have_text("You have 10 tries left.")
    phone.route("**/pupil/homework/*/1", lose_the_reply, times=1)
    click_move(phone, "meadow", "S")
    expect(phone.locator(".notice")).to_contain_text("cannot be reached")
    click_move(phone, "meadow", "S")
    expect(phone.locator("#verdict")).to_contain_text("Not quite.")
    phone.reload()
    expect(phone.locator("#standing")).to_have_text("You have 9 tries left.")
    expect(phone.get_by_role("button", name="Hint")).to_have_count(0)
    click_move(phone, "meadow", "NW")
    expect(phone.locator("#standing")).to_have_text("Solved at try 2.")
    assert_accessible(phone)
    assert_fits(phone)

    desk.reload()
    expect(desk.get_by_role("row", name="<b>Ada")).to_contain_text(
        "Solved at try 2.Not quite. <b>Ada blew south and seeded"
    )
    assert_fits(desk)
    desk.get_by_role("link", name="Report").click()
    expect(desk.get_by_role("row", name="<b>Ada")).to_contain_text("0% (0 of 1 move)")
    assert_accessible(desk)
    desk.goto(desk.get_by_role("link", name="Discuss three positions").get_attribute("href"))
    expect(desk.locator(".discussion-moves button")).to_have_text(["Blow south.1 pupil"])
    expect(desk.locator("body")).not_to_contain_text("Ada")
    desk.get_by_role("button", name="Show the best move").click()
    expect(desk.locator(".discussion-reason")).to_have_text("Blow north-west. Seeds fly the way the wind blows.")
    assert_accessible(desk)
