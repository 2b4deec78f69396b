// The dialog that sets up a table: its options, and who sits where.
/** @import { Game, Moment } from "../../api.d.ts" */
/** @import { Frame, Levels, Options } from "../../shared/types.js" */

import { fill, html } from "../../shared/dom.js";
import { usualLevel } from "../../shared/ladder.js";
import { msg } from "../../shared/language.js";
import { asOffered } from "../../shared/levels.js";
import { createOptionsForm, field, selectOf } from "../../shared/options-form.js";
import { openDialog } from "../../shared/page.js";
import { pictureOf } from "../../shared/players/pictures.js";
import { hasPlayers, nameOf, player, players, playerWith } from "../../shared/players/players.js";
import { formOf, nameInput } from "../../shared/questions.js";
import { recall, remember } from "../../shared/storage.js";
import { hintsQuestion, openingOf, pairQuestion, seatChoices, seatRow } from "../../shared/table-questions.js";
import { startTable } from "../../shared/tables.js";

/** @typedef {{options: Options, seats: string[], names: string[], players: Seated, pair: boolean, hints?: boolean}} Setup */
/** @typedef {(string | null)[]} Seated By seat, the id of the player who sits there. */

/** In the choices for a seat, a player's value is this prefix followed by their id. */
const PLAYER = "player ";

/**
 * Set up a new game, beginning from the choices made last time.
 * @param {Game} game
 * @param {Levels} levels
 * @param {Partial<Setup>} [wanted] Choices to begin from in place of last time's.
 */
export async function openSetup(game, levels, wanted) {
  const key = `setup.${game.name}`;
  /** @type {Setup} */
  const last = { ...recall(key, { options: {}, seats: [], names: [], players: [], pair: false }), ...wanted };
  const options = createOptionsForm(game, last.options, refresh);
  const seating = createSeating(game, levels, { ...last, names: withOwnName(last), players: withCurrentPlayer(last) });
  const pair = pairQuestion(game, last.pair);
  /** @type {Promise<Frame>} */
  let latest;

  async function refresh() {
    const asked = openingOf(game, options.values());
    latest = asked;
    const opening = await asked;
    if (asked !== latest) return;
    seating.show(opening);
    pair.showSetup(opening);
  }

  async function start() {
    await refresh();
    const setup = { options: options.values(), pair: pair.value(), ...seating.values() };
    const players = seating.players();
    remember(key, { ...setup, players });
    const name = setup.names[setup.seats.indexOf("me")];
    if (!players && (name || isAlone(setup.seats))) remember("name", name);
    await startTable({ game: game.name, ...setup }, { players });
  }

  await refresh();
  const who = html("div", { class: "options" }, seating.element, pair.element, seating.hints);
  const columns = html("div", { class: "columns" }, who, options.element);
  openDialog(msg("Set up {game}", { game: game.label }), formOf([columns], msg("Start"), start));
}

/**
 * Set up a game for two people at this device: whoever is playing, and another of its players or else a guest.
 * @param {Game} game
 * @param {Levels} levels
 */
export function openSetupForTwo(game, levels) {
  const other = players().find(({ id }) => id !== player().id);
  const { options } = recall(`setup.${game.name}`, { options: {} });
  const forTwo = game.options.some(({ name }) => name === "players") ? { ...options, players: 2 } : options;
  return openSetup(game, levels, { options: forTwo, seats: ["me", "me"], players: [null, other?.id ?? null] });
}

/**
 * The names to start from. The first person here gets the name that this browser remembers, unless several people
 * were named last time.
 * @param {Setup} last
 */
function withOwnName({ seats, names }) {
  const seat = Math.max(seats.indexOf("me"), 0);
  const own = recall("name", "");
  const named = [...names];
  if (own && !hasPlayers() && (isAlone(seats) || !names.some(Boolean))) named[seat] = own;
  return named;
}

/**
 * The players to start from: those of last time, with whoever is playing now in the first person's seat unless they
 * had one. A seat that an earlier release stored has only a name, and goes to the player with that name.
 * @param {Setup} last
 * @returns {Seated}
 */
function withCurrentPlayer({ seats, names, players: before }) {
  if (!hasPlayers()) return [];
  const seated = seats.map((sitter, seat) => {
    const one = playerWith(before[seat]) ?? players().find(({ name }) => name && name === names[seat]);
    return (sitter === "me" && one?.id) || null;
  });
  if (!seated.includes(player().id)) seated[Math.max(seats.indexOf("me"), 0)] = player().id;
  return seated;
}

