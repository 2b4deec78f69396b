// The last part of the pupil's page: their own card, and signing out of this device.
/** @import { Joined } from "../../shared/classes.js" */

import { request } from "../../shared/api.js";
import { fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { imported } from "../../shared/modules.js";
import { button } from "../../shared/page.js";
import { confirmed } from "../../shared/questions.js";

const OFFERED_MS = 10 * 60_000;

/**
 * Anyone at a shared tablet can change to a pupil who has used it, and with that pupil's card could go on from home. So
 * the card is offered only to a pupil who has just joined by name, until they leave the page or ten minutes have passed.
 * @param {Joined} pupil
 * @param {{isNew: boolean, onSignOut: () => void}} how
 */
export function ownCard(pupil, { isNew, onSignOut }) {
  const offer = html("div", { class: "stack" });

  function withdraw() {
    const words = msg("Your card signs you in on another device. If you do not have it, ask your teacher.");
    fill(offer, html("p", { class: "soft" }, words));
  }

  async function show() {
    const [card, { drawCard }] = await Promise.all([
      request(`/api/classes/${pupil.id}/pupil/card`, { token: pupil.token }),
      imported(() => import("../class/card.js")),
    ]);
    opener.replaceWith(
      await drawCard(card, { name: pupil.title, code: new URL(card.link).hash.slice(1).split(".")[0] }),
    );
    offer.focus();
  }

  async function signOut() {
    const consequence = msg("You will need your card to come back. Your games and your homework are kept.");
    if (await confirmed(msg("Sign out on this device?"), consequence, msg("Sign out"))) onSignOut();
  }

  const opener = button(msg("Show my card"), show, { picture: "qr" });
  if (isNew) {
    const words = msg("Your card signs you in on another device. Write down its codes now.");
    offer.tabIndex = -1;
    fill(offer, html("p", {}, words), opener);
    setTimeout(withdraw, OFFERED_MS);
    addEventListener("pagehide", withdraw, { once: true });
  } else withdraw();
  const leave = button(msg("Sign out"), signOut, { class: "quiet" });
  const head = html("div", { class: "row foot" }, html("h2", {}, msg("Your card")), leave);
  return html("section", { class: "card stack own-card" }, head, offer);
}
