// The list of this browser's games.
/** @import { Summary } from "../table/types.js" */
/** @import { Game } from "../types.js" */
import { icon } from "../board/icons.js";
import { byId, fill, html } from "../dom.js";
import { announce, button } from "../page.js";
import { confirmed } from "../questions.js";
import { forgetTable, keptAt, myTables, tablePath } from "../tables.js";
import { listed, setupName } from "../wording.js";

const FIRST_SHOWN = 6;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SPANS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * Games that wait for this browser come first, then others in play, then finished ones; the latest first in each.
 * @param {Game[]} games
 * @returns {() => Promise<void>} Brings the list up to date.
 */
export function createResumable(games) {
  /** @type {Summary[]} */
  let tables = [];
  let most = FIRST_SHOWN;
  let asks = 0;
  const list = byId("resume-list");
  const more = byId("resume-more");

  async function refresh() {
    const ask = ++asks;
    const found = await myTables();
    if (ask !== asks) return;
    tables = found.sort((a, b) => urgency(b) - urgency(a) || b.updated - a.updated);
    const place = [...list.children].findIndex((item) => item.contains(document.activeElement));
    draw(place < 0 ? undefined : place);
  }

  /** @param {number} [focused] The place in the list to which the keyboard goes. */
  function draw(focused) {
    byId("resume").hidden = tables.length === 0;
    fill(
      list,
      tables.slice(0, most).map((table) => entry(table, games, () => forget(table))),
    );
    const shortcut = byId("continue");
    shortcut.hidden = !tables.some(isMyTurn);
    if (!shortcut.hidden) {
      shortcut.setAttribute("href", tablePath(tables[0].id));
      fill(shortcut, `Your turn in ${tables[0].game}`, icon("forward"));
    }
    more.hidden = tables.length <= most;
    more.textContent = `Show all ${tables.length}`;
    if (focused === undefined) return;
    (
      list.querySelectorAll("a")[Math.min(focused, tables.length - 1)] ?? byId("games").querySelector("button")
    )?.focus();
  }

  /** @param {Summary} table */
  async function forget(table) {
    const warning = "It is not finished, and this browser will lose its seat there.";
    if (!table.over && !(await confirmed("Forget this game?", warning, "Forget it"))) return;
    const place = tables.findIndex(({ id }) => id === table.id);
    forgetTable(table.id);
    // A list that is on its way would bring it back.
    asks++;
    tables = tables.filter(({ id }) => id !== table.id);
    draw(place);
    announce("The game is forgotten.");
  }

  more.onclick = () => {
    most = Number.POSITIVE_INFINITY;
    draw(FIRST_SHOWN);
  };
  return refresh;
}

/** @param {Summary} table */
function isMyTurn(table) {
  return table.to_move !== null && keptAt(table.id)?.seats.includes(table.to_move) === true;
}

/** @param {Summary} table */
function awaitsSecondGame({ over, pair, next }) {
  return over && pair !== null && !pair.over && next === null;
}

/** @param {Summary} table */
function urgency(table) {
  return Number(!table.over || awaitsSecondGame(table)) + Number(isMyTurn(table));
}

/**
 * @param {Summary} table
 * @param {Game[]} games
 * @param {() => unknown} forget
 */
function entry(table, games, forget) {
  const game = games.find(({ name }) => name === table.game);
  const title = game ? setupName(game, table.options) : table.game;
  const badge = isMyTurn(table) ? "Your turn" : awaitsSecondGame(table) && "Game 2 is next";
  const about = table.over ? (table.pair?.over ? table.pair : table).status : company(table);
  const link = html(
    "a",
    { href: tablePath(table.id) },
    html("img", { class: "emblem", src: `/games/${table.game}/emblem.svg`, alt: "", width: 64, height: 48 }),
    html(
      "span",
      {},
      html("span", {}, html("b", {}, title), " ", badge && html("span", { class: "badge" }, badge)),
      html("span", { class: "about" }, about),
      html("span", { class: "soft" }, `${table.over ? "Finished" : table.stage} · ${ago(table.updated)}`),
    ),
  );
  const label = `Forget ${title}: ${listed(table.players)}`;
  const cross = button(icon("cross"), forget, { class: "quiet", "aria-label": label, title: "Forget" });
  return html("li", { class: "card" }, link, cross);
}

/** @param {Summary} table */
function company({ id, players, seats }) {
  const mine = keptAt(id)?.seats ?? [];
  if (seats.some(({ kind }) => kind === "open")) return "Waiting for a player";
  if (seats.length === 1) return "Playing alone";
  return mine.length === 1 ? `Against ${listed(players.toSpliced(mine[0], 1))}` : listed(players);
}

/** @param {number} time In seconds since 1970. */
function ago(time) {
  const passed = Date.now() / 1000 - time;
  const span = SPANS.find(([, seconds]) => passed >= seconds);
  if (!span) return "just now";
  return new Intl.RelativeTimeFormat("en-GB", { style: "short" }).format(-Math.floor(passed / span[1]), span[0]);
}