/** @param {string[]} seats */
function isAlone(seats) {
  return seats.filter((sitter) => sitter === "me").length === 1;
}

/**
 * Choose who plays on from a record.
 * @param {Game} game
 * @param {Levels} levels
 * @param {Moment} frame Where the record ends.
 * @param {{seats: string[], names: string[], leftOut: string}} recorded
 */
export function openPlayOn(game, levels, frame, { seats, names, leftOut }) {
  const seating = createSeating(game, levels, { seats, names });
  const remarks = leftOut ? [html("p", { class: "soft" }, leftOut)] : [];
  seating.show(frame);
  const where = html("p", {}, msg("{title}. {text}", { title: frame.setup, text: frame.status }));
  const start = () => startTable({ record: frame.record, ...seating.values() }, { players: seating.players() });
  openDialog(msg("Play on"), formOf([where, ...remarks, seating.element, seating.hints], msg("Start"), start));
}

/**
 * Who sits in each seat. Until someone decides otherwise, hints are on unless a friend is to join by link.
 * @param {Game} game
 * @param {Levels} levels
 * @param {{seats: string[], names: string[], players?: Seated, hints?: boolean}} first
 */
function createSeating(game, levels, first) {
  const people = hasPlayers() ? players().map((one) => ({ value: PLAYER + one.id, name: nameOf(one) })) : [];
  const others = seatChoices(levels).map((one) =>
    people.length && one.value === "me" ? { ...one, name: msg("A guest") } : one,
  );
  const choices = [...people, ...others];
  const seated = [...(first.players ?? [])];
  const rows = html("div", { class: "seat-rows" });
  const hints = hintsQuestion(first.hints !== false);
  const seats = first.seats.map((sitter) => asOffered(sitter, levels));
  const names = first.names.map((name, seat) => (seated[seat] ? "" : name));
  /** @type {string[]} */
  let shown = [];
  // Hints default to off with an open seat and on without one, so any other stored choice was made by hand.
  let hintsDecided = first.hints === seats.includes("open");
  hints.box.addEventListener("change", () => {
    hintsDecided = true;
  });

  function suggestHints() {
    if (!hintsDecided) hints.box.checked = !shown.some((_, seat) => seats[seat] === "open");
  }

  /**
   * @param {string} role
   * @param {number} seat
   */
  function row(role, seat) {
    if (!choices.some(({ value }) => value === seats[seat])) seats[seat] = seat === 0 ? "me" : String(usualLevel(game));
    const name = nameInput(msg("Name for {role}", { role }), names[seat] ?? "");
    const one = playerIn(seat);
    name.hidden = seats[seat] !== "me" || one !== null;
    name.addEventListener("input", () => {
      names[seat] = name.value;
    });
    const chosen = one ? PLAYER + one.id : seats[seat];
    const who = selectOf(msg("Who plays {role}", { role }), choices, chosen, (value) => seatAs(seat, value));
    const element = seatRow(game.name, seat, role, who, name);
    if (one) element.firstElementChild?.append(pictureOf(one));
    return element;
  }

  /**
   * A player who already has a seat changes places with whoever was in this one.
   * @param {number} seat
   * @param {string} value
   */
  function seatAs(seat, value) {
    const id = value.startsWith(PLAYER) ? value.slice(PLAYER.length) : null;
    const former = id ? seated.indexOf(id) : -1;
    if (former >= 0) [seats[former], seated[former], names[former]] = [seats[seat], seated[seat], names[seat]];
    [seats[seat], seated[seat]] = [id ? "me" : value, id];
    fill(rows, shown.map(row));
    rows.querySelectorAll("select")[seat].focus();
    suggestHints();
  }

  const playerIn = (/** @type {number} */ seat) => (seats[seat] === "me" ? playerWith(seated[seat]) : null);
  /** @param {number} seat */
  function nameIn(seat) {
    const one = playerIn(seat);
    return one ? nameOf(one) : (seats[seat] === "me" && names[seat]) || "";
  }

  return {
    element: field(msg("Seats"), msg("Who plays, in order."), rows),
    hints: hints.element,
    /** @param {Frame} frame */
    show({ roles }) {
      if (String(roles) === String(shown)) return;
      shown = roles;
      fill(rows, roles.map(row));
      suggestHints();
    },
    values: () => ({
      seats: shown.map((_, seat) => seats[seat]),
      names: shown.map((_, seat) => nameIn(seat)),
      hints: hints.box.checked,
    }),
    /** Undefined on a device that has no players to choose among. */
    players: () => (people.length ? shown.map((_, seat) => playerIn(seat)?.id ?? null) : undefined),
  };
}
