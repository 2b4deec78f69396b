// A pupil's card, as it is shown to the teacher or the pupil, and printed.
/** @import { PupilCard } from "../../api.d.ts" */

import { loadStyles } from "../../board/mount.js";
import { address } from "../../shared/addresses.js";
import { html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { qrPicture } from "../../shared/qr.js";
import { codeOf, joinAddress } from "./invitation.js";
import { nameOf } from "./parts.js";

await loadStyles(address("webapp/pages/class/card.css"));

/**
 * @param {PupilCard} card
 * @param {{name: string, code: string, join_url?: string | null}} schoolClass `join_url` is null while other devices
 *   cannot reach the server. The card then has only its codes, since its address would lead them nowhere.
 */
export async function drawCard({ name, card, link }, schoolClass) {
  const line = (/** @type {string} */ label, /** @type {HTMLElement} */ value) =>
    html("p", {}, html("small", {}, label), value);
  const own = codeOf(`${card.slice(0, 4)}-${card.slice(4)}`);
  own.classList.add("own");
  const isReachable = schoolClass.join_url !== null;
  return html(
    "div",
    { class: "pupil-card" },
    html("header", {}, html("b", {}, nameOf(name)), html("small", {}, nameOf(schoolClass.name))),
    isReachable && line(msg("Address"), joinAddress(link)),
    html("div", { class: "codes" }, line(msg("Class code"), codeOf(schoolClass.code)), line(msg("Your card"), own)),
    isReachable && (await qrPicture(link)),
    isReachable && html("footer", {}, msg("Scan it or type it. Keep it to yourself.")),
  );
}
