// The site's stand-in for a table's socket. While a table is watched, the computer takes its turns there.
/** @import { Listener } from "../shared/live.js" */
/** @import { Routes, View } from "../api.d.ts" */
import { changes, python, send, viewOf } from "./backend.js";
import { keptView } from "./head-start.js";
import { waitingMoves } from "./waiting-moves.js";

/**
 * The least time between two turns of the computer, so that it does not race ahead when it plays itself. It starts on
 * a reply to a person at once, since the table's page holds the reply back until the person's move has been seen.
 */
const TURN_GAP_MS = 300;
const RETRY_MS = 2000;
/** Levels from this one up count as searches, since a worker keeps the memory of its largest search. */
const FIRST_DEEP_LEVEL = 7;

/**
 * As `watchTable` in `shared/live.js`.
 * @param {string} id
 * @param {Listener} listener
 */
export function watchTable(id, listener) {
  const watching = new AbortController();
  let isFirst = true;
  /** The version at which the computer was last asked to move. */
  let asked = 0;
  let nextTurnAt = 0;

  async function hello() {
    const kept = python.isReady ? null : await keptView(id, listener.token()).catch(() => null);
    const waiting = waitingMoves()[id];
    if (kept && !python.isReady)
      show({ ...kept.view, ...(waiting?.version === kept.view.version && { waiting_move: waiting?.move }) });
    const { status, answer } = await viewOf(id, listener.token());
    if (watching.signal.aborted) return;
    if (status === 200) return show(answer);
    if (status === 404) return listener.onGone();
    isFirst = true;
    listener.onDown(answer.detail);
    setTimeout(hello, RETRY_MS);
  }

  /** @param {View} view */
  function show(view) {
    if (watching.signal.aborted) return;
    listener.onTable(view, isFirst);
    isFirst = false;
    if (!view.computer || view.version <= asked) return;
    asked = view.version;
    const isDeep = (view.level_numbers[view.to_move ?? 0] ?? 0) >= FIRST_DEEP_LEVEL;
    setTimeout(() => takeTurn(view.version, isDeep), nextTurnAt - performance.now());
  }

  /**
   * Ask for the computer's move. It never waits behind a hint or a review.
   * @param {number} version
   * @param {boolean} isDeep
   */
  async function takeTurn(version, isDeep) {
    if (version !== asked) return;
    nextTurnAt = performance.now() + TURN_GAP_MS;
    /** @type {{method: "POST", body: Routes["POST /api/tables/{id}/computer"]["body"]}} */
    const how = { method: "POST", body: { version } };
    const lane = isDeep && !python.isBusy("search") ? "search" : "quick";
    const { status, answer } = await send(`/api/tables/${id}/computer`, how, lane);
    if (status === 200 || status === 404) return;
    listener.onDown(answer.detail);
    isFirst = true;
    setTimeout(() => {
      asked = 0;
      hello();
    }, RETRY_MS);
  }

  const { signal } = watching;
  changes.addEventListener(id, hello, { signal });
  addEventListener("pageshow", (event) => event.persisted && hello(), { signal });
  // Otherwise the browser may clear the site's data when space is short. Firefox asks the player first, and drops its
  // question when the page changes, so this is asked at the table rather than on the way there.
  navigator.storage?.persist?.().catch(() => {});
  python.start();
  hello();
  return { hello, close: () => watching.abort() };
}
