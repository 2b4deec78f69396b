// The list of this browser's games.
/** @import { Catalog, Listing, Summary } from "../../api.d.ts" */
/** @import { Filter, Item } from "./listing.js" */

import { icon } from "../../board/icons.js";
import { tableAddress } from "../../shared/addresses.js";
import { Refusal, request } from "../../shared/api.js";
import { byId, fill } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { networkNotice } from "../../shared/network.js";
import { selectOf } from "../../shared/options-form.js";
import { announce } from "../../shared/page.js";
import { isHalfTime } from "../../shared/pairs.js";
import { eraseRecord } from "../../shared/players/database.js";
import { nameOf, player, players } from "../../shared/players/players.js";
import { recordMissed } from "../../shared/players/recording.js";
import { forgetTables, keptAt, noteSeats } from "../../shared/tables.js";
import { ago, damagedEntry, entry, OUTCOMES } from "./entries.js";
import { mayForget, mayForgetDamaged, mayForgetResult } from "./forgetting.js";
import { isMyTurn, itemsOf, readGames } from "./listing.js";

const FIRST_SHOWN = 6;
const MORE_SHOWN = 30;
const UNKNOWN_TOKEN = 401;

/**
 * @param {Catalog} catalog
 * @returns {() => Promise<void>} Brings the list up to date.
 */
