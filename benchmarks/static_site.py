"""The static site in Chromium, beside a bare start of Pyodide.

    python -m benchmarks.static_site [--repeats 5]

It needs Chromium and what `make site` needs. Each start is in a new browser profile, from a host on loopback.
"""

import argparse
import gzip
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.boards import click_move
from tests.browser.sites import Host, hosted
from tests.browser.tables import ask, moves, play_to_the_end, sit

PYODIDE = Path(__file__).parents[1] / "node_modules" / "pyodide"
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1 + 1"));'
BARE_START = '() => new Promise((done) => { new Worker("worker.js", { type: "module" }).onmessage = done })'


@contextmanager
def new_profile(browser: Browser, host: Host) -> Iterator[Page]:
    with browser.new_context(base_url=host.url, reduced_motion="reduce") as context:
        context.set_default_timeout(120_000)
        yield context.new_page()


def bare_start(browser: Browser, host: Host) -> float:
    with new_profile(browser, host) as page:
        began = time.perf_counter()
        page.goto(host.root)
        page.evaluate(BARE_START)
        return time.perf_counter() - began


def first_game(browser: Browser, host: Host) -> list[float]:
    """Seconds from opening Home until the board is drawn, a first move is shown, and the computer has replied."""
    with new_profile(browser, host) as page:
        began, times = time.perf_counter(), []

        def note(shown: str) -> None:
            page.wait_for_function(f"() => document.querySelector('{shown}')", polling=10)
            times.append(time.perf_counter() - began)

        page.goto(host.root, wait_until="commit")
        page.get_by_role("button", name="Play meadow").dispatch_event("click")
        note(".board [data-move]")
        page.locator('.board [data-move="c3"]').click(force=True)
        note(".moves li:nth-child(2)")
        note(".moves li:nth-child(3)")
        return times


def compressed_mb(site: Path, paths: set[str]) -> float:
    files = (site / path / "index.html" if (site / path).is_dir() else site / path for path in paths)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file()) / 1e6


def downloads(browser: Browser, host: Host, site: Path) -> tuple[float, float]:
    host.asked.clear()
    with browser.new_context(base_url=host.url, service_workers="block") as context:
        page = context.new_page()
        page.goto(host.root)
        page.get_by_role("button", name="Play meadow").click()
        click_move(page, "meadow", "c3")
        moves(page).nth(1).wait_for(state="attached")
    everything = {str(path.relative_to(site)) for path in site.rglob("*") if path.is_file()}
    return compressed_mb(site, set(host.asked)), compressed_mb(site, everything)


def renderers(browser: Browser) -> list[int]:
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return [process["id"] for process in processes if process["type"] == "renderer"]


def memory_mb(browser: Browser) -> float:
    """The private memory of the largest renderer, which holds the page and its workers. Linux only."""

    def private(pid: int) -> float:
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        return sum(int(line.split()[1]) for line in lines if line.startswith("Private_Dirty")) / 1024

    return max(map(private, renderers(browser)))


def long_session(browser: Browser, host: Host, rounds: int) -> list[float]:
    """The memory in MB after each round. A round reviews one game of each kind, and the page never reloads."""
    sizes = []
    with new_profile(browser, host) as page:
        records = []
        for game in ("meadow", "symbols", "garden"):
            sit(page, ["me", "master"], game=game)
            records.append(play_to_the_end(page)["record"])
        for _ in range(rounds):
            for record in records:
                ask(page, "/api/study/review", {"record": record})
                for events in range(14):
                    ask(page, "/api/study/frame", {"record": record, "events": events})
            ask(page, "/api/puzzles/new", {"seed": 1})
            sizes.append(memory_mb(browser))
    return sizes


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.2f} s ({min(values):.2f} to {max(values):.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, bare = Path(folder, "site"), shutil.copytree(PYODIDE, Path(folder, "bare"))
        # The build runs an event loop, and Playwright already has one running in this thread.
        subprocess.run([sys.executable, "-m", "sitebuild", site], check=True)
        (bare / "index.html").write_text("<!doctype html>")
        (bare / "worker.js").write_text(BARE_WORKER)
        path = (
            os.environ.get("DANDELIONS_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        with hosted(site) as host, hosted(bare) as bare_host:
            runs = [[bare_start(browser, bare_host), *first_game(browser, host)] for _ in range(repeats)]
            starts, boards, first_moves, replies = map(list, zip(*runs, strict=True))
            print(f"bare start of Pyodide  {spread(starts)}\nboard drawn            {spread(boards)}")
            print(f"first move shown       {spread(first_moves)}\ncomputer's reply       {spread(replies)}")
            print(f"reply over bare start  {statistics.median(replies) / statistics.median(starts):.2f}")
            print(
                "download, gzip         {:.1f} MB for a first game, {:.1f} MB in all".format(
                    *downloads(browser, host, site)
                )
            )
            print("memory by round, MB   ", *(f"{size:.0f}" for size in long_session(browser, host, repeats)))


if __name__ == "__main__":
    main()
