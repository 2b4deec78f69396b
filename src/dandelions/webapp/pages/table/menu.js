// The More menu, and the dialogs that it opens.
/** @import { Levels } from "../../shared/types.js" */
/** @import { TableSession } from "./session.js" */
/** @import { Seat, View } from "../../api.d.ts" */

import { icon } from "../../board/icons.js";
import { isSite } from "../../shared/addresses.js";
import { request } from "../../shared/api.js";
import { html } from "../../shared/dom.js";
import { listed, msg } from "../../shared/language.js";
import { asOffered } from "../../shared/levels.js";
import { selectOf } from "../../shared/options-form.js";
import { button, openDialog } from "../../shared/page.js";
import { confirmed, formOf, nameInput } from "../../shared/questions.js";
import { downloadRecord } from "../../shared/sharing.js";
import { isMuted, toggleMute } from "../../shared/sounds.js";
import { remember } from "../../shared/storage.js";
import { seatChoices, seatRow } from "../../shared/table-questions.js";
import { analysisLink, hasOpenSeat, openCarry, openInvitation } from "./links.js";
import { isMidPair, mySeat } from "./view.js";

/**
 * @param {TableSession} session
 * @param {Levels} levels
 */
export function openMenu(session, levels) {
  const { view } = session;
  const plays = view.you.seats.length > 0;
  // In a class, the teacher names and moves the players.
  const ownsSeat = plays && !view.class;
  const par = view.pairing?.par || null;

  /**
   * @param {string} picture
   * @param {string} label
   * @param {() => unknown} act
   */
  function item(picture, label, act) {
    const choose = () => {
      dialog.close();
      return act();
    };
    return button(label, choose, { picture });
  }

  const analyse = html("a", { class: "button", href: analysisLink(view) }, icon("hint"), msg("Analyse this game"));
  const dialog = openDialog(
    msg("This table"),
    html(
      "div",
      { class: "menu" },
      (ownsSeat || view.you.reseat.length > 0) &&
        item("person", msg("Names and seats"), () => openPlayers(session, levels)),
      plays && view.by_message && !view.next && item("person", msg("I am the other player"), () => switchSeat(session)),
      !isSite &&
        !view.by_message &&
        item("link", hasOpenSeat(view) ? msg("Invite a friend") : msg("Share this table"), () => openInvitation(view)),
      !isSite && ownsSeat && item("qr", msg("Move to another device"), () => openCarry(session)),
      item("note", isMuted() ? msg("Turn sounds on") : msg("Turn sounds off"), toggleMute),
      item("download", msg("Download the record"), () => download(session.view)),
      par && item("star", msg("Show par"), () => openDialog(msg("Par"), html("p", {}, par)).classList.add("narrow")),
      (view.over || view.hints) && analyse,
      plays && view.can_resign && item("flag", msg("Resign"), () => resign(session)),
    ),
  );
  dialog.classList.add("narrow");
}

/**
 * A record has no place for a pair's standing, or for several players in one seat, so those go along as comments.
 * The standing is fetched as a watcher sees it, with names in place of "you".
 * @param {View} view
 */
async function download(view) {
  const table = view.pair ? await request(`/api/tables/${view.id}`).catch(() => view) : view;
  const { pair, handed_on } = table;
  const notes = [...(handed_on?.shares ?? []), ...(pair ? [`This is game ${pair.game} of a pair.`, pair.status] : [])];
  const comments = notes.map((note) => `# ${note}\n`).join("");
  downloadRecord(table.game, (handed_on ?? table).record + (comments && `\n${comments}`));
  if (!pair) return;
  const words = msg("The pair’s score is noted at the end of the file, but importing it brings back this game alone.");
  openDialog(msg("A record holds one game"), html("p", {}, words)).classList.add("narrow");
}

/** @param {TableSession} session */
async function switchSeat(session) {
  const why = msg(
    "A browser that does not know a game gives you the seat of whoever the link was sent to. " +
      "If you sent the link yourself, take the other seat.",
  );
  if (await confirmed(msg("Take the other seat?"), why, msg("Take it"))) await session.switchSeat();
}

