// The list of moves, and the buttons that look back through them.
/** @import { View } from "./types.js" */
import { icon, seatMark } from "../board/icons.js";
import { fill, html } from "../dom.js";
import { isRoll } from "../study/line.js";

/**
 * A move with the rolls that followed it. `events` is the length of the game up to there.
 * @typedef {{events: number, seat: number | null, text: string, rolls: string[]}} Stop
 */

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

  const steps = [
    { name: "first", label: "To the start", keys: ["Home"], place: () => 0 },
    { name: "back", label: "One move back", keys: ["ArrowLeft", "ArrowUp"], place: () => current - 1 },
    { name: "forward", label: "One move forward", keys: ["ArrowRight", "ArrowDown"], place: () => current + 1 },
    { name: "last", label: "To the latest move", keys: ["End"], place: () => stops.length - 1 },
  ];
  const buttons = steps.map(({ name, label, place }) =>
    html(
      "button",
      { type: "button", class: "quiet", "aria-label": label, title: label, onclick: () => go(place()) },
      icon(name),
    ),
  );
  const list = html("ol", { tabindex: 0, "aria-label": "Moves so far" });
  fill(host, list, html("div", { class: "steps" }, buttons));
  host.hidden = false;

  // Elsewhere the arrow keys belong to the board, or scroll the page.
  document.addEventListener("keydown", (event) => {
    const isIdle = event.target === document.body && ["ArrowLeft", "ArrowRight"].includes(event.key);
    const step = steps.find(({ keys }) => keys.includes(event.key));
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!isIdle && !(event.target instanceof Node && host.contains(event.target))) return;
    event.preventDefault();
    go(step.place());
  });

  return (table, events) => {
    const before = stops;
    const was = current;
    stops = stopsOf(table);
    current = events === null ? stops.length - 1 : stops.findIndex((stop) => stop.events === events);
    const changed = JSON.stringify(stops) !== JSON.stringify(before);
    if (changed)
      fill(
        list,
        stops.map((stop, place) => entry(table.game, stop, () => go(place))),
      );
    for (const [place, item] of [...list.children].entries())
      item.setAttribute("aria-current", String(place === current));
    // Unlike `disabled`, this leaves the keyboard where it is.
    for (const [index, button] of buttons.entries()) {
      button.setAttribute("aria-disabled", String(current === (index < 2 ? 0 : stops.length - 1)));
    }
    const item = list.children[current];
    if (item instanceof HTMLElement && (changed || current !== was)) {
      list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
    }
  };
}

/** @param {View} table */
function stopsOf({ log }) {
  /** @type {Stop[]} */
  const stops = [{ events: 0, seat: null, text: "The game begins.", rolls: [] }];
  for (const [index, told] of log.entries()) {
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
  return html("li", { onclick, class: seat === null ? "soft" : null }, seat !== null && seatMark(game, seat), words);
}
