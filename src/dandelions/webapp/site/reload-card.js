// The card that lies over a page that has lost its storage, with a button to reload the page.
import { html } from "../shared/dom.js";
import { msg } from "../shared/language.js";
import { topLayer } from "../shared/wait-bar.js";

const reloadCard = html(
  "div",
  { class: "card site-reload" },
  html("button", { type: "button", class: "primary", onclick: () => location.reload() }, msg("Reload")),
);

/** @param {boolean} isNeeded */
export function offerReload(isNeeded) {
  if (!isNeeded) reloadCard.remove();
  else if (!reloadCard.isConnected) topLayer().append(reloadCard);
}
