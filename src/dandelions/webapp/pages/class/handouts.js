import { tableAddress } from "../../shared/addresses.js";
import { html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { qrCode } from "../../shared/network.js";

/**
 * A card to cut out and give to a group. It shows only on paper.
 * @param {{id: string, title: string}} table
 * @param {number} number
 * @param {string} url Where other devices reach the server.
 */
export function handout({ id, title }, number, url) {
  const link = url + tableAddress(id);
  return html(
    "div",
    { class: "handout" },
    html("h2", {}, msg("Table {number}", { number })),
    html("p", {}, msg("{game}. Scan the code and take a seat.", { game: title })),
    qrCode(link),
    html("code", {}, link),
  );
}
