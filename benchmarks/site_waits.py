"""What a player waits for on a second visit to the static site, beside the served app in the same run.

    python -m benchmarks.site_waits [--repeats 5] [--games 20] [--site FOLDER] [--cold]

It needs Chromium and, unless a built site is given, what `make site` needs. Each edition has a browser profile on
disk, with a class and `--games` finished games. An opening is timed in the page, from the start of the navigation
until its result is shown. Every repeat analyses, reviews and asks about a new game, so no cache has the answer.

With `--cold`, no page takes over the last one's Python, as in a new tab or in a browser that cannot do that.
"""

import argparse
import json
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from urllib.parse import quote

from playwright.sync_api import Page, Playwright, sync_playwright

from dandelions import catalog
from dandelions.core.match import Match
from dandelions.site.store import entry_of
from dandelions.tables import seating, tokens
from sitebuild.site import build
from tests.browser.sites import hosted
from tests.browser.tables import arrive, button
from tests.servers import running_server
from tests.service.memory import MemoryHost

_SUMMED = ("Opening puzzles", "Opening analysis", "A first hint", "Opening a review")
_TOKEN = "t" * 32
_BOARD = ".board [data-move]"
_THINKING_MS = 500
# What is wanted is kept in sessionStorage, so that it is still watched after one page has led to another.
_WATCH = """new MutationObserver(() => {
  const { wanted, words, shownAt } = sessionStorage;
  if (wanted && !shownAt && [...document.querySelectorAll(wanted)].some((one) => one.textContent.includes(words)))
    sessionStorage.shownAt = Date.now();
}).observe(document, { childList: true, subtree: true, attributes: true })"""
_TIME = """([wanted, words, address]) => {
  delete sessionStorage.shownAt;
  Object.assign(sessionStorage, { wanted, words, beganAt: Date.now() });
  if (address) location.assign(address);
  else [...document.querySelectorAll("button")].find((one) => one.textContent.trim() === "Hint").click();
}"""
_MAKE_CLASS = """async (isSite) => {
  const { request } = await import(new URL("webapp/shared/api.js", location));
  const { keepTaught, keepPupil, choosePupil } = await import(new URL("webapp/shared/classes.js", location));
  const { id, token, code } = await request("/api/classes", { body: { name: "7B" } });
  keepTaught({ id, token, title: "7B" });
  const names = [..."ABCDEF"].flatMap((first) => [..."aeiou"].map((last) => first + last));
  await request(`/api/classes/${id}/roster`, { body: { names }, token });
  const body = { title: "Week 1", count: 6, difficulty: "easy", seed: 1 };
  const { homework } = await request(`/api/classes/${id}/homework/puzzles`, { body, token });
  if (isSite) return [id, (await request(`/api/classes/${id}/homework/${homework}/link`, { token })).fragment];
  const pupil = { id, name: "Aa", token: (await request("/api/classes/join", { body: { code, name: "Aa" } })).token };
  keepPupil(pupil);
  sessionStorage.pupil = pupil.token;
  return [id, `#homework=${homework}`];
}"""
_HAS_SNAPSHOT = "async () => (await caches.keys()).some((name) => name.endsWith(' snapshot'))"


class Edition(NamedTuple):
    page: Page
    root: str
    is_site: bool

    def address(self, name: str) -> str:
        return self.root + (f"{name or 'index'}.html" if self.is_site else name)

    def leave(self) -> None:
        """Go to a page that runs nothing."""
        self.page.goto(f"{self.root}webapp/art/logo.svg")
        self.page.wait_for_timeout(100)

    def seconds(self, shown: str, address: str | None = None, words: str = "") -> float:
        """From opening an address, or else from pressing Hint, until the selector `shown` finds `words`."""
        if address:
            self.leave()
        self.page.evaluate(_TIME, [shown, words, address])
        waited = self.page.wait_for_function("() => sessionStorage.shownAt - sessionStorage.beganAt", polling=250)
        return float(waited.json_value()) / 1000


def random_game(seed: int, moves: int = 100) -> Match:
    match, chance = catalog.new("meadow", seed=seed), Random(seed)
    while not match.over and len(match.history) < moves:
        match.play(chance.choice(match.legal_moves))
    return match


def saved_file(count: int) -> bytes:
    """A file for Restore my games, with finished games that have been reviewed."""
    now, tables, results, seats = int(time.time() * 1000), list[Any](), list[Any](), dict[str, Any]()
    for number in range(count):
        match = random_game(number)
        table, at = seating.new_table(match, ["me", "1"], tokens.hashed(_TOKEN)), now - 3_600_000 * number
        tables.append(entry_of(table))
        seats[table.id] = {"token": _TOKEN, "seats": [0], "player": "ada", "play": 1, "ended": at, "isCounted": True}
        both = {"player": "ada", "at": at, "game": "meadow"}
        results += [
            {**both, "id": f"game {table.id}", "kind": "game", "table": table.id, "options": dict(match.options)}
            | {"record": table.record, "seat": 0, "players": ["ada", None], "names": ["", ""], "levels": [None, 1]}
            | {"scores": list(match.scores), "ladder": {"from": 1, "to": 1}}
            | {"outcome": "won" if 0 in match.winners else "lost"},
            {**both, "id": f"review.game {table.id}", "kind": "review", "of": table.id, "side": 0, "moves": 6}
            | {"mistakes": {"meadow-no-rescue": 1}},
        ]
    players = {"all": [{"id": "ada", "name": "Ada", "ids": ["ada"]}], "current": "ada"}
    saved = {"tables": tables, "results": results, "remembered": {"tables": seats, "players": players}}
    return json.dumps({"app": "dandelions", "format": 3, **saved}).encode()


