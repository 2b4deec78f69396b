// One game's card in Your games.
/** @import { Game, Summary } from "../../api.d.ts" */
/** @import { GameResult } from "../../shared/players/results.js" */
/** @import { Item } from "./listing.js" */

import { icon } from "../../board/icons.js";
import { gameFile, pageAddress, tableAddress } from "../../shared/addresses.js";
import { html } from "../../shared/dom.js";
import { listed, locale, msg, msgIn } from "../../shared/language.js";
import { recordLink } from "../../shared/links.js";
import { button } from "../../shared/page.js";
import { isHalfTime } from "../../shared/pairs.js";
import { playerTag } from "../../shared/players/pictures.js";
import { hasPlayers, nameOf, playerWith } from "../../shared/players/players.js";
import { keptAt } from "../../shared/tables.js";
import { hasLinkToSend, isMyTurn, wayNumber } from "./listing.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const TIME_UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

export const OUTCOMES = {
  won: msgIn("outcome", "Won"),
  drawn: msgIn("outcome", "Drawn"),
  lost: msgIn("outcome", "Lost"),
};

/**
 * A game's card. It links to the table, or to the analysis board if the table is gone or on another host.
 * @param {Item} item
 * @param {{games: Game[], level_labels: Record<string, string>}} catalog
 * @param {() => unknown} forget
 */
export function entry({ game, at, players, table, results }, { games, level_labels }, forget) {
  const [result] = results;
  const setup = table?.setup ?? games.find(({ name }) => name === game)?.label ?? game;
  const seated = hasPlayers() ? [...new Set(players)].flatMap((id) => playerWith(id) ?? []) : [];
  /** @type {(string | number | null)[]} */
  const levels =
    table?.seats.map(({ level }) => level) ?? result.levels.map((level) => (level === 0 ? "random" : level));
  const strength = [...new Set(levels)].flatMap((level) => (level ? [level_labels[level]] : []));
  const isAllSaid = table?.over === false && seated.length === table.seats.length;
  const badge = table && badgeOf(table);
  const stage = table && (isHalfTime(table) ? msg("Half-time") : table.over ? !result && msg("Finished") : table.stage);
  const link = html(
    "a",
    {
      href: table
        ? tableAddress(table.id)
        : recordLink(pageAddress("analyse"), result.record, { you: String(result.seat) }),
    },
    html("img", { class: "emblem", src: gameFile(game, "emblem.svg"), alt: "", width: 64, height: 48 }),
    html(
      "span",
      {},
      html(
        "span",
        {},
        html("b", {}, setup),
        " ",
        badge ? html("span", { class: "badge" }, badge) : results.length === 1 && outcomeMark(result, table),
      ),
      seated.length > 0 && html("span", { class: "seated" }, seated.map(playerTag)),
      !isAllSaid && html("span", { class: "about" }, table ? describe(table) : describeResult(result)),
      table && wayRemark(table),
      html("span", { class: "soft" }, [stage, ...strength, ago(at)].filter(Boolean).join(" · ")),
    ),
  );
  const names = listed(table?.labels ?? (seated.length ? seated.map(nameOf) : [ago(at)]));
  return html(
    "li",
    { class: "card" },
    link,
    forgetButton(msg("Forget {game}: {names}", { game: setup, names }), forget),
  );
}

/**
 * The mark for won, drawn or lost. A pair has none, since its card is about both games. Nor has a team
 * that fell short of its goal.
 * @param {GameResult} result
 * @param {Summary | null} table
 */
function outcomeMark({ outcome, isByPar, hasBest }, table) {
  if (table?.pair || (hasBest && outcome !== "won")) return null;
  const words = isByPar ? msg("Made par") : OUTCOMES[outcome];
  return html("span", { class: `outcome ${outcome}` }, outcome === "won" && icon("star"), words);
}

/** @param {Summary} table */
function wayRemark(table) {
  const number = wayNumber(table);
  if (!number) return null;
  const words = number === 1 ? msg("The way it went first") : msg("Way {number}, from a later link", { number });
  return html("span", { class: "about" }, words);
}

/** @param {Summary} table */
function badgeOf(table) {
  if (isMyTurn(table)) return msg("Your turn");
  if (hasLinkToSend(table)) return msg("Link to send");
  if (isHalfTime(table)) return msg("Game 2 is next");
  return table.by_message && !table.over && msg("Friend’s turn");
}

/** @param {Summary} table */
function describe(table) {
  const { id, labels, seats } = table;
  const mine = keptAt(id)?.seats ?? [];
  if (table.over) return (table.pair?.over ? table.pair : table).status;
  if (seats.some(({ kind }) => kind === "open")) return msg("Waiting for a player");
  if (seats.length === 1) return msg("Playing alone");
  return mine.length === 1 ? msg("Against {names}", { names: listed(labels.toSpliced(mine[0], 1)) }) : listed(labels);
}

/** @param {GameResult} result */
function describeResult({ scores }) {
  return msg("Score: {scores}", { scores: scores.join(" – ") });
}

/**
 * @param {string} detail
 * @param {() => unknown} forget
 */
export function damagedEntry(detail, forget) {
  return html(
    "li",
    { class: "card" },
    html("p", { class: "problem" }, detail),
    forgetButton(msg("Forget the damaged game"), forget),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} forget
 */
function forgetButton(label, forget) {
  return button(icon("cross"), forget, { class: "quiet", "aria-label": label, title: msg("Forget") });
}

/** @param {number} time In milliseconds since 1970. */
export function ago(time) {
  const passed = (Date.now() - time) / 1000;
  const span = TIME_UNITS.find(([, seconds]) => passed >= seconds);
  if (!span) return msg("just now");
  return new Intl.RelativeTimeFormat(locale).format(-Math.floor(passed / span[1]), span[0]);
}
