"""The tables with printed codes that a browser lists on the teacher's page."""

import io
import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.tables import assert_sound, button, from_menu, join
from tests.servers import running_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("kept"), "--network-address", "127.0.0.2") as running:
        yield running


def keep_tables(page, count):
    page.request.post("/api/server/network", data={"open": True})
    batch = {"game": "meadow", "seats": ["open", "open"], "count": count}
    tables = page.request.post("/api/batches", data=batch).json()["tables"]
    stored = {
        "class": [{"id": table["id"], "title": "Meadow"} for table in tables],
        "class.printed": "http://127.0.0.3:1",
        "tables": {table["id"]: {"token": table["token"], "seats": [], "unlisted": True} for table in tables},
    }
    for key, value in stored.items():
        page.add_init_script(f"localStorage['dandelions.{key}'] ??= {json.dumps(value)!r}")
    page.add_init_script("window.print = () => { document.body.dataset.printed = '' }")
    return [table["id"] for table in tables]


def test_the_readable_tables_print_as_whole_cards_on_a4_and_letter(page, server):
    first, *_ = keep_tables(page, 9)
    with closing(sqlite3.connect(server.data_dir / "tables.sqlite3")) as database, database:
        database.execute("UPDATE tables SET record = 'damaged', version = version + 1 WHERE id = ?", [first])
    server.restart()
    page.goto("/class")
    expect(page.locator(".tile").first).to_contain_text("Damaged")
    expect(page.locator("#reach")).to_contain_text("Print them again.")
    button(page, "Print the codes").click()
    page.locator("body[data-printed]").wait_for()
    expect(page.locator("#reach")).to_be_empty()
    links = page.locator(".handout code").all_text_contents()
    for paper in ["A4", "Letter"]:
        sheets = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]
        # A card begins with its number and ends with its link, so both are on one sheet only if it is whole.
        numbers = [[int(number) for number in re.findall(r"Table\s+(\d+)", sheet)] for sheet in sheets]
        found = [
            [number for number, link in enumerate(links, 2) if link in re.sub(r"\s", "", sheet)] for sheet in sheets
        ]
        assert numbers == found == [[2, 3, 4, 5, 6, 7], [8, 9]]

    page.evaluate("localStorage['dandelions.tables'] = localStorage['dandelions.tables'].replace('true', 'false')")
    page.goto("/")
    button(page, "Forget the damaged game").click()
    button(page, "Forget it").click()
    expect(page.locator(".resumable li")).to_have_count(0)


def test_a_table_is_followed_into_its_rematch_until_it_is_forgotten(device):
    teacher, ada, ben = device(), device(), device()
    [table] = keep_tables(teacher, 1)
    teacher.goto("/class")
    expect(teacher.get_by_alt_text("QR code")).to_be_visible()
    assert_sound(teacher)
    join(ada, f"/t/{table}", "Dandelions", "Ada")
    join(ben, f"/t/{table}", "Wind", "Ben")
    from_menu(ben, "Resign")
    button(ben, "Resign").click()
    button(ada, "Rematch").click()
    expect(teacher.locator(".tile bdi")).to_have_text(["Ben", "Ada"])
    button(teacher, "Forget the tables").click()
    button(teacher, "Clear the page").click()
    expect(teacher.locator(".tile")).to_have_count(0)
    assert teacher.evaluate("localStorage['dandelions.tables']") == "{}"
