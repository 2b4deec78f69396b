// The list of moves, and the buttons that look back through them.
/** @import { Step } from "../../shared/study/steppers.js" */
/** @import { View } from "../../api.d.ts" */

import { seatMark } from "../../board/icons.js";
import { fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { isRoll } from "../../shared/study/line.js";
import { createSteppers } from "../../shared/study/steppers.js";

/**
 * A move with the rolls that followed it. `events` is the length of the game up to there.
 * @typedef {{events: number, seat: number | null, text: string, rolls: string[]}} Stop
 */

/** @type {Record<string, Step | undefined>} */
const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  ArrowUp: "back",
  ArrowRight: "forward",
  ArrowDown: "forward",
  End: "last",
};

/**
 * @param {HTMLElement} host
 * @param {(events: number | null) => unknown} lookAt Null for the present.
 * @returns {(table: View, events: number | null) => void}
 */
export function createMoves(host, lookAt) {
  /** @type {Stop[]} */
  let stops = [];
  let current = 0;

  /** @param {number} place */
  function go(place) {
    const target = Math.max(0, Math.min(place, stops.length - 1));
    if (target !== current) lookAt(target === stops.length - 1 ? null : stops[target].events);
  }

  /** @param {Step} step */
  const take = (step) => go({ first: 0, back: current - 1, forward: current + 1, last: stops.length - 1 }[step]);
  const steppers = createSteppers(take);
  const list = html("ol", { tabindex: 0, "aria-label": msg("Moves so far") });
  fill(host, list, steppers.element);
  host.hidden = false;

  function reveal() {
    const item = list.children[current];
    if (item instanceof HTMLElement) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  }

  // A hint or a prompt above the list takes some of its room.
  new ResizeObserver(reveal).observe(list);

  // Elsewhere the arrow keys belong to the board, or scroll the page.
  document.addEventListener("keydown", (event) => {
    const isIdle = event.target === document.body && ["ArrowLeft", "ArrowRight"].includes(event.key);
    const step = KEYS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!isIdle && !(event.target instanceof Node && host.contains(event.target))) return;
    event.preventDefault();
    take(step);
  });

  return (table, events) => {
    const before = stops;
    const was = current;
    stops = stopsOf(table);
    current = events === null ? stops.length - 1 : stops.findIndex((stop) => stop.events === events);
    // A long game has hundreds of entries, so those that have not changed are left in place.
    const firstNew = stops.findIndex((stop, place) => JSON.stringify(stop) !== JSON.stringify(before[place]));
    const kept = firstNew < 0 ? stops.length : firstNew;
    const changed = kept < Math.max(stops.length, before.length);
    for (const item of [...list.children].slice(kept)) item.remove();
    list.append(...stops.slice(kept).map((stop, at) => entry(table.game, stop, () => go(kept + at))));
    list.children[was]?.setAttribute("aria-current", "false");
    list.children[current]?.setAttribute("aria-current", "true");
    steppers.show((step) => current === (step === "first" || step === "back" ? 0 : stops.length - 1));
    if (changed || current !== was) reveal();
  };
}

/** @param {View} table */
function stopsOf(table) {
  /** @type {Stop[]} */
  const stops = [{ events: 0, seat: null, text: msg("The game begins."), rolls: [] }];
  for (const [index, told] of table.log.entries()) {
    const { seat, text } = told;
    if (isRoll(told)) stops[stops.length - 1].rolls.push(text);
    else stops.push({ events: 0, seat, text, rolls: [] });
    stops[stops.length - 1].events = index + 1;
  }
  return stops;
}

/**
 * @param {string} game
 * @param {Stop} stop
 * @param {() => void} onclick
 */
function entry(game, { seat, text, rolls }, onclick) {
  const words = html(
    "span",
    {},
    text,
    " ",
    rolls.map((roll) => html("small", { class: "soft" }, `${roll} `)),
  );
  const attributes = { onclick, class: seat === null ? "soft" : null, "aria-current": "false" };
  return html("li", attributes, seat !== null && seatMark(game, seat), words);
}
