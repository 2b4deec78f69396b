// A table in words, as one viewer sees it.
/** @import { Game, View } from "../../api.d.ts" */

import { request } from "../../shared/api.js";
import { msg, paragraph } from "../../shared/language.js";
import { standing } from "../../shared/players/store.js";
import { hasClimbedByPar, ladderRemark } from "./progress.js";
import { isMidPair, isMyTurn, mySeat, wasResigned } from "./view.js";

const FIRST_LEVEL_WITH_PAR = 4;

/** @type {Set<string>} The records of games in which the review has proved that neither side gave anything away. */
const flawless = new Set();

/**
 * @param {View} view
 * @param {Game} game
 * @returns {{headline: string, detail: string}}
 */
export function situation(view, game) {
  // The site draws a first game's board before Python has started and can roll.
  if (view.throw) return { headline: msg("Getting ready…"), detail: msg("The dice are about to roll.") };
  if (view.to_move === null) {
    // After a pair's second game the headline is about the pair, so the detail says that it is about this game.
    const which = view.pair?.game === 2 && !wasResigned(view) && msg("Game 2 is over.");
    return { headline: outcome(view, game), detail: paragraph(which, view.status, ladderRemark(view, game)) };
  }
  const seat = view.seats[view.to_move];
  const [name, role] = [view.labels[view.to_move], view.roles[view.to_move]];
  const toPlay = msg("{name} to play", { name });
  if (isMyTurn(view)) return { headline: mySeat(view) === null ? toPlay : msg("Your turn"), detail: view.prompt };
  if (seat.kind === "open")
    return { headline: msg("Waiting for a player"), detail: msg("Nobody has taken the seat of {role} yet.", { role }) };
  if (view.by_message === "unsent") return { headline: toPlay, detail: msg("The link has not been sent yet.") };
  if (view.by_message) return { headline: toPlay, detail: msg("You are waiting for your friend’s link.") };
  if (seat.kind === "person") {
    const away = msg("They are not connected just now. The game will wait.");
    return { headline: toPlay, detail: seat.connected ? msg("Waiting for their move.") : away };
  }
  if (view.computer === "preparing") {
    const detail = msg("The computer is warming up. The first time, this can take a minute.");
    return { headline: msg("Getting ready…"), detail };
  }
  return { headline: msg("Thinking…"), detail: msg("{name} is choosing a move.", { name }) };
}

/**
 * @param {View} view A finished game.
 * @param {Game} game
 */
function outcome(view, game) {
  if (view.is_cooperative) return view.has_met_goal ? msg("Success!") : msg("Not this time");
  if (view.seats.length === 1) return msg("Finished!");
  if (flawless.has(view.record)) return msg("Perfect play!");
  if (hasClimbedByPar(view, game)) return msg("You made par!");
  const { winners, labels } = view.pair?.over ? view.pair : view;
  const [name, isMine] = [labels[winners[0]], winners[0] === mySeat(view)];
  if (view.pair?.over) {
    if (winners.length > 1) return msg("The pair is drawn");
    return isMine ? msg("You won the pair!") : msg("{name} won the pair", { name });
  }
  // One side has far the harder job, so losing the first game of a pair says nothing yet.
  if (isMidPair(view) && mySeat(view) !== null && !isMine && !wasResigned(view)) return msg("Half-time");
  if (winners.length > 1) return msg("A shared win!");
  const isUneven = view.pairing?.goal || view.seats[winners[0]].kind === "computer";
  if (isUneven && mySeat(view) !== null && !isMine && !wasResigned(view)) return msg("Good try!");
  return isMine ? msg("You won!") : msg("{name} won", { name });
}

/**
 * Whether to show par unasked. It is kept from beginners, who would read it as "you cannot win".
 * @param {View} view
 */
export function showsPar({ game, seats, level_numbers }) {
  const levels = seats.flatMap(({ level }, seat) => (level ? [level_numbers[seat] ?? 0] : []));
  return Math.max(...(levels.length ? levels : [standing().levels[game] ?? 1])) >= FIRST_LEVEL_WITH_PAR;
}

/**
 * Whether the viewer has made par exactly.
 * @param {View} view
 */
function madePar(view) {
  const [result, me] = [view.against_par, mySeat(view)];
  return me !== null && result?.is_level && result.made_by.includes(me);
}

/**
 * Mistakes that cancel out also make par, so ask the review before calling it perfect.
 * @param {View} view
 * @returns {Promise<boolean>} If true, `situation` and `parRemark` have more to say.
 */
export async function provePerfect(view) {
  if (!showsPar(view) || !madePar(view)) return false;
  const review = await request("/api/study/review", { body: { record: view.record }, isUnasked: true }).catch(
    () => null,
  );
  if (!review?.exact || review.mistakes.length) return false;
  flawless.add(view.record);
  return true;
}

/**
 * How a finished game stands against par, where that is known.
 * @param {View} view
 */
export function parRemark(view) {
  const { pairing, against_par } = view;
  if (!pairing || !against_par || !showsPar(view)) return "";
  if (flawless.has(view.record)) return msg("Neither side made a mistake, so the game ended on par.");
  return against_par.is_level ? msg("Level with par, which is how perfect play ends too.") : pairing.par;
}

/**
 * Whether anyone at this screen has something to cheer. Watchers cheer whoever won.
 * @param {View} view A finished game.
 * @param {Game} game
 */
export function deservesCelebration(view, game) {
  if (hasClimbedByPar(view, game)) return true;
  if (view.is_cooperative) return view.has_met_goal;
  const { winners } = view.pair?.over ? view.pair : view;
  return winners.some((seat) => !view.you.seats.length || view.you.seats.includes(seat));
}
