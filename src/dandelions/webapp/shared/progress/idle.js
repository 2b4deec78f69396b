// Reviews finished games, one at a time, while a page with no game in play is open and in view.
/** @import { GameResult } from "../players/results.js" */
import { isFinal, request } from "../api.js";
import { readById } from "../players/database.js";
import { player, players } from "../players/players.js";
import { lastEndings } from "../players/results.js";
import { addResults, onProgress, resultsOf } from "../players/store.js";
import { resultsFrom, reviewId } from "./reviews.js";

/** Only each player's latest games are reviewed, since no figure looks further back. */
export const REVIEWED_GAMES = 60;
const NOTHING_FOUND = { side: 0, moves: 0, mistakes: {}, practice: [] };

/**
 * A player's latest games that have no review yet, oldest first.
 * @param {string} id
 */
export async function unreviewed(id) {
  const games = lastEndings(await resultsOf(id, "game", REVIEWED_GAMES)).filter(({ record }) => record);
  const reviews = await readById(id, games.map(reviewId)).catch(() => null);
  // Where nothing can be stored, a review would be lost with the page.
  return reviews ? games.filter((_, at) => !reviews[at]) : [];
}

/**
 * Review whatever is waiting, now and whenever more comes. After a failure, the next page or result tries again.
 * @param {number} pause Milliseconds to wait first, so that someone who is only passing through starts nothing.
 */
export function reviewWhenIdle(pause) {
  let timer = 0;
  let isWorking = false;

  async function work() {
    if (isWorking) return;
    isWorking = true;
    try {
      while (!document.hidden && (await reviewNext()));
    } catch (error) {
      console.warn("Reviews have stopped for now:", error);
    } finally {
      isWorking = false;
    }
  }

  function wake() {
    clearTimeout(timer);
    timer = setTimeout(work, pause);
  }

  document.addEventListener("visibilitychange", wake);
  onProgress(wake);
  wake();
}

/**
 * The latest game of the player who is playing comes first. A game between two players is searched once for both.
 * @returns {Promise<boolean>} Whether a review was stored.
 */
async function reviewNext() {
  const ids = new Set([player(), ...players()].map(({ id }) => id));
  const waiting = (await Promise.all([...ids].map(unreviewed))).flatMap((games) => games.toReversed());
  if (!waiting.length) return false;
  const { record } = waiting[0];
  const endings = waiting.filter((ending) => ending.record === record);
  // A server needs the moves, but not who made them.
  const body = {
    record: record.replace(/^(Names|Title|Date):.*\n/gm, ""),
    seats: [...new Set(endings.map(({ seat }) => seat))],
  };
  // A record that cannot be read gets an empty review, so that it does not hold up the rest for ever.
  const { seats } = await request("/api/progress/tally", { body, isUnasked: true }).catch((error) => {
    if (isFinal(error)) return { seats: [] };
    throw error;
  });
  const tallyOf = (/** @type {GameResult} */ ending) => seats.find(({ seat }) => seat === ending.seat) ?? NOTHING_FOUND;
  // The game may have been forgotten, or its player removed, during the search.
  const stored = await Promise.all(endings.map(({ player, id }) => readById(player, [id])));
  const kept = endings.filter((_, at) => stored[at][0]?.record);
  return addResults(kept.flatMap((ending) => resultsFrom(ending, tallyOf(ending))));
}
