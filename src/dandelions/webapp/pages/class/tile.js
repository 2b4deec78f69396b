/** @import { View } from "../../api.d.ts" */
/** @import { Board } from "../../shared/types.js" */
import { seatMark } from "../../board/icons.js";
import { mountBoard } from "../../board/mount.js";
import { scoreOf } from "../../board/score.js";
import { tableAddress } from "../../shared/addresses.js";
import { fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { watchTable } from "../../shared/live.js";
import { isHalfTime } from "../../shared/pairs.js";
import { followToNext, keptAt, listingOf } from "../../shared/tables.js";
import { nameOf } from "./parts.js";

const DIAGNOSIS_TIMEOUT_MS = 1500;
/** Later tables are watched one after another, so that a large class's sockets do not hold up the boards in view. */
const WATCHED_AT_ONCE = 16;
const WATCH_SPACING_MS = 30;

/** Boards are laid out at a size that suits them, and then shrunk whole to fit their window. */
const scaler = new ResizeObserver((windows) => {
  for (const { target, contentRect } of windows) {
    const board = target.firstElementChild;
    if (board instanceof HTMLElement && board.offsetWidth)
      board.style.scale = String(contentRect.width / board.offsetWidth);
  }
});

/**
 * The small live board of two pupils, which follows them into each rematch.
 * @param {string} firstId Their first table.
 * @param {number} place The table's number in the round.
 */
export function createTile(firstId, place) {
  let drawn = "";
  let isClosed = false;
  let changes = 0;
  /** @type {Promise<Board> | null} */
  let board = null;
  const link = html("a", {}, msg("Table {number}", { number: place }));
  const stage = html("span", { class: "soft" });
  const host = html("div", { class: "small-board", inert: true });
  const picture = html("div", { class: "window" }, host);
  const players = html("ul");
  const verdict = html("p", { class: "soft" });
  const element = html(
    "li",
    { class: "card tile" },
    html("div", { class: "tile-head" }, html("h3", {}, link), stage),
    picture,
    players,
    verdict,
  );
  scaler.observe(picture);
  /** @type {ReturnType<typeof watchTable> | undefined} */
  let live;
  link.href = tableAddress(firstId);
  const starting = setTimeout(() => (live = watch(firstId)), Math.max(place - WATCHED_AT_ONCE, 0) * WATCH_SPACING_MS);

  /** @param {string} id */
  function watch(id) {
    link.href = tableAddress(id);
    return watchTable(id, {
      token: () => keptAt(id)?.token ?? null,
      onTable: (table) => (table.next ? follow(table, table.next) : show(table)),
      onDown: () => diagnose(id),
      onGone() {
        stage.textContent = "";
        verdict.textContent = msg("This table no longer exists.");
        setState("gone");
      },
    });
  }

  /**
   * @param {View} table
   * @param {string} next
   */
  async function follow(table, next) {
    live?.close();
    await followToNext(table);
    // The class may have been cleared meanwhile, or redrawn with another tile for this table.
    if (isClosed) return;
    live = watch(next);
  }

  /**
   * Find out why the socket failed: either the server is unreachable, or this one table is damaged.
   * @param {string} id
   */
  async function diagnose(id) {
    const before = changes;
    const damage = await Promise.race([
      listingOf([id]).then(
        ({ unreadable }) => unreadable[0],
        () => null,
      ),
      new Promise((giveUp) => setTimeout(giveUp, DIAGNOSIS_TIMEOUT_MS)),
    ]);
    if (isClosed || changes !== before) return;
    if (!damage) return setState("offline");
    stage.textContent = msg("Damaged");
    verdict.textContent = damage.detail;
    setState("damaged");
  }

  /** @param {string} now */
  function setState(now) {
    changes++;
    element.dataset.state = now;
  }

  /** @param {View} table */
  async function show(table) {
    const isWaiting = table.seats.some(({ kind }) => kind === "open");
    const [ended, endedName] = isHalfTime(table) ? ["half-time", msg("Half-time")] : ["finished", msg("Finished")];
    const playing = table.pair?.game === 2 ? msg("Game 2 · {stage}", { stage: table.stage }) : table.stage;
    stage.textContent = table.over ? endedName : isWaiting ? msg("Waiting") : playing;
    verdict.textContent = table.over ? (table.pair ?? table).status : "";
    fill(
      players,
      table.seats.map((_, seat) => player(table, seat)),
    );
    setState(table.over ? ended : isWaiting ? "waiting" : "playing");
    if (table.record === drawn) return;
    const animate = drawn !== "" && table.record.length > drawn.length && table.record.startsWith(drawn.trimEnd());
    drawn = table.record;
    board ??= mountBoard(table.game, host, () => {});
    (await board).show(table, { animate });
  }

  return {
    element,
    close() {
      isClosed = true;
      clearTimeout(starting);
      live?.close();
      scaler.unobserve(picture);
    },
  };
}

/**
 * @param {View} table
 * @param {number} seat
 */
function player(table, seat) {
  const { kind, connected } = table.seats[seat];
  return html(
    "li",
    { "aria-current": seat === table.to_move && kind !== "open" },
    seatMark(table.game, seat),
    kind === "open" ? html("bdi", { class: "soft" }, msg("Open seat")) : nameOf(table.labels[seat]),
    kind === "person" && !connected && !table.over && html("small", { class: "problem" }, " ", msg("away"), " "),
    // After a pair, the last game's score would seem to contradict the verdict below it.
    table.last && !(table.over && table.pair?.game === 2) && scoreOf(table, seat),
  );
}
