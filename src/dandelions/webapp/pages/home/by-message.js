// Starting a game by message, and opening its links. Home loads this only when one of those is asked for.
/** @import { Game, HeldTable, Routes } from "../../api.d.ts" */
/** @import { Options } from "../../shared/types.js" */

import { isSite, tableAddress } from "../../shared/addresses.js";
import { isFinal, request } from "../../shared/api.js";
import { fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { linkFields } from "../../shared/links.js";
import { choiceOf, createOptionsForm, field } from "../../shared/options-form.js";
import { button, messageOf, openDialog } from "../../shared/page.js";
import { usualName } from "../../shared/players/players.js";
import { formOf, nameInput } from "../../shared/questions.js";
import { recall, remember } from "../../shared/storage.js";
import { hintsQuestion, pairQuestion } from "../../shared/table-questions.js";
import { allKept, goToTable, keepNewTable, keptAt } from "../../shared/tables.js";

/** How the id of a table by message begins, and how many the service will look through (`service/by_message.py`). */
const ID_START = "msg-";
const MOST_HELD = 1000;

/** Act on Home's own address, which ends in `#friend=GAME` or is a game's link. */
export async function followAddress() {
  const game = linkFields().get("friend");
  for (const earlier of document.querySelectorAll("dialog")) earlier.close();
  const words = html("p", { role: "status" }, msg("Laying the table…"));
  const dialog = openDialog(msg("A game by message"), html("div", { class: "stack" }, words));
  dialog.classList.add("narrow");
  try {
    const home = game === null && (await hostsOwnAddress());
    if (home) return location.replace(`${home}/${location.hash}`);
    // The table takes Home's place in the history, or else Back would lead straight to it again.
    location.replace(await (game === null ? opened(location.hash) : begun({ game, name: usualName() })));
  } catch (error) {
    // When mail breaks a link over lines, only its first line opens, but the whole message can be pasted.
    const paste = () => {
      dialog.close();
      openPasting();
    };
    const remedy = isFinal(error)
      ? game === null && button(msg("Paste the whole message"), paste)
      : button(msg("Try again"), followAddress, { class: "primary" });
    fill(words.parentElement ?? words, html("p", { role: "alert" }, messageOf(error)), remedy);
    if (isFinal(error)) history.replaceState(null, "", location.pathname + location.search);
  }
}

/**
 * A friend's reply names the server by its address on the network, where the host's browser has none of its games.
 * @returns {Promise<string | null>} The address at which it has them, if the link should be opened there.
 */
async function hostsOwnAddress() {
  if (isSite || Object.keys(allKept()).some((id) => id.startsWith(ID_START))) return null;
  const { home } = await request("/api/server");
  return home === location.origin ? null : home;
}

/**
 * Set up a game by message, beginning from the choices made last time.
 * @param {Game} game
 * @param {() => unknown} shareDevice Sets up a game on this device instead, for a friend who is in the room.
 */
export function openFriendSetup(game, shareDevice) {
  const key = `friend.${game.name}`;
  const last = recall(key, { options: /** @type {Options} */ ({}), pair: false, hints: false });
  const forTwo = { ...game, options: game.options.filter(({ name }) => name !== "players") };
  const options = createOptionsForm(forTwo, last.options, () => {});
  const [pair, hints] = [pairQuestion(game, last.pair), hintsQuestion(last.hints)];
  const name = nameInput(msg("Your name"), usualName());
  let seat = 0;
  const starters = [
    { value: "0", name: msg("I start") },
    { value: "1", name: msg("My friend starts") },
  ];
  const starter = choiceOf(starters, "0", (value) => {
    seat = Number(value);
  });

  async function start() {
    const setup = { options: options.values(), pair: pair.value(), hints: hints.box.checked };
    remember(key, setup);
    remember("name", name.value);
    await goToTable(await begun({ game: game.name, seat, name: name.value, ...setup }));
  }

  const how = msg("If you are apart, you send your friend a link after each turn, in any chat or mail.");
  const who = html(
    "div",
    { class: "options" },
    field(msg("Your name"), msg("You can leave it out."), name),
    field(msg("First move"), "", starter),
    pair.element,
    hints.element,
  );
  const columns = html("div", { class: "columns" }, who, options.element);
  const title = msg("Play {game} with a friend", { game: game.label });
  const share = () => {
    dialog.close();
    return shareDevice();
  };
  const here = html("div", { class: "row" }, button(msg("We are both at this device"), share, { picture: "person" }));
  const dialog = openDialog(title, formOf([here, html("p", {}, how), columns], msg("Start"), start));
}

/** Open a dialog for pasting a link that would open in another browser, or that mail has broken over several lines. */
export function openPasting() {
  /** @type {HTMLTextAreaElement} */
  const text = html("textarea", { rows: 4, "aria-label": msg("Link"), class: "wide", spellcheck: "false" });
  const how = html("p", {}, msg("Paste your friend’s link, or the whole message that holds it."));
  const form = formOf([how, text], msg("Open it"), async () => goToTable(await opened(text.value)));
  openDialog(msg("Open a friend’s link"), form).classList.add("narrow");
  text.focus();
}

/**
 * @param {Routes["POST /api/messages"]["body"]} body
 * @returns {Promise<string>} The new table's address.
 */
async function begun(body) {
  const table = await request("/api/messages", { body });
  keep(table);
  return tableAddress(table.id);
}

/**
 * @param {string} link
 * @returns {Promise<string>} The table's address, with what its page should say on arrival.
 */
function opened(link) {
  async function open() {
    const mine = Object.entries(allKept()).filter(([id]) => id.startsWith(ID_START));
    const held = Object.fromEntries(mine.slice(-MOST_HELD).map(([id, { token }]) => [id, token]));
    const reply = await request("/api/messages/open", { body: { link, held, name: usualName() } });
    const { table, news, previous } = reply;
    if (previous) keep(previous);
    keep(table);
    const ended = previous && reply.previous_has_news && { ended: previous.id };
    const guessed = reply.is_seat_guessed && { seat: "guessed" };
    return `${tableAddress(table.id)}#${new URLSearchParams({ news, ...ended, ...guessed })}`;
  }
  // A double tap may open one link in two tabs, which would each make a table. Plain HTTP has no locks.
  return navigator.locks ? navigator.locks.request("dandelions-link", open) : open();
}

/** @param {HeldTable} table */
function keep({ id, token, seat }) {
  keepNewTable(id, { ...keptAt(id), token, seats: [seat], unlisted: false });
}
