"""The served app and the site in Chromium, each with the probe in its Python, and a stopwatch in its pages."""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.static_site import renderers
from sitebuild.site import write_service_worker
from tests.browser.sites import hosted
from tests.servers import Server, running_server, wait_for

from .cases import THINKING_SECONDS
from .waits import PROBE, Times, probed_environment

_COUNT_IN_WORKER = """() => new Promise((done) => {
  const count = `let loops = 0; for (const end = Date.now() + 500; Date.now() < end; ) loops++; postMessage(loops)`;
  new Worker(URL.createObjectURL(new Blob([count]))).onmessage = ({ data }) => done(data);
})"""
# Playwright cannot hear a shared worker's console, where Python prints, so the page repeats each line on its own.
_BROADCAST_OUTPUT = 'console.log = (line) => new BroadcastChannel("probe").postMessage(line);'
_REPEAT_OUTPUT = 'window.probe = new BroadcastChannel("probe"); probe.onmessage = ({ data }) => console.log(data);'
_HAS_SNAPSHOT = "async () => (await caches.keys()).some((name) => name.endsWith(' snapshot'))"


class App:
    """One tab of the app. `server` is None on the site, and `probe_lines` gives all that its probe has logged."""

    def __init__(
        self,
        page: Page,
        root: str,
        server: Server | None,
        probe_lines: Callable[[], Iterable[str]],
        slowing: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self.page, self.server, self.probe_lines = page, server, probe_lines
        self._root, self._slowing = root, slowing

    def address(self, name: str, **fields: object) -> str:
        return f"{self._root}{name}{'' if self.server else '.html'}#{urlencode(fields)}"

    def open(self, address: str, shown: str) -> None:
        """Load a page afresh, even if only the fragment differs, and wait for an element."""
        self._leave()
        self.page.goto(address)
        self.page.locator(shown).first.wait_for(state="attached")

    def time_opening(self, address: str, shown: str) -> Times:
        self._leave()
        self.page.evaluate("(shown) => { sessionStorage.awaited = shown }", shown)
        with self._slowing():
            self.page.goto(address, wait_until="commit")
            return Times(*self.page.wait_for_function("() => window.timing", polling=100).json_value())

    def time(self, act: Callable[[], object], shown: str, more: int = 1, text: str = "") -> Times:
        """The wait from the last click of `act` until `more` further elements match `shown` and have `text`."""
        time.sleep(THINKING_SECONDS)
        wanted = [shown, self.page.locator(shown, has_text=text).count() + more, text]
        self.page.evaluate("(wanted) => { window.timing = stopwatch(...wanted) }", wanted)
        with self._slowing():
            act()
            return Times(*self.page.wait_for_function("() => window.timing").json_value())

    def _leave(self) -> None:
        self.page.goto(f"{self._root}webapp/art/logo.svg")


@contextmanager
def served_app(folder: Path) -> Iterator[App]:
    log = folder / "server.log"
    with running_server(folder / "data", env=probed_environment(log)) as server, _chromium() as browser:
        yield App(_tab(browser), f"{server.url}/", server, lambda: log.read_text().splitlines())


@contextmanager
def site(folder: Path, slowdown: int, built: Path | None) -> Iterator[App]:
    """The site on a second visit. The CPU is slowed only during a wait, so that getting to each one is quick."""
    files = _with_probe(folder / "site", built)
    with hosted(files) as host, _chromium() as browser:
        page, lines = _tab(browser), []

        def slowing() -> AbstractContextManager[None]:
            return _slowed(renderers(browser), slowdown) if slowdown > 1 else nullcontext()

        def probe_lines() -> list[str]:
            page.wait_for_timeout(50)  # A worker's console reaches Playwright later than the page's own answer.
            return lines

        usual = page.evaluate(_COUNT_IN_WORKER)
        with slowing():
            print(f"A loop in one of the site's workers is slowed {usual / page.evaluate(_COUNT_IN_WORKER):.1f} times.")
        page.add_init_script(_REPEAT_OUTPUT)
        page.on("console", lambda message: lines.append(message.text))
        app = App(page, host.root, None, probe_lines, slowing)
        app.open(app.address("index"), ".card.game")
        wait_for(lambda: page.evaluate(_HAS_SNAPSHOT), "the site's snapshot of Python")
        yield app


@contextmanager
def _slowed(pids: list[int], factor: int) -> Iterator[None]:
    """Slow processes down by `factor`, by stopping them for part of every 20 ms.

    Chromium's own CPU throttling cannot be used, because it does not affect workers.
    """
    has_ended = threading.Event()

    def throttle() -> None:
        while not has_ended.is_set():
            for number, seconds in [(signal.SIGSTOP, 0.02 - 0.02 / factor), (signal.SIGCONT, 0.02 / factor)]:
                for pid in pids:
                    with suppress(ProcessLookupError):
                        os.kill(pid, number)
                time.sleep(seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        has_ended.set()
        thread.join()


def _with_probe(files: Path, built: Path | None) -> Path:
    if built:
        shutil.copytree(built, files)
    else:
        # The build runs an event loop, which it cannot do in a thread that has used Playwright.
        subprocess.run([sys.executable, "-m", "sitebuild", files], check=True)
    with zipfile.ZipFile(files / "pyodide" / "python_stdlib.zip", "a") as library:
        library.write(PROBE, PROBE.name)
    with (files / "webapp" / "site" / "worker.js").open("a") as worker:
        worker.write(_BROADCAST_OUTPUT)
    write_service_worker(files)
    return files


@contextmanager
def _chromium() -> Iterator[Browser]:
    path = os.environ.get("DANDELIONS_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=["--disable-gpu"]) as it,
    ):
        yield it


def _tab(browser: Browser) -> Page:
    context = browser.new_context(reduced_motion="reduce", locale="en")
    context.set_default_timeout(60_000)
    context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
    return context.new_page()
