"""On a second visit, the site's Python starts from a snapshot, or is taken over from the page before."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import arrive, ask, button, play, sit, stored
from tests.browser.test_site import HARD, installed
from tests.servers import wait_for

pytestmark = pytest.mark.site

SNAPSHOTS = """async () => {
  const names = (await caches.keys()).filter((name) => name.endsWith(" snapshot"));
  const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return keys.flat().map(({ url }) => url);
}"""
REPLACE = """async ([url, key]) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(" snapshot")));
  const bytes = new Uint8Array(await (await cache.match(url)).arrayBuffer());
  bytes[bytes.length >> 1] ^= 1;
  await cache.delete(url);
  await cache.put(key, new Response(bytes));
}"""
HOLDS = """async ([url, texts]) => {
  const all = new TextDecoder("latin1").decode(await (await caches.match(url)).arrayBuffer());
  return texts.filter((text) => all.includes(text));
}"""
STOP_A_SEARCH = """async (record) => {
  const { python } = await import(new URL("../webapp/site/backend.js", location));
  const request = { method: "POST", path: "/api/study/review", query: {}, body: { record }, language: "en" };
  await python.ask(request, "search", AbortSignal.timeout(0));
}"""
DRAW = """async (url) => {
  const { startPyodide } = await import(new URL("webapp/site/start-pyodide.js", location));
  const snapshot = (await caches.match(url)).arrayBuffer();
  const python = await startPyodide(new URL("pyodide/", location), () => {}, { snapshot });
  python.pyimport("dandelions.site.pyodide").started(null, new Map());
  return python.runPython(`
import gc, random, tempfile
gc.unfreeze()
generators = {one for one in gc.get_objects() if type(one) is random.Random}
generators.discard(tempfile._get_candidate_names().rng)  # It only names files, which no two workers share.
" ".join(str(one.getrandbits(64)) for one in generators)`);
}"""


@pytest.fixture
def edition():
    return "site"


def snapshot_of(page):
    [url] = wait_for(lambda: page.evaluate(SNAPSHOTS), "the snapshot")
    return url


def with_ordinary_workers(page):
    """As in Safari and Firefox, where every page starts its own Python."""
    page.add_init_script("delete self.SharedWorker")
    return page


def pythons(page):
    """The names of the locks that running workers hold, in any tab."""
    held = page.evaluate("navigator.locks.query().then(({ held }) => held.map(({ name }) => name))")
    return {name for name in held if name.startswith("dandelions-python-")}


def is_restored(page):
    """Whether the page's Python has done without the archive that a plain start unpacks."""
    fetched = page.workers[0].evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return not any(name.endswith("/dandelions.zip") for name in fetched)


def test_every_start_from_it_has_its_own_ids_tokens_and_dice(device):
    page = with_ordinary_workers(installed(device))
    snapshot_of(page)
    drawn = []
    for _ in range(3):
        page.reload()
        made = ask(page, "/api/tables", {"game": "symbols", "seats": ["me", "me"]})
        assert is_restored(page)
        [entry] = page.evaluate(
            "async (id) => (await import(new URL('webapp/site/database.js', location))).readEntries([id])", made["id"]
        )
        drawn += [made["id"], made["token"], entry["row"]["seed"]]
    assert len(set(drawn)) == 9


def test_no_random_generator_in_it_repeats_itself(device):
    page = device(service_workers="allow", bypass_csp=True)
    page.goto("/")
    url = snapshot_of(page)
    first, second = (set(page.evaluate(DRAW, url).split()) for _ in range(2))
    assert first
    assert not first & second


def test_it_holds_nothing_of_the_players_and_speaks_every_language(device):
    page = with_ordinary_workers(device(service_workers="allow", locale="ja-JP"))
    sit(page, ["me", "me"], game="meadow", names=["Zebedee"])
    table = stored(page)
    assert page.evaluate(HOLDS, [snapshot_of(page), ["Zebedee", table["id"], "meadow"]]) == ["meadow"]
    page.reload()
    arrive(page)
    assert (stored(page), is_restored(page)) == (table, True)
    assert not table["prompt"].isascii()


@pytest.mark.parametrize("suffix", ["", "-older"], ids=["damaged", "of another build"])
def test_one_that_cannot_be_used_loses_nothing_and_two_tabs_replace_it_with_one(device, suffix):
    page = installed(device)
    sit(page, ["me", "me"], game="garden")
    table, address, url = stored(page), page.url, snapshot_of(page)
    page.evaluate(REPLACE, [url, url + suffix])
    page.close()
    tabs = [with_ordinary_workers(page.context.new_page()) for _ in range(2)]
    for tab in tabs:
        tab.goto(address)
    for tab in tabs:
        expect(tab.locator(".my-turn")).to_be_visible()
        assert stored(tab) == table
    wait_for(lambda: tabs[0].evaluate(SNAPSHOTS) == [url], "a new snapshot")
    tabs[0].reload()
    assert (stored(tabs[0]), is_restored(tabs[0])) == (table, True)


def test_a_tabs_pages_pass_one_python_on_and_a_stopped_search_ends_it(device):
    page = installed(device)
    snapshot_of(page)
    sit(page, ["me", "me"], game="meadow")
    play(page, "c3")
    table, first = page.url, pythons(page)
    page.get_by_role("link", name="Puzzles").click()
    expect(page.locator("[data-move]").first).to_be_visible()
    page.goto(table)
    play(page, "N")
    assert (pythons(page), len(first)) == (first, 1)

    with page.expect_popup() as opened:  # Such a tab begins with a copy of this one's sessionStorage.
        page.evaluate("open(location)")
    arrive(opened.value)
    stored(opened.value)
    assert len(pythons(page)) == 2

    page.evaluate(STOP_A_SEARCH, HARD)
    wait_for(lambda: not first & pythons(page), "the worker to end")
    play(page, "a1")
    button(page, "Hint").click()
    expect(button(page, "Show the move")).to_be_visible()
