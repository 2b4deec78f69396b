"""What only the static site has: no network, no server, and storage of its own."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sitebuild.site import write_service_worker
from tests.browser.boards import click_move, control
from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tests.browser.tables import arrive, ask, button, headline, moves, play, play_to_the_end, sit, stored
from tests.servers import wait_for
from tests.vectors import vectors

pytestmark = pytest.mark.site

RELEASED = Path(__file__).parents[1] / "data" / "released" / "site-1.json"
READY = "Ready to play offline."
HARD = "Game: meadow\nSize: 8\nPlanting: double\na1 h8 N b2 S c3 E d4 W"
IN_THE_SITES_PYTHON = """async ([program, given]) => {
  const bytes = async (path) => (await fetch(path)).arrayBuffer();
  const { startPyodide } = await import(new URL("webapp/site/start-pyodide.js", location));
  const python = await startPyodide(new URL("pyodide/", location), () => {});
  python.unpackArchive(await bytes("dandelions.zip"), "zip");
  const kernels = new Map();
  for (const game of ["meadow", "symbols"])
    kernels.set(game, await WebAssembly.compile(await bytes(`kernels/${game}.wasm`)));
  python.pyimport("dandelions.site.pyodide").started(null, kernels, null);
  python.globals.set("given", given);
  return JSON.parse(python.runPython(program));
}"""
VECTORS = """
import json, dandelions
from dandelions.core.match import summary
replays, values = json.loads(given)
match = lambda vector: dandelions.loads(vector["record"])
found = [dandelions.analyse(match(vector), exact=True, objective=vector.get("objective")).values for vector in values]
json.dumps([[summary(match(vector)) for vector in replays], found])
"""


@pytest.fixture
def edition():
    return "site"


def installed(device):
    page = device(service_workers="allow")
    page.goto("/")
    expect(page.get_by_text(READY)).to_be_visible()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def press_play(page, game):
    page.get_by_role("button", name=f"Play {game}").click()
    arrive(page)


def python_of(page):
    """The worker that answers moves, once it has."""
    stored(page)
    return page.workers[0]


def next_build(site_files, folder):
    shutil.copytree(site_files, folder)
    home = folder / "index.html"
    home.write_text(home.read_text().replace("Little games", "Newer games"))
    (folder / "webapp" / "news.txt").write_text("news " * 1000)
    write_service_worker(folder)
    return folder


def test_after_one_visit_everything_works_offline(device, host):
    page = installed(device)
    elsewhere = []
    page.on("request", lambda request: request.url.startswith(("blob:", host.root)) or elsewhere.append(request.url))
    host.is_down = True
    page.context.set_offline(True)
    for game in ["meadow", "garden", "symbols"]:
        page.goto(host.root)
        press_play(page, game)
        page.reload()
        assert play_to_the_end(page)["over"]
    page.get_by_role("link", name="Review").click()
    button(page, "Show me").click()
    expect(page.get_by_role("img", name="Graph of")).to_be_visible()
    for address, shown in [("puzzles.html", "[data-move]"), ("learn.html#game=garden", ".board"), ("print", ".sheet")]:
        page.goto(host.root + address)
        expect(page.locator(shown).first).to_be_visible()
    assert elsewhere == []


def test_a_first_game_of_meadow_is_drawn_and_takes_a_move_before_python_has_started(page):
    page.context.route("**/pyodide/**", lambda route: None)
    page.goto("/")
    press_play(page, "meadow")
    expect(headline(page)).to_have_text("Your turn")
    click_move(page, "meadow", "c3")
    expect(moves(page)).to_have_count(1)
    page.reload()
    expect(moves(page)).to_have_count(1)
    expect(page.locator(".wait-bar")).to_contain_text("Getting ready")
    assert_accessible(page)
    page.context.unroute("**/pyodide/**")
    expect(moves(page)).to_have_count(2)
    assert "c3" in stored(page)["record"]


@pytest.mark.parametrize("game", ["garden", "symbols"])
def test_a_first_game_with_dice_is_drawn_at_once_and_python_makes_its_first_roll(page, game):
    page.context.route("**/pyodide/**", lambda route: None)
    page.goto("/")
    press_play(page, game)
    expect(page.locator("#detail")).to_have_text("The dice are about to roll.")
    expect(page.locator(".board")).to_be_visible()
    expect(page.locator(".seat.computer")).to_contain_text("Level 1")
    assert_accessible(page)
    page.context.unroute("**/pyodide/**")
    expect(headline(page)).to_have_text("Your turn")
    assert "roll=" in stored(page)["record"]
    play(page, stored(page)["legal_moves"][0])


def test_a_move_made_before_python_has_started_is_shown_and_outlasts_the_page(page):
    sit(page, ["me", "me"], game="meadow")
    play(page, "c3", "N")
    table = page.url
    page.context.route("**/pyodide/**", lambda route: None)
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    click_move(page, "meadow", "a1")
    for _ in ("before a reload", "after it"):
        expect(page.get_by_role("gridcell", name="a1, empty, pointed out")).to_be_visible()
        expect(control(page, "b1")).to_be_disabled()
        page.reload()
    page.goto("/class")
    page.context.unroute("**/pyodide/**")
    page.goto(table)
    expect(moves(page)).to_have_count(3)
    assert stored(page)["record"].endswith("a1\n")
    assert page.evaluate("localStorage['dandelions.waiting-moves']") == "{}"


def test_the_rule_and_value_vectors_hold_in_the_sites_python(device):
    replays, values = vectors("replays"), [*vectors("meadow-values"), *vectors("symbols-values")]
    page = device(bypass_csp=True)
    page.goto("/class")
    summaries, found = page.evaluate(IN_THE_SITES_PYTHON, [VECTORS, json.dumps([replays, values])])
    for vector, summary in zip(replays, summaries, strict=True):
        expected = vector["expect"]
        assert summary.pop("scores") == pytest.approx(expected["scores"], abs=1e-6)
        assert sorted(summary.pop("legal_moves")) == sorted(expected["legal_moves"])
        assert summary == {key: expected[key] for key in summary}
    assert found == [pytest.approx(vector["values"], abs=1e-6) for vector in values]


def test_two_tabs_follow_each_other_and_only_one_of_two_moves_is_made(page):
    sit(page, ["me", "me"], game="meadow")
    other = page.context.new_page()
    other.goto(page.url)
    play(page, "c3")
    expect(moves(other)).to_have_count(1)
    table = stored(other)
    race = """async ([id, version, move]) => {
      const { request } = await import("../webapp/shared/api.js");
      const { token } = JSON.parse(localStorage["dandelions.tables"])[id];
      const sent = request(`/api/tables/${id}/moves`, { token, body: { move, version } });
      window.raced = sent.then(() => 200, (e) => e.status);
    }"""
    for tab, move in [(page, "N"), (other, "S")]:
        tab.evaluate(race, [table["id"], table["version"], move])
    assert sorted(tab.evaluate("window.raced") for tab in (page, other)) == [200, 409]
    for tab in (page, other):
        expect(moves(tab)).to_have_count(2)
    assert moves(page).last.text_content() == moves(other).last.text_content()


def test_a_worker_that_dies_is_restarted_and_the_game_goes_on(page):
    sit(page, ["me", "beginner"], game="meadow")
    # It stores the move, and dies before it can say so.
    python_of(page).evaluate("() => { self.postMessage = close.bind(self) }")
    click_move(page, "meadow", "c3")
    expect(moves(page)).to_have_count(2)


def test_a_full_disk_is_named_and_the_move_is_not_shown_until_it_is_stored(page):
    sit(page, ["me", "me"], game="meadow")
    python = python_of(page)
    python.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
    }""")
    click_move(page, "meadow", "c3")
    expect(page.locator("#connection")).to_contain_text("storage is full")
    expect(moves(page)).to_have_count(0)
    python.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    expect(moves(page)).to_have_count(1)


