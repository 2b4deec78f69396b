// The bar that lies over a page while a request takes long. On the site it can also stop a search.
import { fill, html } from "./dom.js";
import { msg } from "./language.js";

/** With the time that a slow device takes to draw the bar, this keeps any silence under a second. */
const LONG_MS = 600;
const OPENING_MS = 2000;
const SHORTEST_MS = 100;
const REFRESH_MS = 300;

/** @typedef {{isReady: () => boolean, stop: (() => void) | null}} Wait */

/** @type {Set<Wait>} */
const waits = new Set();
/** @type {ReturnType<typeof createBar> | null} */
let bar = null;
let hasClicked = false;
// Node, which runs some tests of the requests, has no events.
globalThis.addEventListener?.("click", () => (hasClicked = true), { capture: true, once: true });

/**
 * @param {Wait["isReady"]} [isReady] Whether whatever answers the request has started.
 * @param {Wait["stop"]} [stop]
 * @returns {() => void} Ends the wait.
 */
export function showWait(isReady = () => true, stop = null) {
  const wait = { isReady, stop };
  // While a page is opening, the player has been waiting since it began to load.
  const waited = !hasClicked && performance.now() < OPENING_MS ? performance.now() : 0;
  let timer = setTimeout(refresh, Math.max(LONG_MS - waited, SHORTEST_MS));

  function refresh() {
    waits.add(wait);
    draw();
    timer = setTimeout(refresh, REFRESH_MS);
  }

  return () => {
    clearTimeout(timer);
    if (waits.delete(wait)) draw();
  };
}

function createBar() {
  const words = html("span", { role: "status" });
  const stopButton = html("button", { type: "button", onclick: stopAll }, msg("Stop"));
  const element = html("div", { class: "wait-bar" }, html("progress", { "aria-hidden": true }), words, stopButton);
  return { element, words, stopButton };
}

function stopAll() {
  // The running search is stopped last, or else a queued one would start in its place.
  for (const { stop } of [...waits].reverse()) stop?.();
}

function draw() {
  bar ??= createBar();
  const { element, words, stopButton } = bar;
  element.hidden = waits.size === 0;
  if (element.parentNode !== topLayer()) topLayer().append(element);
  const text = [...waits].every(({ isReady }) => isReady()) ? msg("Thinking…") : msg("Getting ready…");
  if (words.textContent !== text) fill(words, text);
  stopButton.hidden = ![...waits].some(({ stop }) => stop);
}

/** Outside an open modal dialog, a bar would be dimmed and its button would not work. */
export function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}
