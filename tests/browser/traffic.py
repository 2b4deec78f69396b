"""Taking chance and timing out of a page's requests."""

import itertools
import json
import re
from contextlib import contextmanager

from tests.servers import wait_for

LIVE = re.compile(r"/live\?page$")


def seed_requests(page, pattern, seeds=None):
    """Give each such request the next of `seeds`, by default 1, 2, 3 and so on."""
    seeds, for_site = itertools.tee(seeds or itertools.count(1))

    def seeded(route):
        route.fallback(post_data=json.dumps(route.request.post_data_json | {"seed": next(seeds)}))

    page.route(pattern, seeded)
    # The site sends its requests to a worker.
    page.add_init_script(f"""(() => {{
      const seeds = {json.dumps(list(itertools.islice(for_site, 50)))};
      for (const {{ prototype }} of [Worker, MessagePort]) {{
        const {{ postMessage }} = prototype;
        prototype.postMessage = function (request) {{
          if (request?.path?.endsWith({json.dumps(pattern.removeprefix("**"))})) {{
            sessionStorage.seeded = Number(sessionStorage.seeded ?? 0) + 1;
            request = {{ ...request, body: {{ ...request.body, seed: seeds[sessionStorage.seeded - 1] }} }};
          }}
          postMessage.call(this, request);
        }};
      }}
    }})()""")


def hurry_replies(page):
    """Shorten the pauses between the moves that answer one in an exercise, which last from 600 to 1400 ms."""
    page.add_init_script("""(() => {
      const { setTimeout: later } = window;
      window.setTimeout = (act, ms, ...rest) => later(act, ms >= 600 && ms <= 1400 ? 30 : ms, ...rest);
    })()""")


@contextmanager
def held_back(page, pattern):
    """The next such request waits until the block ends, and has been answered after it.

    The block is given a function that waits until the request has been made.
    """
    routes = []

    def made():
        # Playwright calls a route's handler only while it is being asked something.
        wait_for(lambda: page.evaluate("true") and routes, "the request")

    page.route(pattern, lambda route: routes.append(route), times=1)
    yield made
    made()
    with page.expect_event("requestfinished", lambda request: request == routes[0].request):
        routes[0].fallback()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


class Relay:
    """Stands between a page and its socket. Pushes that are not `is_passing` wait, in order, until one that is.

    A move's reply always passes, unless `on_reply` is given it instead. So does a move, unless there is `on_move`.
    """

    def __init__(self, page):
        self.pushes, self.is_passing, self.on_move, self.on_reply = [], True, None, None
        self.socket = self.server = None
        page.route_web_socket(LIVE, self._connect)

    def tell(self, fields=None, reply=None):
        """Push something that the server never sent."""
        self.socket.send(json.dumps({"fields": fields or {}, "kept": 1000, "added": [], "reply": reply}))

    def release(self):
        while self._held:
            self.socket.send(self._held.pop(0))

    def _connect(self, socket):
        self.socket, self.server, self._held = socket, socket.connect_to_server(), []
        self.server.on_message(self._push)
        socket.on_message(self._send)

    def _send(self, message):
        (self.on_move if self.on_move and "move" in json.loads(message) else self.server.send)(message)

    def _push(self, message):
        self.pushes.append(push := json.loads(message))
        self._held.append(message)
        if push["reply"] and self.on_reply:
            self.on_reply(push["reply"])
        elif push["reply"] or self.is_passing:
            self.release()