def test_a_lost_connection_to_storage_offers_a_reload_that_keeps_the_move(page):
    sit(page, ["me", "me"], game="meadow")
    lose = '() => { IDBDatabase.prototype.transaction = () => { throw new DOMException("", "UnknownError") } }'
    python_of(page).evaluate(lose)
    page.on("dialog", lambda leaving: leaving.accept())
    click_move(page, "meadow", "c3")
    expect(page.locator("#connection")).to_contain_text("Reload the page")
    button(page, "Reload").click()
    expect(moves(page)).to_have_count(1)


def test_an_empty_home_screen_app_says_how_to_bring_games_and_only_a_table_asks_for_lasting_storage(page):
    page.add_init_script("""navigator.standalone = true;
        navigator.storage.persist = async () => { sessionStorage.asked = location.pathname }""")
    page.goto("/")
    expect(page.get_by_text("apart from Safari")).to_be_visible()
    press_play(page, "meadow")
    assert page.evaluate("sessionStorage.asked").endswith("/t/index.html")
    page.goto("/")
    expect(button(page, "Restore my games")).to_be_visible()
    expect(page.get_by_text("apart from Safari")).to_have_count(0)


def test_home_says_when_storage_or_webassembly_is_turned_off(page):
    page.add_init_script(
        "delete self.WebAssembly; indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    page.goto("/")
    for cause in ["not letting the site store games", "needs WebAssembly"]:
        expect(page.get_by_role("alert").filter(has_text=cause)).to_be_visible()


def test_a_search_holds_up_no_move_and_can_be_stopped(page):
    sit(page, ["me", "me"], record=HARD, hints=True)
    engine = python_of(page)
    # Its answer to the hint never comes.
    engine.evaluate(
        "() => addEventListener('message', ({ data }) => /hint/.test(data.path) && (postMessage = () => {}))"
    )
    button(page, "Hint").click()
    play(page, "e5")
    with engine.expect_event("close"):
        page.locator(".wait-bar").get_by_role("button", name="Stop").click()
    expect(page.locator(".wait-bar")).to_be_hidden()
    button(page, "Hint").click()
    expect(button(page, "Show the move")).to_be_visible()


def test_what_needs_a_server_says_so(device):
    page = device(viewport=PHONE)
    page.goto("/join")
    expect(page.get_by_text("Joining by code needs the Dandelions server")).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("link", name="a class")).to_have_text(["Teach a class"])
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("button", name="Set up").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("Who plays, in order.")
    expect(page.get_by_role("option", name="A friend")).to_have_count(0)
    button(page, "Start").click()
    arrive(page)
    button(page, "More").click()
    expect(page.get_by_role("dialog")).to_contain_text("Download the record")
    expect(page.get_by_role("button", name="another device")).to_have_count(0)