def friends_link() -> str:
    """The fragment of a new game by message, in which the friend has made the first move."""
    friend = MemoryHost(is_server=False).client
    table = friend.post(f"{MemoryHost.url}/api/messages", json={"game": "meadow"}).json()
    path, headers = f"{MemoryHost.url}/api/tables/{table['id']}", {"Authorization": f"Bearer {table['token']}"}
    friend.post(f"{path}/moves", json={"move": "c3", "version": 1}, headers=headers)
    return str(friend.get(f"{path}/link", headers=headers).json()["fragment"])


def first_visit(edition: Edition, games: int) -> tuple[str, str]:
    """Fill a new profile. Returns its class's id, and the fragment that opens that class's homework."""
    page = edition.page
    page.goto(edition.address(""))
    page.locator("#backup-file").set_input_files({"name": "games.json", "mimeType": "", "buffer": saved_file(games)})
    with page.expect_event("load"):
        button(page, "Restore").click()
    id, homework = page.evaluate(_MAKE_CLASS, edition.is_site)
    if edition.is_site:
        page.get_by_text("Ready to play offline.").wait_for()
        # This gives up in the end, so that a build which makes no snapshot can be measured too.
        for _ in range(60):
            page.wait_for_timeout(0 if page.evaluate(_HAS_SNAPSHOT) else 250)
        page.wait_for_timeout(500)
    return id, homework


def hint_seconds(edition: Edition, record: str) -> float:
    page = edition.page
    page.goto(edition.address("plans"))
    page.evaluate(
        "async (body) => { (await import(new URL('webapp/shared/tables.js', location))).startTable(body) }",
        {"record": record, "seats": ["me", "me"]},
    )
    arrive(page)
    page.wait_for_timeout(_THINKING_MS)
    return edition.seconds("#tools button", words="Show the move")


def homework_seconds(edition: Edition, fragment: str) -> float:
    """A served class has no link for its homework, so there a pupil who has joined opens its first task."""
    edition.page.evaluate("localStorage['dandelions.classes.pupil'] = JSON.stringify(sessionStorage.pupil ?? '')")
    seconds = edition.seconds("main", edition.address("homework") + fragment, "Week 1")
    edition.page.evaluate("delete localStorage['dandelions.classes.pupil']")
    return seconds


def waits(edition: Edition, class_id: str, homework: str, seed: int, link: str) -> Iterator[tuple[str, float]]:
    seconds, address = edition.seconds, edition.address
    begun, other, whole = (random_game(seed + at, moves).record() for at, moves in enumerate((6, 6, 100)))
    yield "Opening puzzles", seconds(_BOARD, address("puzzles"))
    yield "Opening analysis", seconds("#values p + p", f"{address('analyse')}#record={quote(begun)}")
    yield "A first hint", hint_seconds(edition, other)
    yield "Opening a review", seconds("#review h2", f"{address('analyse')}#record={quote(whole)}&review")
    yield "Opening a class", seconds("main", f"{address('class')}#id={class_id}", "30 pupils")
    yield "A homework link", homework_seconds(edition, homework)
    yield "A game by message", seconds(".board", address("") + link)
    yield "Opening Progress", seconds("#games .ring", address("progress"))
    yield "Home's three cards", seconds("body.loaded .game", address(""))
    yield "Home's Your games", seconds("#resume-list li", address(""))
    edition.leave()


def new_page(playwright: Playwright, profile: Path, on_exit: Callable[..., object]) -> Page:
    path = os.environ.get("DANDELIONS_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=path, args=["--disable-gpu"], reduced_motion="reduce"
    )
    on_exit(context.close)
    context.add_init_script(_WATCH)
    return context.pages[0]


def report(site: list[dict[str, float]], served: list[dict[str, float]]) -> None:
    def median(runs: list[dict[str, float]], *names: str) -> float:
        return sum(statistics.median(run[name] for run in runs) for name in names)

    print(f"{'Median, in seconds':24}  Site  Served  Ratio")
    for label, names in [*((name, [name]) for name in site[0]), ("The first four together", _SUMMED)]:
        ours, theirs = median(site, *names), median(served, *names)
        print(f"{label:24} {ours:5.2f}  {theirs:6.2f}  {ours / theirs:5.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--site", type=Path)
    parser.add_argument("--cold", action="store_true")
    given = parser.parse_args()
    # These run event loops, so they come before Playwright starts its own in this thread.
    links = [friends_link() for _ in range(given.repeats + 1)]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if not given.site:
            build(folder / "site")
        host = stack.enter_context(hosted(given.site or folder / "site"))
        server = stack.enter_context(running_server(folder / "data"))
        playwright = stack.enter_context(sync_playwright())
        editions = [
            Edition(new_page(playwright, folder / f"profile {is_site}", stack.callback), root, is_site)
            for root, is_site in [(host.root, True), (f"{server.url}/", False)]
        ]
        if given.cold:
            editions[0].page.add_init_script("delete self.SharedWorker")
        classes = [first_visit(edition, given.games) for edition in editions]
        runs = [
            [dict(waits(one, *made, 10_000 + 3 * number, link)) for one, made in zip(editions, classes, strict=True)]
            for number, link in enumerate(links)
        ]
        # The first round is left out, since the server starts its search processes in it.
        report(*map(list, zip(*runs[1:], strict=True)))


if __name__ == "__main__":
    main()
