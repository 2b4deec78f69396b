/** @import { Game } from "../../api.d.ts" */

import { isSite, pageAddress } from "../../shared/addresses.js";
import { fetchCatalog, recordIn } from "../../shared/api.js";
import { byId, fill, html } from "../../shared/dom.js";
import { playLevel, sizeReached, startPlay } from "../../shared/ladder.js";
import { msg } from "../../shared/language.js";
import { imported } from "../../shared/modules.js";
import { fetchServer } from "../../shared/network.js";
import { openPage } from "../../shared/open-page.js";
import { button, messageOf, openDialog } from "../../shared/page.js";
import { loadStandings, onProgress } from "../../shared/players/store.js";
import { poll } from "../../shared/poll.js";
import { reviewWhenIdle } from "../../shared/progress/idle.js";
import { confirmed } from "../../shared/questions.js";
import { restoreButton, saveButton } from "../../shared/saving/backup.js";
import { recall } from "../../shared/storage.js";
import { momentOf } from "../../shared/study/line.js";
import { startTable } from "../../shared/tables.js";
import { trailLink } from "../trail/link.js";
import { gameCard, mainGames } from "./game-card.js";
import { openOtherDevice, showSharing } from "./other-devices.js";
import { seatingOf } from "./record-seating.js";
import { createResumable } from "./resume.js";
import { drawScenery } from "./scenery.js";
import { openPlayOn, openSetup, openSetupForTwo } from "./setup.js";

const REFRESH_MS = 15_000;
const IDLE_MS = 4000;

openPage();
if (recall("classes.pupil", "")) fill(byId("join-link"), msg("My class"));
byId("hero").prepend(...drawScenery());

const [catalog, server] = await Promise.all([fetchCatalog(), fetchServer(), loadStandings()]);
const { games, ...levels } = catalog;
/** A game by message is offered only where its links would open on another device. */
const offersFriend = isSite || server.url !== null || !server.own;
let shownLevels = "";
showGames();
byId("guide").after(trailLink(moreWaysButton()));
fill(
  byId("credits"),
  games.map((game) => html("li", {}, html("b", {}, msg("{game}.", { game: game.label })), " ", game.credit)),
);
fill(
  byId("extras"),
  importButton(),
  offersFriend &&
    button(msg("Open a friend’s link"), async () => (await byMessage()).openPasting(), { picture: "link" }),
  server.own && button(msg("Play on another device"), openOtherDevice, { picture: "qr" }),
  saveButton(),
  restoreButton(),
);
if (server.own) showSharing(byId("sharing"), server);
if (isSite) (await imported(() => import("../../site/home.js"))).addToHome();
document.body.classList.add("loaded");

addEventListener("hashchange", followAddress);
followAddress();

const refresh = createResumable(catalog);
// `onProgress` also fires when the Back button brings the page back from memory.
onProgress(() => {
  showGames();
  refresh();
});
poll(refresh, {}, REFRESH_MS, { startsWithPause: true });
refresh();
reviewWhenIdle(IDLE_MS);

/** The cards are drawn again only when a level has changed, so that a button is not replaced while it is pressed. */
function showGames() {
  const now = String(games.map(playLevel));
  if (now !== shownLevels) fill(byId("games"), mainGames(games).map(card));
  shownLevels = now;
}

function byMessage() {
  return imported(() => import("./by-message.js"));
}

/** Start a game by message or open its link, even one that was cut off within `#game=`. */
async function followAddress() {
  if (/^#(friend=|g)/.test(location.hash)) await (await byMessage()).followAddress();
}

/** @param {Game} game */
function card(game) {
  const [level, size] = [playLevel(game), sizeReached(game)];
  const remark = size ? `${size} × ${size}` : level > 1 && msg("Level {level}", { level });
  const lesson = `${pageAddress("learn")}#${new URLSearchParams({ game: game.name })}`;
  return gameCard(
    game,
    [
      button(msg("Play"), () => startPlay(game), {
        class: "primary",
        "aria-label": msg("Play {game}", { game: game.label }),
      }),
      html(
        "a",
        { class: "button", href: lesson, "aria-label": msg("Learn {game}", { game: game.label }) },
        msg("Learn"),
      ),
      button(msg("Set up"), () => openSetup(game, levels), {
        "aria-label": msg("Set up {game}", { game: game.label }),
      }),
      offersFriend &&
        button(
          msg("Play a friend"),
          async () => (await byMessage()).openFriendSetup(game, () => openSetupForTwo(game, levels)),
          {
            class: "friend",
            picture: "link",
            "aria-label": msg("Play a friend at {game}", { game: game.label }),
          },
        ),
    ],
    remark && html("small", {}, remark),
  );
}

/** The variants stay one step behind the three games. */
function moreWaysButton() {
  const variants = games.filter((game) => game.variant_of);
  const open = () => openDialog(msg("More ways to play"), html("ul", { class: "games" }, variants.map(card)));
  return variants.length > 0 && button(msg("More ways to play"), open, { picture: "plus", class: "quiet" });
}

function importButton() {
  /** @type {HTMLInputElement} */
  const picker = html("input", { type: "file", hidden: true, onchange: () => importFrom(picker) });
  return [button(msg("Import a record"), () => picker.click(), { picture: "upload" }), picker];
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
    const [frame, seating] = await Promise.all([momentOf({ record }), seatingOf(record)]);
    const game = games.find(({ name }) => name === frame.game);
    if (game && !frame.over) return openPlayOn(game, levels, frame, seating);
    const { seats, leftOut } = seating;
    if (leftOut && !(await confirmed(msg("Open this game?"), leftOut, msg("Open it")))) return;
    await startTable({ record, seats });
  } catch (error) {
    openDialog(
      msg("That record could not be opened"),
      html("p", { class: "soft" }, file.name),
      html("p", {}, messageOf(error)),
    );
  } finally {
    // Otherwise the same file, once corrected, could not be chosen again.
    picker.value = "";
  }
}