def test_games_and_progress_go_to_a_file_and_come_back_on_another_device(device):
    old, new = device(), device()
    sit(old, ["me", "me"], game="garden")
    game = stored(old)
    old.goto("/")
    old.evaluate("localStorage['dandelions.puzzles.daily'] = JSON.stringify({last: '2026-06-01', days: 3, best: 3})")
    old.reload()
    with old.expect_download() as download:
        button(old, "Save my games").click()
    saved = download.value.path().read_bytes()
    sit(new, ["me", "me"], game="meadow")
    new.goto("/")
    new.evaluate("localStorage['dandelions.puzzles.daily'] = JSON.stringify({last: '2026-01-01', days: 1, best: 9})")
    new.reload()
    for data, cause in [(saved[:-9], "cut short"), (saved.replace(b'"format":3', b'"format":4'), "newer")]:
        new.locator("#backup-file").set_input_files({"name": "games.json", "mimeType": "", "buffer": data})
        expect(new.get_by_role("dialog")).to_contain_text(cause)
        button(new, "Close").click()
    new.locator("#backup-file").set_input_files({"name": "games.json", "mimeType": "", "buffer": saved})
    button(new, "Restore").click()
    expect(new.locator("#resume-list li")).to_have_count(2)
    assert ask(new, f"/api/tables/{game['id']}")["record"] == game["record"]
    new.clock.set_fixed_time("2026-06-02T12:00")
    new.goto("/puzzles")
    expect(new.get_by_role("region", name="Streak")).to_contain_text("Days in a row 3Best 9")