/**
 * Ask, and then resign. On a shared screen, the player to move is the one who resigns.
 * @param {TableSession} session
 */
async function resign(session) {
  const { view } = session;
  const seat = mySeat(view) ?? view.to_move;
  if (seat === null) return;
  const name = view.labels[1 - seat];
  const consequence = isMidPair(view)
    ? msg("{name} will win the game and the pair.", { name })
    : msg("{name} will win the game.", { name });
  const question = mySeat(view) === null ? msg("Resign for {name}?", { name: view.labels[seat] }) : msg("Resign?");
  if (await confirmed(question, consequence, msg("Resign"))) await session.resign(seat);
}

/**
 * Rename one's own seats, and change who sits in any that one may.
 * @param {TableSession} session
 * @param {Levels} levels
 */
export function openPlayers(session, levels) {
  const { view } = session;
  const rows = view.seats.map((seat, index) => {
    const role = view.roles[index];
    const was = sitterOf(seat, view.you.seats.includes(index), levels);
    let to = was;
    const name = nameInput(msg("Name for {role}", { role }), was === "me" ? seat.name : "");
    name.hidden = was !== "me";
    const elsewhere = was === "" ? [{ value: "", name: seat.name || msg("A person elsewhere") }] : [];
    const who = selectOf(msg("Who plays {role}", { role }), [...elsewhere, ...seatChoices(levels)], was, (sitter) => {
      to = sitter;
      name.hidden = sitter !== "me";
    });
    who.disabled = !view.you.reseat.includes(index);
    return {
      element: seatRow(view.game, index, role, who, name),
      unseated: () => (was === "" && to !== "" && session.view.seats[index].connected ? [view.labels[index]] : []),
      sitter: () => to,
      isLeaving: () => was === "me" && to !== "me",
      async save() {
        const named = to === "me" ? { name: name.value } : {};
        if (to !== was) await session.reseat(index, { to, ...named });
        else if (to === "me" && name.value !== seat.name) await session.reseat(index, named);
        if (to === "me" && mySeat(session.view) === index) remember("name", name.value);
      },
    };
  });

  async function save() {
    const unseated = rows.flatMap((row) => row.unseated());
    const warning = msg("They are still connected. Their device will only be able to watch.");
    if (
      unseated.length &&
      !(await confirmed(msg("Unseat {names}?", { names: listed(unseated) }), warning, msg("Unseat")))
    )
      return;
    const loss = leavingWarning(
      session.view,
      rows.map((row) => row.sitter()),
    );
    if (loss && !(await confirmed(msg("Give up your seat?"), loss, msg("Give it up")))) return;
    const hadOpenSeat = hasOpenSeat(session.view);
    // A token that gives up its last seat can change nothing more, so leaving comes last.
    for (const row of rows.toSorted((a, b) => Number(a.isLeaving()) - Number(b.isLeaving()))) await row.save();
    dialog.close();
    if (!hadOpenSeat && hasOpenSeat(session.view)) await openInvitation(session.view);
  }

  const list = html(
    "div",
    { class: "seat-rows" },
    rows.map(({ element }) => element),
  );
  const dialog = openDialog(msg("Names and seats"), formOf([list], msg("Save"), save));
}

/**
 * What the viewer would lose by this seating. Empty if they keep a seat, or referee the table and so can take one back.
 * @param {View} view
 * @param {string[]} sitters Who is to sit in each seat, as `sitterOf` spells it.
 */
export function leavingWarning({ you }, sitters) {
  if (!you.seats.length || you.referee || sitters.includes("me")) return "";
  return sitters.includes("") || sitters.includes("open")
    ? msg("You will only be able to watch, and the game will leave Your games when someone else plays it.")
    : msg("The computer will finish the game. You will be able to watch, but not to take the seat back.");
}

/**
 * The API's value for who sits in a seat. It has none for a person at another device, who is "" here.
 * @param {Seat} seat
 * @param {boolean} mine
 * @param {Levels} levels
 */
function sitterOf({ kind, level }, mine, levels) {
  if (kind === "person") return mine ? "me" : "";
  return asOffered(level ?? "open", levels);
}