export function createResumable(catalog) {
  const { games } = catalog;
  /** @type {Item[]} */
  let items = [];
  /** @type {Summary[]} */
  let tables = [];
  /** @type {Listing["unreadable"]} */
  let damaged = [];
  /** @type {Filter} */
  const filter = { player: "", game: "", outcome: "" };
  let [most, isAll] = [FIRST_SHOWN, true];
  let requests = 0;
  let [drawn, drawnPlayers] = ["", ""];
  const [list, more, filters] = ["resume-list", "resume-more", "resume-filters"].map(byId);
  const lockedOut = networkNotice();
  list.before(lockedOut.element);

  async function refresh() {
    const number = ++requests;
    followPlayer();
    const found = await readGames(filter, most);
    await Promise.all(found.tables.map(checkSeats));
    if (number !== requests) return;
    tables = found.tables.filter(({ id }) => !keptAt(id)?.unlisted);
    items = itemsOf(tables, found.results, filter);
    [damaged, isAll] = [found.unreadable, found.isAll];
    recordMissed(tables, games);
    const shown = items.slice(0, most).map((item) => [item, isMyTurn(item.table), ago(item.at)]);
    const news = JSON.stringify([damaged, shown, items.length, filter, drawnPlayers]);
    if (news === drawn) return;
    drawn = news;
    const place = [...list.children].findIndex((item) => item.contains(document.activeElement));
    const wasOnButton = place >= 0 && document.activeElement?.matches("button");
    draw(place < 0 ? undefined : place);
    if (wasOnButton) list.children[place]?.querySelector("button")?.focus();
  }

  /** When another player takes over, the list starts again with their games. */
  function followPlayer() {
    const now = JSON.stringify([player().id, players()]);
    if (now === drawnPlayers) return;
    [drawnPlayers, most] = [now, FIRST_SHOWN];
    Object.assign(filter, { player: player().id, game: "", outcome: "" });
    const outcomes = Object.entries({ unfinished: msg("Not finished"), ...OUTCOMES });
    fill(
      filters,
      players().length > 1 &&
        choice(
          "player",
          msg("Whose games"),
          msg("Everyone"),
          players().map((one) => [one.id, nameOf(one)]),
        ),
      choice(
        "game",
        msg("Which game"),
        msg("All games"),
        games.map(({ name, label }) => [name, label]),
      ),
      choice("outcome", msg("Which result"), msg("Any result"), outcomes),
    );
  }

  /**
   * @param {keyof Filter} field
   * @param {string} label
   * @param {string} any What to call the choice that lets everything through.
   * @param {string[][]} choices Each value with its name.
   */
  function choice(field, label, any, choices) {
    const offered = [["", any], ...choices].map(([value, name]) => ({ value, name }));
    return selectOf(label, offered, filter[field], (value) => {
      [filter[field], most] = [value, FIRST_SHOWN];
      refresh();
    });
  }

  /** @param {number} [focused] The place in the list to which the keyboard goes. */
  function draw(focused) {
    const isFiltered = Boolean(filter.game || filter.outcome) || filter.player !== player().id;
    const isEmpty = items.length + damaged.length === 0;
    byId("resume").hidden = isEmpty && !isFiltered;
    // The last two filters, by game and by result, are of no use to a list that is already short.
    const isShort = !filter.game && !filter.outcome && items.length <= FIRST_SHOWN;
    for (const select of [...filters.querySelectorAll("select")].slice(-2)) select.hidden = isShort;
    filters.hidden = isShort && players().length === 1;
    fill(byId("resume-none"), isEmpty && msg("No game matches."));
    fill(
      list,
      items.slice(0, most).map((item) => entry(item, catalog, () => askToForget(item))),
      damaged.map(({ id, detail }) => damagedEntry(detail, async () => (await mayForgetDamaged()) && forget([id]))),
    );
    lockedOut.refresh(tables.some(hasAbsentPlayer));
    const [shortcut, waiting] = [byId("continue"), items[0]?.table ?? null];
    if (!isFiltered) shortcut.hidden = !isMyTurn(waiting);
    if (!isFiltered && waiting && !shortcut.hidden) {
      shortcut.setAttribute("href", tableAddress(waiting.id));
      const game = games.find(({ name }) => name === waiting.game)?.label ?? waiting.setup;
      fill(shortcut, msg("Your turn in {game}", { game }), icon("forward"));
    }
    more.hidden = isAll && items.length <= most;
    const isLastStep = isAll && items.length <= most + MORE_SHOWN;
    more.textContent = isLastStep ? msg("Show all {count}", { count: items.length }) : msg("Show more");
    if (focused === undefined) return;
    const links = list.querySelectorAll("a");
    (links[Math.min(focused, links.length - 1)] ?? byId("games").querySelector("button"))?.focus();
  }

  /** @param {Item} item */
  async function askToForget({ id, table, results }) {
    const firstGames = table?.pair?.game === 2 ? tables.filter(({ next }) => next === id) : [];
    if (await (table ? mayForget(table, firstGames) : mayForgetResult(results[0])))
      await forget([id, ...firstGames.map((first) => first.id)]);
  }

  /** @param {string[]} ids The first is the one that is listed. */
  async function forget(ids) {
    const place = [...items, ...damaged].findIndex(({ id }) => id === ids[0]);
    await Promise.all([forgetTables(ids), ...ids.map((id) => eraseRecord(id).catch(() => {}))]);
    // Ignore any listing that is still on its way, since it would bring the game back.
    requests++;
    items = items.filter(({ id }) => !ids.includes(id));
    damaged = damaged.filter(({ id }) => !ids.includes(id));
    draw(place);
    announce(msg("The game is forgotten."));
  }

  more.onclick = async () => {
    const firstNew = most;
    most += MORE_SHOWN;
    draw(firstNew);
    await refresh();
  };
  return refresh;
}

/**
 * A seat may have been moved to another device, so check with the server before saying that it is this browser's turn.
 * @param {Summary} table
 */
async function checkSeats(table) {
  const { id } = table;
  if (!isMyTurn(table) && !isHalfTime(table)) return;
  const token = keptAt(id)?.token;
  const { seats, referee } = await request(`/api/tables/${id}/you`, { token }).catch((error) => {
    if (error instanceof Refusal && error.status === UNKNOWN_TOKEN) return { seats: [], referee: false };
    return { seats: null };
  });
  if (seats && keptAt(id)?.token === token) noteSeats(table, { seats, referee });
}

/** @param {Summary} table */
function hasAbsentPlayer(table) {
  const mine = keptAt(table.id)?.seats ?? [];
  const isAway = table.seats.some(
    ({ kind, connected }, seat) => kind === "person" && !connected && !mine.includes(seat),
  );
  return isAway && (!table.over || isHalfTime(table));
}
