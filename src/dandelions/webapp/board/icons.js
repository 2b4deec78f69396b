// Line icons, and the mark that stands for a seat.
import { gameFile } from "../shared/addresses.js";
import { html, svg } from "../shared/dom.js";
import { loadStyles } from "./mount.js";
import { picture, seatShape } from "./pieces.js";

/** @type {Record<string, string>} */
const ICONS = {
  undo: "M8 5 3.5 9.5 8 14M4 9.5h10a5.2 5.2 0 0 1 0 10.4h-4",
  hint: "M9 17c0-3-3.5-3.8-3.5-7.7a6.5 6.5 0 0 1 13 0C18.5 13.2 15 14 15 17ZM10 21h4",
  eye: "M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  rules: "M12 6.5C10 4.7 6.5 4.3 3 5v13.5c3.5-.7 7-.3 9 1.5 2-1.8 5.5-2.2 9-1.5V5c-3.5-.7-7-.3-9 1.5V20",
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  download: "M12 4v11M7 10.5l5 5 5-5M4 17v3h16v-3",
  upload: "M12 15.5v-11M7 9l5-5 5 5M4 17v3h16v-3",
  plus: "M12 5v14M5 12h14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5",
  star: "M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.9l6-.8Z",
  speak: "M4 9.5h3.5L12 5.5v13l-4.5-4H4ZM15.5 9a4.2 4.2 0 0 1 0 6M18.2 6.2a8.2 8.2 0 0 1 0 11.6",
  note: "M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0ZM19 16a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0Z",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  flag: "M5.5 21V4c5-2.5 8 2.5 13.5 0v9.5c-5.5 2.5-8.5-2.5-13.5 0",
  print: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7Z",
  check: "M4.5 13l5 5 10-12",
  cross: "M6 6l12 12M18 6 6 18",
  computer:
    "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3ZM12 8V4M9 12.5v1M15 12.5v1M10 16.5h4",
  person: "M12 3.5a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 20.5c.5-7.5 14.5-7.5 15 0",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM3 12h18M12 3c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18Z",
  qr: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h2.5v2.5M20 14v0M14 20v0M17.5 20H20v-2.5",
  clockwise: "M19 14a7.3 7.3 0 1 1-1.5-7L20 9.5M20 4v5.5h-5.5",
  "counter-clockwise": "M5 14a7.3 7.3 0 1 0 1.5-7L4 9.5M4 4v5.5h5.5",
};

/**
 * An icon in the colour of the text round it. It says nothing to a screen reader.
 * @param {string} name
 */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
}

/**
 * A seat's colour and shape. A game whose seats have pictures of their own gives them in its `board.css`.
 * @param {string} game
 * @param {number} seat
 */
export function seatMark(game, seat) {
  loadStyles(gameFile(game, "board.css"));
  return html("span", { class: "seat-mark", "data-game": game, "data-seat": seat }, picture("", seatShape(seat)));
}
