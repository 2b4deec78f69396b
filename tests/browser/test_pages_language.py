"""Every page but the table, and each of their dialogs, shows only text from the catalogue."""

import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.boards import click_move
from tests.lessons import TAUGHT
from tests.playing import finished
from tests.pseudo_language import CODE, plain_words, translated
from tests.quick_server import server_for_browsers

# Links and records are the same in every language.
TEXTS = """() => {
  const page = document.documentElement.cloneNode(true);
  for (const part of page.querySelectorAll("code, textarea, style, noscript, [translate=no]")) part.remove();
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  const spoken = ["aria-label", "aria-description", "aria-roledescription", "alt", "placeholder", "title"];
  const texts = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode())
    texts.push(...(node instanceof Text ? [node.data] : spoken.map((name) => node.getAttribute(name) ?? "")));
  return texts.map((text) => text.replace(/http:\\S+/g, ""));
}"""
# The browser's own `Intl` writes dates and lists, and falls back to English for a language that it does not know.
INTL = ["and", "or", "Monday", "June"]


@pytest.fixture(scope="module")
def server(tmp_path_factory, pseudo_catalogues):
    env = {"DANDELIONS_CATALOGUES": str(pseudo_catalogues)}
    with server_for_browsers(tmp_path_factory.mktemp("pseudo"), "--network-address", "127.0.0.2", env=env) as running:
        yield running


def test_no_plain_word_is_shown_or_spoken(page):
    missed = set()

    def look(selector):
        page.locator(selector).first.wait_for()
        missed.update(text for text in page.evaluate(TEXTS) if plain_words(text, INTL))

    def press(name):
        page.get_by_role("button", name=translated(name), exact=True).first.click()

    def look_at_dialog():
        look("dialog")
        press("Close")
        expect(page.locator("dialog")).to_have_count(0)

    kept = {}
    for table in [{"record": finished("meadow", 1).record(), "pair": True}, {"game": "garden"}]:
        made = page.request.post("/api/tables", data={**table, "seats": ["me", "beginner"]}).json()
        kept[made["id"]] = {"token": made["token"], "seats": [0]}
    for key, value in {"language": CODE, "tables": kept}.items():
        page.add_init_script(f"localStorage['dandelions.{key}'] ??= {json.dumps(value)!r}")
    page.clock.set_fixed_time("2020-06-01T12:00")
    page.goto("/")
    look(".resumable li")
    for opener in page.locator(".game-buttons button:last-of-type, .resumable button").all():
        opener.click()
        look_at_dialog()
    for record in [b"Game: garden\nNames: 1, 2, 3", b"Game: meadow\nc3 c4"]:
        page.locator("[type=file]").first.set_input_files({"name": "1", "mimeType": "text/plain", "buffer": record})
        look_at_dialog()

    page.goto("/plans")
    look(".plan-tools button")
    page.goto("/class")
    look("form")
    press("Make the class")
    look(".closed-note")
    press("Open to the local network")
    look(".qr")
    code = page.locator(".code").text_content()
    for name in "12":
        page.request.post("/api/classes/join", data={"code": code, "name": name})
    look(".roster li + li")
    for opener in ["Add names", "Change the game", "Settings"]:
        press(opener)
        look_at_dialog()
    page.locator(".next .primary").click()
    look("[data-state=playing]")
    press("Set the result")
    look_at_dialog()
    taught = page.url.partition("#")[2].partition("&")[0]
    for address, shown in {
        f"/class#{taught}&tab=standings": "tbody",
        f"/projector#{taught}": ".pairings",
        f"/join#{code}": "form",
    }.items():
        page.goto(address)
        look(shown)
    page.locator("input").fill("3")
    press("Join")
    look(".news:not(:empty)")
    press("Change pupil")
    look("input.code")
    page.goto("/")
    press("Play on another device")
    look_at_dialog()

    page.goto("/learn")
    look(".games")
    for opener in page.locator(".game-buttons button").all():
        opener.click()
        look_at_dialog()
    for game in TAUGHT:
        page.goto(f"/learn#game={game}")
        page.reload()
        look(".progress i")

    page.goto("/trail")
    look(".stone")
    page.goto("/trail#challenge=symbols-suns")
    click_move(page, "symbols", "score=S")
    look("#verdict .stars")

    for fragment in ["daily", "run=meadow", "run=symbols", "record=Game:+symbols%0Aroll=DDHHS"]:
        page.goto(f"/puzzles#{fragment}")
        page.reload()
        look(".board [data-move]")
    click_move(page, "symbols", "keep=S")
    look("#odds table")
    page.goto("/puzzles#record=Game:+meadow%0Aresign=0")
    look("#failure p")

    for game, sheet in [("meadow", "puzzles"), ("garden", "board"), ("symbols", "rules")]:
        page.goto("/healthz")
        page.goto(f"/print#game={game}&sheet={sheet}&count=1&seed=1")
        look(".sheet")

    for game in ["symbols", "meadow"]:
        page.goto("/healthz")
        page.goto(f"/analyse#{urlencode({'record': finished(game, 1).record(), 'review': 1, 'at': 3, 'you': 0})}")
        look(".worst")
        press("Try again")
        look("#retry-side button:visible")
        page.locator("#retry-side").get_by_role("button", name=translated("Show me")).click()
        look(".graph")
    look("#values b")
    for tool in ["Open record", "Set up position", "Play from here", "New game"]:
        press(tool)
        look_at_dialog()
    page.goto("/analyse#record=Game:+symbols")
    look(".faces")
    page.goto("/progress")
    look("#nothing:visible, #games .card")
    page.goto("/mistakes")
    look("#rest p, #side button:visible")

    assert not missed, "\n".join(missed)


def test_sheets_print_in_another_language_than_the_pages(page):
    page.goto("/print#game=garden&sheet=rules")
    page.get_by_role("combobox", name="Language of the sheets").select_option(CODE)
    expect(page.locator(".sheet")).to_have_attribute("lang", CODE)
    page.reload()
    expect(page.locator(".sheet-foot b")).to_have_text(translated("Dandelions"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Sheets to print")
