"""One offline game in WebKit, which every browser on an iPad uses.

Playwright cannot drive Debian's build of WebKit, so this speaks WebDriver to it, on a display that nobody sees.
"""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager

import httpx
import pytest

from tests.browser.programs import listening, reserved_port, running
from tests.servers import PATIENCE, wait_for

pytestmark = [
    pytest.mark.site,
    pytest.mark.skipif(
        not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")),
        reason="Needs WebKit: apt install webkit2gtk-driver xvfb.",
    ),
]

# An iPad calls itself a Mac. With this name, Pyodide starts as it does there.
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/605.1.15"
# Finding and clicking are one step, so that a page that redraws itself cannot come between them.
CLICK = """
  const found = document.querySelector(arguments[0]);
  found?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return Boolean(found);
"""
KEEP_A_TRANSACTION_OPEN = """
  return import(new URL("../webapp/shared/indexed-db.js", location)).then(({ connector, resultOf }) => {
    const transact = connector("dandelions", undefined, () => {});
    return new Promise((begun) =>
      transact(["tables"], "readwrite", async (store) => {
        for (;;) begun(await resultOf(store.count()));
      }),
    );
  });
"""
OPEN_SQUARE = '.board [data-move][aria-disabled="false"]'


class WebKit:
    def __init__(self, client):
        self._client = client
        options = {"args": ["--automation", f"--user-agent={IPAD}"]}
        started = self._post("/session", capabilities={"alwaysMatch": {"webkitgtk:browserOptions": options}})
        self._session = f"/session/{started['sessionId']}"

    def goto(self, url):
        self._post(f"{self._session}/url", url=url)

    def run(self, script, *args):
        return self._post(f"{self._session}/execute/sync", script=script, args=args)

    def count(self, selector):
        return self.run("return document.querySelectorAll(arguments[0]).length", selector)

    def wait_until(self, condition, what):
        """A script that is run while the page changes may fail, so failures are tried again."""

        def holds():
            try:
                return condition()
            except httpx.HTTPStatusError:
                return False

        try:
            wait_for(holds, what)
        except AssertionError as error:
            error.add_note(self.run("return `${location}\\n${document.body.innerText}`"))
            raise

    def _post(self, path, **body):
        return self._client.post(path, json=body).raise_for_status().json()["value"]


@contextmanager
def unseen_display():
    """Xvfb picks a free display, and prints its number once it is ready. On SIGTERM it removes its socket."""
    with running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], signal.SIGTERM, stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"


@pytest.fixture
def webkit(tmp_path):
    with unseen_display() as display, reserved_port() as port:
        settings = {
            "PATH": os.environ["PATH"],
            "HOME": str(tmp_path),
            "DISPLAY": display,
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with (
            listening(["WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"], port, env=settings),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as client,
        ):
            yield WebKit(client)


def test_a_whole_game_is_played_offline_and_kept(webkit, host):
    webkit.goto(host.root)
    is_saved = (
        "return !!navigator.serviceWorker.controller && document.body.innerText.includes('Ready to play offline')"
    )
    webkit.wait_until(lambda: webkit.run(is_saved), "the site to be saved")
    assert webkit.run("return navigator.userAgent") == IPAD
    host.is_down = True
    webkit.goto(f"{host.root}index.html")
    webkit.wait_until(lambda: webkit.run(CLICK, '[aria-label="Play Meadow"]'), "the Play button")
    webkit.wait_until(lambda: webkit.count(OPEN_SQUARE), "the board")
    while not webkit.count(".prompt.result"):
        listed = webkit.count(".moves li")
        webkit.run(CLICK, OPEN_SQUARE)
        webkit.wait_until(lambda listed=listed: webkit.count(".moves li") > listed, "the move to be listed")
        webkit.wait_until(lambda: webkit.count(f"{OPEN_SQUARE}, .prompt.result"), "the next turn, or the result")
    assert webkit.count(".moves li") > 6
    # WebKit freezes this page for the Back button, and Home must not wait for its transaction.
    assert webkit.run(KEEP_A_TRANSACTION_OPEN) == 1
    webkit.goto(f"{host.root}index.html")
    webkit.wait_until(lambda: webkit.count("#resume-list li") == 1, "Home to list the game")
