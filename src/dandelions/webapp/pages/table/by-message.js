// What a table adds in a game by message: the link to send, and what a link has brought. Loaded only for such a game.
/** @import { Game, View } from "../../api.d.ts" */
/** @import { Frame } from "../../shared/types.js" */
/** @import { TableSession } from "./session.js" */

import { loadStyles } from "../../board/mount.js";
import { address, isSite, pageAddress, tableAddress } from "../../shared/addresses.js";
import { request } from "../../shared/api.js";
import { byId, fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { linkFields } from "../../shared/links.js";
import { watchServer } from "../../shared/network.js";
import { announce, button, messageOf } from "../../shared/page.js";
import { sendButtons, wholeLink } from "../../shared/send-link.js";
import { frameAt, isRoll } from "../../shared/study/line.js";
import { keptAt } from "../../shared/tables.js";
import { celebrate } from "./celebration.js";
import { deservesCelebration } from "./status.js";
import { isMyTurn, mySeat } from "./view.js";

await loadStyles(address("webapp/pages/table/by-message.css"));

const BEFORE_FIRST_MOVE_MS = 500;
const BETWEEN_MOVES_MS = 1100;
const MOST_MOVES_REPLAYED = 3;

/**
 * @param {TableSession} session
 * @param {Game} game
 * @param {(frame: Frame | null, animate: boolean) => void} showFrame Puts an earlier position on the board, until it
 *   is given null.
 * @returns {Promise<(view: View) => void>} Draws the cards.
 */
export async function createByMessage(session, game, showFrame) {
  const arrival = linkFields();
  history.replaceState(null, "", location.pathname + location.search);
  const { view } = session;
  const news = await newsCard(view, arrival.get("news"), arrival.get("ended"));
  const sending = createSending(session);
  const guess = arrival.get("seat") === "guessed" && !view.next ? guessCard(session) : null;
  byId("prompts").prepend(sending.element, news ?? "", guess ?? "");
  if (arrival.get("news") === "moved") {
    const frames = await framesOfLastTurn(view).catch(() => []);
    replay(frames, showFrame).then(() => view.over && deservesCelebration(view, game) && celebrate());
  }
  return (now) => {
    if (now.events !== view.events) news?.remove();
    if (now.events !== view.events || mySeat(now) !== mySeat(view)) guess?.remove();
    sending.show(now);
  };
}

/**
 * The card that says what a link has done, unless it has simply brought the friend's move.
 * @param {View} view
 * @param {string | null} news
 * @param {string | null} ended The id of the game before, if this link brought its end.
 */
async function newsCard(view, news, ended) {
  /** @type {Record<string, string>} */
  const words = {
    own: view.over
      ? msg("That is your own link.")
      : msg("That is your own link. You are waiting for your friend to answer it."),
    old: msg("That is an old link. The game has gone on since then, and this is where it stands."),
    forked: msg(
      "This game has gone two ways, because different moves were made from the same position. " +
        "This table follows the link. Both ways are kept under Your games.",
    ),
  };
  const before = ended
    ? await request(`/api/tables/${ended}/view`, { token: keptAt(ended)?.token }).catch(() => null)
    : null;
  const lines = [
    news && Object.hasOwn(words, news) && words[news],
    before && msg("Your friend has gone on to the next game. The one before it is over:"),
    before?.status,
  ].flatMap((line) => line || []);
  if (!lines.length) return null;
  announce(lines.join(" "));
  const see = before && html("a", { class: "button", href: tableAddress(before.id) }, msg("See how it ended"));
  const paragraphs = lines.map((line) => html("p", {}, line));
  return html("div", { class: "card prompt news" }, paragraphs, see && html("div", { class: "row" }, see));
}

/**
 * The card for a browser that does not know the player's seat. It says whose link it takes this to be, and lets the
 * link's own sender take the other seat. It is one line high, so that the whole board still fits on a phone.
 * @param {TableSession} session
 */
function guessCard(session) {
  const { name } = session.view.seats[1 - (mySeat(session.view) ?? 0)];
  const words = name ? msg("This link is from {name}.", { name }) : msg("This link is from a friend.");
  const mine = button(msg("No, it is mine"), () => session.switchSeat(), { class: "quiet" });
  return html("div", { class: "card prompt guess" }, html("p", {}, words), mine);
}

/**
 * The position before each move of the friend's last turn.
 * @param {View} view
 */
function framesOfLastTurn(view) {
  const moves = view.log.flatMap((told, events) => (isRoll(told) ? [] : [{ seat: told.seat, events }]));
  const theirs = moves.slice(moves.findLastIndex(({ seat }) => seat === mySeat(view)) + 1);
  return Promise.all(
    theirs.slice(-MOST_MOVES_REPLAYED).map(({ events }) => frameAt(view.record, events, mySeat(view))),
  );
}

/**
 * @param {Frame[]} frames
 * @param {(frame: Frame | null, animate: boolean) => void} showFrame
 */
async function replay(frames, showFrame) {
  for (const [index, frame] of frames.entries()) {
    showFrame(frame, index > 0);
    await new Promise((done) => setTimeout(done, index ? BETWEEN_MOVES_MS : BEFORE_FIRST_MOVE_MS));
  }
  if (frames.length) showFrame(null, true);
}

/**
 * The card with the link, which is there while it is the friend's turn and once the game is over.
 * @param {TableSession} session
 */
function createSending(session) {
  const [words, buttons] = [html("p"), html("div")];
  const nearby = html("p", { class: "soft", hidden: true }, msg("It works on this local network only."));
  const element = html("div", { class: "card prompt send", hidden: true }, words, buttons, nearby);
  /** What the link on the card was made from. */
  let source = "";
  if (!isSite)
    watchServer(null, (server) => {
      if (server) nearby.hidden = server.network !== "open";
      if (source) fetchLink(session.view);
    });

  /** @param {View} view */
  async function fetchLink(view) {
    const [wanted, { id, token }] = [source, session];
    const onSent = () => request(`/api/tables/${id}/sent`, { body: { events: view.events }, token });
    try {
      const { fragment } = await request(`/api/tables/${id}/link`, { token });
      const link = await wholeLink(pageAddress("") + fragment);
      if (wanted === source) fill(buttons, sendButtons(link, { onSent }));
    } catch (error) {
      const again = button(msg("Try again"), () => fetchLink(view));
      if (wanted === source) fill(buttons, html("p", { class: "problem" }, messageOf(error)), again);
    }
  }

  /** @param {View} view */
  function show(view) {
    const isSent = view.by_message === "sent";
    element.hidden = isMyTurn(view) || mySeat(view) === null;
    element.classList.toggle("unsent", !isSent);
    if (isSent)
      fill(words, view.over ? msg("This link holds the finished game.") : msg("You can send the link again."));
    else if (view.over) fill(words, msg("Send this link, so that your friend sees how the game ended."));
    else fill(words, msg("Send this link to your friend."));
    const now = element.hidden ? "" : JSON.stringify([view.record, view.pair?.game, mySeat(view)]);
    if (now === source) return;
    source = now;
    fill(buttons);
    if (source) fetchLink(view);
  }

  return { element, show };
}
