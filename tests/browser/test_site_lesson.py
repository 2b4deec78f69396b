"""A lesson on the static site, from the roster to the discussion. Only links pass between the four browsers."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from dandelions.service.classes import links
from dandelions.study import exercises
from dandelions.study.exercises.exercise import judge
from tests.browser.boards import click_move
from tests.browser.checks import PHONE
from tests.browser.tables import arrive, assert_sound, button, close_dialog, go_on, headline, play_to_the_end
from tests.browser.test_site import installed
from tests.browser.traffic import hurry_replies, seed_requests

pytestmark = pytest.mark.site


@pytest.fixture
def edition():
    return "site"


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def sent_link(page):
    return page.locator("[data-send]").last.get_attribute("data-send")


def hand_in_box(page):
    """Found by its label, since the tab that is being left may have a text box too."""
    return page.get_by_label("Text with hand-ins\u2019 links")


def first_visit(device, link):
    page = device(service_workers="allow", viewport=PHONE)
    hurry_replies(page)
    page.goto(link)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def begin(page, name):
    page.get_by_role("textbox").fill(name)
    button(page, "Start").click()
    follow(page, "Start")


def go_wrong(page, exercise):
    start = exercise.start
    click_move(page, "meadow", next(move for move in start.legal_moves if move not in exercise.best(start.state)))
    expect(page.locator("#standing")).to_have_text("You have 9 tries left.")


def solve(page, exercise):
    match, verdict = exercise.start, None
    while verdict != "solved":
        click_move(page, "meadow", move := exercise.best(match.state)[0])
        _, verdict, _, _, match, *_ = judge(exercise, match, move)
    expect(page.locator("#standing")).to_contain_text("Solved at try")


def hand_in(page):
    if "homework" in page.url:
        follow(page, "All tasks")
    button(page, "Hand in").click()
    link = sent_link(page)
    close_dialog(page)
    return link


def test_a_teacher_and_three_pupils_get_from_the_roster_to_the_discussion_with_the_host_down(device, host):
    desk = installed(device)
    seed_requests(desk, "**/homework/puzzles")
    host.is_down = True
    follow(desk, "Teach a class")
    button(desk, "Make the class").click()
    button(desk, "Add names").click()
    desk.get_by_role("dialog").get_by_role("textbox").fill("Ada Lovelace\nBo Li\nCy Young\nDi Ross")
    button(desk, "Next").click()
    button(desk, "Add 4 names").click()
    follow(desk, "Homework")
    desk.get_by_label("Due date").first.fill("2130-01-31")
    button(desk, "Set six easy puzzles").click()
    link = sent_link(desk)
    button(desk, "QR code").click()
    expect(desk.get_by_role("img", name="QR code of the link")).to_be_visible()
    close_dialog(desk)
    task = exercises.find(links.homework_in(link).homework.tasks[0].exercise)

    host.is_down = False
    ada, bo, cy = (first_visit(device, link) for _ in range(3))
    host.is_down = True
    expect(ada.get_by_text("31 January 2130")).to_be_visible()
    begin(ada, "ada lovelace")
    go_wrong(ada, task)
    earlier = hand_in(ada)
    assert_sound(ada)
    ada.goto("/school/games/index.html")
    follow(ada, "Your homework")
    ada.get_by_role("main").get_by_role("link").click()
    button(ada, "Continue as ada lovelace").click()
    follow(ada, "Continue")
    expect(ada.locator("#standing")).to_have_text("You have 9 tries left.")
    ada.reload()
    solve(ada, task)
    later = hand_in(ada)

    begin(bo, "Bo")
    go_wrong(bo, task)
    from_bo = hand_in(bo)
    button(bo, "Not you?").click()
    begin(bo, "Di Ross")
    solve(bo, task)
    from_di = hand_in(bo)

    begin(cy, "Cy Young")
    go_wrong(cy, task)
    from_cy = hand_in(cy)
    cy.goto(from_cy)
    expect(headline(cy)).to_have_text("This link is for the teacher")

    opened = desk.context.new_page()
    opened.goto(from_cy)
    expect(opened.get_by_role("listitem")).to_contain_text("Cy Young")
    opened.close()
    follow(desk, "Hand-ins")
    mail = f"Here: {later}.\n> {earlier[:60]}\n> {earlier[60:]}\n<{from_bo}> {from_di}\nFrom Eve {from_cy[:-8]}"
    hand_in_box(desk).fill(mail)
    button(desk, "Read them").click()
    expect(desk.get_by_text("2 hand-ins were taken. 1 hand-in had nothing new. 1 hand-in could not")).to_be_visible()
    assert_sound(desk)
    follow(desk, "Pupils")
    follow(desk, "Hand-ins")
    button(desk, "Use these names").click()
    expect(desk.get_by_text("1 hand-in was taken.")).to_be_visible()
    follow(desk, "See the results")
    expect(desk.get_by_role("row", name="Ada Lovelace")).to_contain_text("Solved at try 2.")
    button(desk, "Change the due date").click()
    desk.get_by_role("dialog").get_by_label("Due date").fill("2130-02-07")
    button(desk, "Save").click()
    expect(desk.get_by_text("7 February 2130")).to_be_visible()
    button(desk, "Clear a pupil\u2019s answers").click()
    desk.get_by_role("dialog").get_by_label("Name").select_option(label="Di Ross")
    desk.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(desk.get_by_role("row", name="Di Ross")).to_contain_text("No answers yet")
    expect(desk.get_by_text("You have answers from 3 of 4 pupils.")).to_be_visible()
    follow(desk, "Hand-ins")
    hand_in_box(desk).fill(from_di)
    button(desk, "Read them").click()
    follow(desk, "See the results")
    with desk.expect_download() as saved:
        button(desk, "Download for a spreadsheet").click()
    assert Path(saved.value.path()).read_text("utf-8-sig").splitlines()[1:] == [
        "Ada Lovelace,1,0,1,2,,,,,,0",
        "Bo Li,0,0,1,0,,,,,,0",
        "Cy Young,0,0,1,0,,,,,,0",
        "Di Ross,1,1,0,1,,,,,,0",
    ]

    button(desk, "Start round 1").click()
    wall = desk.context.new_page()
    wall.goto(desk.get_by_role("link", name="Projector", exact=True).get_attribute("href"))
    cy.goto(wall.locator("[data-link]").get_attribute("data-link"))
    pair = wall.locator(".pairings li").first.locator("bdi").all_inner_texts()
    for seat, name in enumerate(pair):
        cy.get_by_role("textbox").nth(seat).fill(name.split()[0])
    button(cy, "Play").click()
    arrive(cy)
    play_to_the_end(cy)
    go_on(cy, "Play game 2")
    winners = [pair[1 - seat] for seat in play_to_the_end(cy, seed=2)["pair"]["winners"]]
    follow(desk, "Hand-ins")
    hand_in_box(desk).fill(hand_in(cy))
    button(desk, "Read them").click()
    expect(desk.get_by_text("1 hand-in was taken.")).to_be_visible()
    follow(desk, "Standings")
    expect(desk.get_by_role("row", name=winners[0]).get_by_role("cell").nth(1)).to_have_text(f"{1 / len(winners):g}")

    follow(desk, "Report")
    expect(desk.get_by_role("row", name=pair[0])).to_contain_text("moves)")
    expect(desk.get_by_text("still to be read")).to_have_count(0)
    wall.goto(desk.get_by_role("link", name="Discuss three positions").get_attribute("href"))
    expect(button(wall, "Position 3")).to_be_visible()
    expect(wall.get_by_text("2 pupils still have this position to solve")).to_be_visible()
    button(wall, "Discuss it anyway").click()
    expect(wall.locator(".discussion-moves button").first).to_contain_text("3 pupils")
    button(wall, "Show the best move").click()
    expect(wall.locator(".discussion-reason")).not_to_be_empty()
