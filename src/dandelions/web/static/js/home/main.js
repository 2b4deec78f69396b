/** @import { Game } from "../types.js" */
import { fetchCatalog, recordIn } from "../api.js";
import { icon } from "../board/icons.js";
import { byId, capitalised, fill, html } from "../dom.js";
import { fetchServer, linkPanel, linkTo, switchNetwork } from "../network.js";
import { messageOf, notify, once, openDialog, openPage } from "../page.js";
import { momentOf } from "../study/line.js";
import { startTable } from "../tables.js";
import { startFirstGame } from "./first-game.js";
import { showResumable } from "./resume.js";
import { drawScenery } from "./scenery.js";
import { openPlayOn, openSetup } from "./setup.js";

openPage();
byId("hero").prepend(...drawScenery());

const [{ games, levels }, server] = await Promise.all([fetchCatalog(), fetchServer()]);
fill(byId("games"), games.map(gameCard));
fill(
  byId("credits"),
  games.map((game) => html("li", {}, html("b", {}, `${capitalised(game.name)}. `), game.credit)),
);
fill(byId("extras"), importButton(), server.own && deviceButton());
document.body.classList.add("loaded");

// The back button may bring this page back from memory, and another tab may have moved on.
addEventListener("pageshow", (event) => event.persisted && showResumable(games));
document.addEventListener("visibilitychange", () => document.hidden || showResumable(games));
await showResumable(games);

/** @param {Game} game */
function gameCard(game) {
  const title = capitalised(game.name);
  const play = {
    class: "primary",
    type: "button",
    "aria-label": `Play ${game.name}`,
    onclick: once(() => startFirstGame(game)),
  };
  const setUp = { type: "button", "aria-label": `Set up ${game.name}`, onclick: once(() => openSetup(game, levels)) };
  const learn = {
    class: "button",
    "aria-label": `Learn ${game.name}`,
    href: `/learn#${new URLSearchParams({ game: game.name })}`,
  };
  return html(
    "li",
    { class: "card game" },
    html("img", { class: "emblem", src: `/games/${game.name}/emblem.svg`, alt: "", width: 240, height: 180 }),
    html("div", { class: "game-words" }, html("h2", {}, title), html("p", {}, game.summary)),
    html(
      "div",
      { class: "game-buttons" },
      html("button", play, "Play"),
      html("a", learn, "Learn"),
      html("button", setUp, "Set up"),
    ),
  );
}

function importButton() {
  /** @type {HTMLInputElement} */
  const picker = html("input", { type: "file", hidden: true, onchange: () => importFrom(picker) });
  const button = html(
    "button",
    { type: "button", onclick: once(() => picker.click()) },
    icon("upload"),
    "Import a record",
  );
  return [button, picker];
}

/**
 * A finished game opens at its end. For any other, ask who plays on.
 * @param {HTMLInputElement} picker
 */
async function importFrom(picker) {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    const record = await recordIn(file);
    const frame = await momentOf({ record });
    const game = games.find(({ name }) => name === frame.game);
    if (game && !frame.over) openPlayOn(game, levels, frame);
    else await startTable({ record, seats: frame.roles.map(() => "me") });
  } catch (error) {
    openDialog(
      "That record could not be opened",
      html("p", { class: "soft" }, file.name),
      html("p", {}, messageOf(error)),
    );
  } finally {
    // Otherwise the same file, once corrected, could not be chosen again.
    picker.value = "";
  }
}

function deviceButton() {
  return html("button", { type: "button", onclick: once(openOtherDevice) }, icon("qr"), "Play on another device");
}

async function openOtherDevice() {
  const before = await fetchServer();
  const now = before.network === "fixed" ? before : await switchNetwork(true);
  const close = once(async () => {
    await switchNetwork(false);
    dialog.close();
    notify("Only this computer can reach Dandelions now.");
  });
  const dialog = openDialog(
    "Play on another device",
    html(
      "div",
      { class: "stack" },
      now.url &&
        html("p", {}, "Dandelions is open to your network. Scan the code with a phone or tablet, or type in the link."),
      await linkPanel(now, (reach) => ({ link: linkTo(reach, "/") })),
      now.network === "open" && html("button", { class: "quiet", type: "button", onclick: close }, "Stop sharing"),
    ),
  );
}