def test_restoring_keeps_both_ways_that_a_game_went_and_marks_a_damaged_one_and_forgetting_deletes(page):
    backup = json.loads(RELEASED.read_bytes())
    unbegun = next(table for table in backup["tables"] if "order" in table)
    symbols = next(table["row"] for table in backup["tables"] if "symbols" in str(table))
    unbegun["order"], begun = {}, symbols["record"]
    page.goto("/")
    for move, listed in [("score=D", 3), ("score=M", 4)]:
        symbols["record"] = f"{begun}{move} roll=DDDDD\n"
        file = {"name": "games.json", "mimeType": "", "buffer": json.dumps(backup).encode()}
        page.locator("#backup-file").set_input_files(file)
        button(page, "Restore").click()
        expect(page.locator("#resume-list li")).to_have_count(listed)
    page.locator("#resume-list li").filter(has_text="damaged").get_by_role("button").click()
    button(page, "Forget it").click()
    entries = "import(new URL('webapp/site/database.js', location)).then((module) => module.readEntries())"
    wait_for(lambda: len(page.evaluate(entries)) == 3, "the entry to be deleted")


def test_what_the_first_site_stored_opens_whole_with_the_same_dice(page):
    page.goto("/")
    page.locator("#backup-file").set_input_files(RELEASED)
    button(page, "Restore").click()
    expect(page.locator("#resume-list li")).to_have_count(3)
    for id, (move, then) in json.loads(RELEASED.with_suffix(".moves.json").read_bytes()).items():
        page.goto(f"/t/{id}")
        arrive(page)
        play(page, move)
        assert stored(page)["record"].startswith(then.rstrip())
    [unbegun] = [table["id"] for table in json.loads(RELEASED.read_bytes())["tables"] if "order" in table]
    page.goto(f"/t/{unbegun}")
    expect(moves(page)).to_have_count(2)
    expect(moves(page).first).to_contain_text("c3")


def test_an_update_arrives_whole_waits_for_the_game_and_keeps_it(device, host, site_files, tmp_path):
    page = installed(device)
    table = page.context.new_page()
    sit(table, ["me", "me"], game="meadow")
    play(table, "c3")
    check = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((done) => installing.addEventListener("statechange", () => done(installing.state)));
    }"""

    host.files, host.cut_off = next_build(site_files, tmp_path / "next"), {"webapp/news.txt"}
    assert page.evaluate(check) == "redundant"
    expect(page.locator(".offline-sign")).to_contain_text("A new version could not be saved")
    expect(page.locator(".offline-sign")).to_contain_text("webapp/news.txt")
    page.reload()
    expect(page.locator(".offline-sign")).to_contain_text("offline.")
    expect(page.get_by_text("Little games")).to_be_visible()

    host.cut_off, host.asked = set(), []
    page.evaluate("navigator.serviceWorker.ready.then((kept) => kept.update())")
    button(page, "Update").click()
    assert "pyodide/pyodide.asm.wasm" not in host.asked
    expect(page.locator(".notice")).to_contain_text("another tab")
    play(table, "N")
    address = table.url
    table.close()
    button(page, "Update").click()
    expect(page.get_by_text("Newer games")).to_be_visible()
    assert len([name for name in page.evaluate("caches.keys()") if not name.endswith(" snapshot")]) == 1
    host.is_down = True
    page.goto(address)
    arrive(page)
    play(page, "a1")
    expect(control(page, "c3")).to_be_disabled()


def test_a_first_download_that_is_cut_off_claims_nothing_and_is_finished_later(device, host):
    host.cut_off = {"games/garden/static/lesson.json"}
    page = device(service_workers="allow")
    page.goto("/")
    expect(page.get_by_text("could not be saved")).to_be_visible()
    host.cut_off = set()
    page.reload()
    expect(page.get_by_text(READY)).to_be_visible()
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    page.reload()
    host.is_down = True
    page.goto(f"{host.root}learn.html")
    expect(page.get_by_role("heading", name="Garden")).to_be_visible()


def test_it_can_be_installed_and_carries_pyodides_licence(page, host, site_files):
    page.goto("/")
    described = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (described["errors"], described["manifest"]["startUrl"]) == ([], f"{host.root}index.html")
    width = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    assert {page.evaluate(width, icon["src"]) for icon in json.loads(described["data"])["icons"]} == {192, 512}
    assert "Mozilla Public License Version 2.0" in (site_files / "pyodide" / "LICENSE.txt").read_text()
