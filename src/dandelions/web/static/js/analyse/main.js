// The analysis board: a game, a line tried from it, and the moment being looked at.
/** @import { Board, Game, Marks } from "../types.js" */
/** @import { Moment } from "../study/line.js" */
import { fetchCatalog } from "../api.js";
import { seatMark } from "../board/icons.js";
import { mountBoard } from "../board/mount.js";
import { scoreOf } from "../board/score.js";
import { byId, capitalised, fill, html } from "../dom.js";
import { announce, messageOf, notify, openPage } from "../page.js";
import { linkFields, recordLink } from "../sharing.js";
import { createCoach } from "../study/coach.js";
import { frameAt, momentOf } from "../study/line.js";
import { shortNames } from "../wording.js";
import { createDiceTray } from "./dice.js";
import { createMoves } from "./moves.js";
import { acceptDrops } from "./opening.js";
import { createReview } from "./review.js";
import { createTools, offerToPlay } from "./tools.js";
import { createValues } from "./values.js";

openPage();
const { games, levels } = await fetchCatalog();

/** @type {Moment} The end of the game that was opened. */
let game;
/** @type {Moment} The end of the line in view: the game itself, or a branch from it. */
let line;
/** @type {Moment} */
let moment;
/** @type {Board} */
let board;
/** @type {Marks} */
let coachMarks = {};
/** @type {Marks | null} */
let reviewMarks = null;
/** Steps wait for one another, so quick key presses each count and replies cannot cross. */
let queue = Promise.resolve();

const values = createValues(() => showBoard());
const coach = createCoach((marks) => {
  coachMarks = marks;
  showBoard();
});
const tray = createDiceTray((event) => inTurn(() => extend(event)));
const moves = createMoves(
  (pick) => inTurn(() => lookAt(pick(moment.events))),
  () => inTurn(() => lookAtGame(sharedEvents())),
);
const review = createReview({
  lookAt: (events, marks) => inTurn(() => lookAtGame(events, marks)),
  tryAgain: async (events) => offerToPlay(await frameAt(game.record, events), levels),
});
const tools = createTools({ games, levels, current: () => ({ moment, line }), open: (end) => inTurn(() => open(end)) });

fill(byId("side"), moves.buttons, tray.element, values.element, coach.speech, review.element, moves.log, tools.element);
values.switches.append(coach.buttons[1]);
acceptDrops((end) => inTurn(() => open(end)));
addEventListener("hashchange", () => inTurn(openLink));
inTurn(openLink);

/** @param {() => Promise<unknown>} step */
function inTurn(step) {
  queue = queue.then(step).then(
    () => {},
    (error) => {
      notify(messageOf(error));
      if (moment) showBoard();
    },
  );
}

async function openLink() {
  const fields = linkFields();
  const [record, branch] = [fields.get("record"), fields.get("line")];
  const fresh = { game: games[0].name, roll: true };
  try {
    const end = await momentOf(record === null ? fresh : { record });
    const at = Number.parseInt(fields.get("at") ?? "", 10);
    await open(end, branch ? await momentOf({ record: branch }) : end, at >= 0 ? at : undefined, fields.has("review"));
  } catch (error) {
    byId("status").after(html("p", { class: "problem", role: "alert", id: "problem" }, messageOf(error)));
    await open(await momentOf(fresh));
    throw new Error("This link could not be opened, so here is a new game.");
  }
}

/**
 * @param {Moment} end
 * @param {Moment} [branch]
 * @param {number} [events]
 */
async function open(end, branch = end, events = branch.events, isReview = false) {
  if (end.game !== game?.game) {
    board = await mountBoard(end.game, byId("board"), (move) => {
      const seen = moment;
      inTurn(async () => seen === moment && extend(move));
    });
  }
  [game, line] = [end, branch.game === end.game ? branch : end];
  // Someone who came for the review finds it first.
  (isReview ? moves.buttons : coach.speech).after(review.element);
  review.offer(game, isReview);
  await lookAt(events);
}

/**
 * Play a move, enter a roll, or with nothing to add let the dice roll. Leaving the line starts a branch.
 * @param {string | null} event
 */
async function extend(event) {
  document.getElementById("problem")?.remove();
  if (event !== null && event === line.log[moment.events]?.event) {
    return lookAt(moves.next(moment.events), true);
  }
  const add = event === null ? [] : [event];
  const next = await momentOf({ record: moment.record, add, roll: event === null || !tray.isByHand() });
  if (line === game && moment.events === game.events) {
    game = next;
    review.offer(game, false);
  }
  line = next;
  await lookAt(next.events, true);
}

/**
 * @param {number} events
 * @param {Marks} [marks]
 */
function lookAtGame(events, marks) {
  line = game;
  return lookAt(events, false, marks);
}

/**
 * @param {number} events
 * @param {Marks | null} [marks]
 */
async function lookAt(events, animate = events === moves.next(moment?.events), marks = null) {
  moment = events >= line.events ? line : await frameAt(line.record, events);
  reviewMarks = marks;
  fill(byId("heading"), `${capitalised(moment.game)} ${review.isOpen() ? "review" : "analysis"}`);
  fill(byId("status"), moment.status);
  fill(byId("scores"), moment.players.map(seatOf));
  announce([moment.last?.text, ...moment.rolls.map(({ text }) => text), moment.status].join(" "));
  moves.show(line, moment.events, line === game ? null : sharedEvents());
  tray.show(moment);
  tools.show(/** @type {Game} */ (games.find(({ name }) => name === moment.game)));
  review.point(line === game || moment.events <= sharedEvents() ? moment.events : null);
  values.follow(moment);
  coach.follow(moment.record, false);
  showBoard(animate);
  byId("side").hidden = false;
  const fields = { ...(line !== game && { line: line.record }), ...(review.isOpen() && { review: "1" }) };
  history.replaceState(null, "", recordLink("/analyse", game.record, { ...fields, at: String(moment.events) }));
}

/**
 * @param {string} player
 * @param {number} seat
 */
function seatOf(player, seat) {
  return html(
    "li",
    { class: moment.winners.includes(seat) ? "seat winner" : "seat", "aria-current": seat === moment.to_move },
    seatMark(moment.game, seat),
    html("span", { class: "who" }, html("bdi", { title: player }, player)),
    scoreOf(moment, seat),
  );
}

function showBoard(animate = false) {
  const marks = { ...coachMarks, ...(reviewMarks ?? values.marks()) };
  board.show(
    { ...moment, players: shortNames(moment) },
    { playable: moment.to_move !== null, animate, marks, values: values.labels() },
  );
}

/** How many events the line shares with the game. */
function sharedEvents() {
  const parting = line.log.findIndex((told, at) => told.event !== game.log[at]?.event);
  return parting < 0 ? line.events : parting;
}
