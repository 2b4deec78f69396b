// Where a round's link leads: two pupils give their names, and play their class's game on this one device.
import { seatMark } from "../../board/icons.js";
import { gameFile } from "../../shared/addresses.js";
import { fetchCatalog, isFinal } from "../../shared/api.js";
import { byId, fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { linkFields } from "../../shared/links.js";
import { openPage } from "../../shared/open-page.js";
import { messageOf, setTitle } from "../../shared/page.js";
import { formOf, nameInput } from "../../shared/questions.js";
import { roundIn } from "../../shared/round-links.js";
import { remember } from "../../shared/storage.js";
import { openingOf } from "../../shared/table-questions.js";
import { startTable } from "../../shared/tables.js";

openPage();
addEventListener("hashchange", () => location.reload());
const host = byId("round");
const round = roundIn(linkFields(), (await fetchCatalog()).games);
if (round) await offer(round).catch((error) => (isFinal(error) ? refuse(messageOf(error)) : Promise.reject(error)));
else refuse();
host.hidden = false;

/** @param {NonNullable<typeof round>} round */
async function offer({ game, options, pair, hints, place }) {
  const seatsTwo = game.options.some(({ name }) => name === "players") ? { players: 2 } : undefined;
  const opening = await openingOf(game, { ...options, ...seatsTwo });
  const labels = [msg("Upper name on the projector"), msg("Lower name on the projector")];
  const inputs = labels.map((label) => nameInput(label, ""));
  const questions = inputs.map((input, seat) =>
    html("label", {}, html("span", {}, seatMark(game.name, seat), html("b", {}, labels[seat])), input),
  );
  const isPair = pair && Boolean(opening.pairing);

  function start() {
    const names = inputs.map(({ value }) => value.trim());
    const body = { game: game.name, options, seats: ["me", "me"], names, pair: isPair, hints };
    return startTable(body, {}, (id) => remember(`classes.game.${id}`, place));
  }

  const title = place.round ? msg("Round {number}", { number: place.round }) : game.label;
  const facts = [opening.setup, isPair && msg("Two games, swapping sides"), hints && msg("Hints")]
    .filter(Boolean)
    .join(" · ");
  setTitle(title);
  fill(
    host,
    html(
      "header",
      {},
      html("img", { class: "emblem", src: gameFile(game.name, "emblem.svg"), alt: "", width: 96, height: 72 }),
      html("div", {}, html("h1", {}, title), html("p", { class: "soft" }, facts)),
    ),
    html("p", {}, msg("Sit with your partner, and take turns on this device.")),
    formOf(questions, msg("Play"), start),
  );
}

/** @param {string} [cause] */
function refuse(cause) {
  fill(
    host,
    html("h1", {}, msg("This link opens no game")),
    html("p", { role: "alert" }, msg("Scan the code on the projector again, or check the address that you typed.")),
    cause && html("p", { class: "soft" }, cause),
  );
}
