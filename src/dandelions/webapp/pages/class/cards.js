// The teacher's tab of pupils' cards, and the dialog that shows one card. Both can replace a card that is lost.
/** @import { PupilCard } from "../../api.d.ts" */
/** @import { Mounted, Teaching } from "./types.js" */

import { request } from "../../shared/api.js";
import { fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { closedNote, fetchServer } from "../../shared/network.js";
import { announce, button } from "../../shared/page.js";
import { confirmed } from "../../shared/questions.js";
import { drawCard } from "./card.js";
import { byName, openSmallDialog, redraw } from "./parts.js";

/**
 * @param {HTMLElement} host
 * @param {Teaching} teaching
 * @returns {Mounted}
 */
export function mount(host, teaching) {
  const [note, list] = [html("div", { class: "screen-only" }), html("ul", { class: "pupil-cards" })];
  const printAll = button(msg("Print the cards"), () => printCards(null), { class: "primary" });
  const words = html("p");
  host.append(html("div", { class: "class-head" }, words, printAll), note, list);
  /** The facts that the cards were last drawn from. The cards are fetched again when these change. */
  let asked = "";
  let draws = 0;

  function refresh() {
    const { name, join_url: link, pupils } = teaching.view;
    const facts = JSON.stringify([name, link, pupils.map((one) => [one.pupil, one.name, one.device === "moving"])]);
    if (facts === asked) return;
    asked = facts;
    printAll.hidden = pupils.length === 0;
    words.textContent = pupils.length
      ? msg("A card signs its pupil in on any device that can reach this server. Keep the cards off the projector.")
      : msg("Each pupil gets a card here, once they have joined or you have added their name.");
    draw();
  }

  async function draw() {
    const turn = ++draws;
    const [items, reach] = await Promise.all([
      fetchCards(teaching).then((cards) => Promise.all(byName(cards).map(item))),
      reachNote(teaching),
    ]);
    if (turn !== draws) return;
    fill(note, reach);
    redraw(list, items);
  }

  /** @param {PupilCard} card */
  async function item(card) {
    const { pupil, name } = card;
    const actions = [
      button(msg("Print"), () => printCards(pupil), {
        class: "quiet",
        "aria-label": msg("Print the card of {name}", { name }),
        "data-key": `print ${pupil}`,
      }),
      button(msg("Replace"), async () => (await replace(card, teaching)) && draw(), {
        class: "quiet",
        "aria-label": msg("Replace the card of {name}", { name }),
        "data-key": `replace ${pupil}`,
      }),
    ];
    const drawn = await drawCard(card, teaching.view);
    return html("li", { "data-pupil": pupil }, drawn, html("div", { class: "row screen-only" }, actions));
  }

  /**
   * The cards are fetched again first, in case one was replaced on another of the teacher's devices.
   * @param {string | null} pupil Null for the whole class.
   */
  async function printCards(pupil) {
    await draw();
    const items = [...list.querySelectorAll("li")];
    for (const one of items) one.classList.toggle("screen-only", pupil !== null && one.dataset.pupil !== pupil);
    await Promise.all([...list.querySelectorAll("img")].map((picture) => picture.decode()));
    addEventListener("afterprint", () => items.map((one) => one.classList.remove("screen-only")), { once: true });
    print();
  }

  refresh();
  return { refresh };
}

/**
 * Show one pupil's card, so that they can scan it from the teacher's screen without seeing anyone else's.
 * @param {string} pupil
 * @param {Teaching} teaching
 */
export async function openCard(pupil, teaching) {
  const card = (await fetchCards(teaching)).find((one) => one.pupil === pupil);
  if (!card) throw new Error(msg("There is no such pupil in this class."));
  const shown = html("div", {}, await drawCard(card, teaching.view));
  const renew = button(msg("Replace the card"), async () => {
    const fresh = await replace(card, teaching);
    if (fresh) fill(shown, await drawCard(fresh, teaching.view));
  });
  const note = await reachNote(teaching, () => {
    dialog.close();
    return teaching.refresh().then(() => openCard(pupil, teaching));
  });
  const dialog = openSmallDialog(card.name, html("div", { class: "stack" }, note, shown, renew));
}

/** @param {Teaching} teaching */
async function fetchCards({ id, token }) {
  return (await request(`/api/classes/${id}/cards`, { token })).cards;
}

/**
 * While other devices cannot reach the server, the cards have no address, and this says why.
 * @param {Teaching} teaching
 * @param {() => unknown} [onOpened]
 */
async function reachNote(teaching, onOpened = teaching.refresh) {
  return teaching.view.join_url ? null : closedNote(await fetchServer(), onOpened);
}

/**
 * @param {PupilCard} card
 * @param {Teaching} teaching
 * @returns {Promise<PupilCard | null>} The new card, or null if the teacher changed their mind.
 */
async function replace({ pupil, name }, teaching) {
  const consequence = msg(
    "The old card stops working, and all their devices are signed out. They keep their games, points and homework.",
  );
  if (!(await confirmed(msg("Give {name} a new card?", { name }), consequence, msg("Replace the card")))) return null;
  const fresh = await teaching.send(`/pupils/${pupil}/move`);
  announce(msg("{name} has a new card.", { name }));
  return fresh;
}
