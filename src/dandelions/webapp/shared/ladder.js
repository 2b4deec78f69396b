// The game that Play starts, and the level that it moves up or down with the player's results.
/** @import { Options } from "./types.js" */
/** @import { View } from "./table-types.js" */

import { msg } from "./language.js";
import { levelNumber, TOP_LEVEL } from "./levels.js";
import { recall, remember } from "./storage.js";
import { startTable } from "./tables.js";

/**
 * `level` is the next game's. `table` is the latest that Play started, and `from` is the level that it began at.
 * Only that table's result counts, and always from there, so seeing a result twice changes nothing.
 * @param {string} game
 */
function placeIn(game) {
  return recall(`ladder.${game}`, { level: 1, table: "", from: 1 });
}

/** @param {number} level */
function onLadder(level) {
  return Math.min(Math.max(Math.round(level), 1), TOP_LEVEL);
}

/** @param {string} game */
export function playLevel(game) {
  return onLadder(placeIn(game).level);
}

/**
 * The computer's level until someone chooses one. A gentle rival is kind, but a partner should be good.
 * @param {{name: string, is_cooperative: boolean}} game
 */
export function usualLevel({ name, is_cooperative }) {
  return is_cooperative ? TOP_LEVEL : playLevel(name);
}

/**
 * One game in the first seat. `sitebuild/answers.py` prebuilds it for the site.
 * @param {{name: string, roles: string[], is_cooperative: boolean}} game
 * @param {Options} [options] With any, the result does not move the level.
 */
export function startPlay(game, options = {}) {
  const [{ name, roles }, level] = [game, usualLevel(game)];
  const seats = roles.map((_, seat) => (seat === 0 ? "me" : String(level)));
  const body = { game: name, seats, names: [recall("name", "")] };
  if (Object.keys(options).length || game.is_cooperative) return startTable({ ...body, options });
  return startTable(body, (table) => remember(`ladder.${name}`, { level, table, from: level }));
}

/**
 * Whether this is Play's latest game, with the seats that it was given.
 * @param {View} view
 */
export function isOnLadder({ game, id, seats, you }) {
  const { table, from } = placeIn(game);
  const isAsGiven = seats.every(({ level }, seat) => seat === you.seats[0] || levelNumber(level ?? "") === from);
  return id === table && you.seats.length === 1 && isAsGiven;
}

/**
 * The second game of a pair counts in place of the first.
 * @param {View} view
 * @param {string} table
 */
export function followPair(view, table) {
  if (isOnLadder(view)) remember(`ladder.${view.game}`, { ...placeIn(view.game), table });
}

/**
 * A win moves up and a loss down. Losing by no more than par is no fault, and swapping sides risks nothing.
 * @param {View} view
 */
export function countResult(view) {
  if (!view.over || !isOnLadder(view)) return;
  const place = placeIn(view.game);
  const { winners } = view.pair?.over ? view.pair : view;
  const isWinner = winners.includes(view.you.seats[0]);
  const hasMadePar = view.pairing && view.par !== null && view.scores[view.pairing.seat] <= view.par;
  let level = place.from - 1;
  if (isWinner && winners.length === 1) level = place.from + 1;
  else if (view.pair?.game === 2) level = place.level;
  else if (isWinner || hasMadePar) level = place.from;
  remember(`ladder.${view.game}`, { ...place, level: onLadder(level) });
}

/**
 * What a result has done to the level, once it is counted.
 * @param {View} view
 */
export function ladderRemark(view) {
  if (!isOnLadder(view)) return "";
  const { level, from } = placeIn(view.game);
  if (level > from) return msg("You move up to level {level}!", { level });
  return level < from
    ? msg("Next time is easier: level {level}.", { level })
    : msg("You stay at level {level}.", { level });
}
