// The compass rose. Each wind is a point that shows which way it blows, and is struck out once used.
/** @import { Attributes, Value } from "../../../webapp/kit.js" */
import { msg, msgIn, placed, polar, spot, svg, valuePlate } from "../../../webapp/kit.js";

/** @type {Record<string, string>} Clockwise from the top. */
export const WIND_NAMES = {
  N: msgIn("wind", "north"),
  NE: msgIn("wind", "north-east"),
  E: msgIn("wind", "east"),
  SE: msgIn("wind", "south-east"),
  S: msgIn("wind", "south"),
  SW: msgIn("wind", "south-west"),
  W: msgIn("wind", "west"),
  NW: msgIn("wind", "north-west"),
};
/** @type {Record<string, string>} */
export const WIND_LETTERS = {
  N: msgIn("wind, drawn and typed: at most 4 columns, unlike other winds in any spelling", "N"),
  NE: msgIn("wind, drawn and typed: at most 4 columns, unlike other winds in any spelling", "NE"),
  E: msgIn("wind, drawn and typed: at most 4 columns, unlike other winds in any spelling", "E"),
  SE: msgIn("wind, drawn and typed: at most 4 columns, unlike other winds in any spelling", "SE"),
  S: msgIn("wind, drawn and typed: at most 4 columns, unlike other winds in any spelling", "S"),
  SW: msgIn("wind, drawn and typed: at most 4 columns, unlike other winds in any spelling", "SW"),
  W: msgIn("wind, drawn and typed: at most 4 columns, unlike other winds in any spelling", "W"),
  NW: msgIn("wind, drawn and typed: at most 4 columns, unlike other winds in any spelling", "NW"),
};
export const WINDS = Object.keys(WIND_NAMES);
const VANE = "M0-31Q7-23 14-16A21.3 21.3 0 1 1-14-16Q-7-23 0-31Z";

/**
 * @typedef {object} Vane How to draw one wind.
 * @property {Attributes} [control]
 * @property {Record<string, boolean>} [looks] Any of `open`, `aimed`, `latest`, `marked` and `advised`.
 * @property {Value} [value]
 */

/**
 * @param {string[]} unused
 * @param {(wind: string) => Vane} vaneOf
 */
export function compass(unused, vaneOf) {
  const vanes = WINDS.map((wind, at) => {
    const { control, looks, value } = vaneOf(wind);
    const [turn, isUsed] = [at * 45, !unused.includes(wind)];
    const place = polar(turn, 66);
    const kinds = Object.entries({ ...looks, used: isUsed }).flatMap(([kind, applies]) => (applies ? [kind] : []));
    const [tip, waist] = [spot(turn, at % 2 ? 35 : 44), 15];
    const drawing = svg(
      "g",
      { class: ["vane", ...kinds].join(" ") },
      svg("path", { class: "ray", d: `M0 0L${spot(turn - 22.5, waist)} ${tip}Z` }),
      svg("path", { class: "ray shaded", d: `M0 0L${spot(turn + 22.5, waist)} ${tip}Z` }),
      looks?.marked && placed({ ...place, turn, size: 120 }, svg("path", { class: "pointer", d: VANE })),
      placed({ ...place, turn }, svg("path", { class: "plate", d: VANE })),
      svg("text", { x: place.x, y: place.y - (value ? 7 : 0) }, WIND_LETTERS[wind]),
      isUsed && placed(place, svg("path", { class: "strike", d: "M-14 13 14-13" })),
    );
    const wedge = `M${spot(turn - 22, 24)}L${spot(turn - 22, 100)}A100 100 0 0 1 ${spot(turn + 22, 100)}L${spot(turn + 22, 24)}Z`;
    return {
      drawing,
      plate: valuePlate(value, { x: place.x, y: place.y + 14, size: 60 }),
      button:
        control &&
        svg(
          "g",
          control,
          svg("path", { class: "reach", d: wedge }),
          placed(place, svg("circle", { class: "focus-ring", r: 27 })),
        ),
    };
  });
  const buttons = vanes.flatMap(({ button }) => button ?? []);
  return svg(
    "svg",
    { class: "meadow-compass", viewBox: "-101 -101 202 202", role: "none" },
    svg(
      "g",
      { class: "painted", "aria-hidden": true, translate: "no" },
      svg("circle", { class: "frame", r: 100 }),
      svg("circle", { class: "dial", r: 66 }),
      vanes.map(({ drawing }) => drawing),
      svg("circle", { class: "pivot", r: 5 }),
      vanes.map(({ plate }) => plate),
    ),
    buttons.length > 0 && svg("g", { role: "toolbar", "aria-label": msg("Winds"), "data-group": "winds" }, buttons),
  );
}
