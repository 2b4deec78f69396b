// What can be done with the position in view.
/** @import { Game } from "../types.js" */
/** @import { Moment } from "../study/line.js" */
/** @import { Open } from "./opening.js" */
import { icon } from "../board/icons.js";
import { capitalised, html } from "../dom.js";
import { once, openDialog } from "../page.js";
import { copyLink, downloadRecord, recordLink } from "../sharing.js";
import { startTable } from "../tables.js";
import { askForNewGame, askForPosition, askForRecord } from "./opening.js";

/** @param {{games: Game[], levels: string[], current: () => {moment: Moment, line: Moment}, open: Open}} page */
export function createTools({ games, levels, current, open }) {
  /**
   * @param {string} picture
   * @param {string} name
   * @param {() => unknown} act
   */
  const tool = (picture, name, act) => html("button", { type: "button", onclick: once(act) }, icon(picture), name);

  const setUp = tool("pencil", "Set up position", () => askForPosition(current().moment, open));
  const play = tool("computer", "Play from here", () => offerToPlay(current().moment, levels));
  const puzzle = html("a", { class: "button", href: "/puzzles" }, icon("hint"), "Share as puzzle");
  const element = html(
    "section",
    { class: "tools many", "aria-label": "Tools" },
    tool("plus", "New game", () => askForNewGame(games, current().moment, open)),
    tool("upload", "Open record", () => askForRecord(open)),
    setUp,
    play,
    tool("download", "Download", () => downloadRecord(current().line.game, current().line.record)),
    tool("link", "Copy link", () => copyLink(location.href)),
    puzzle,
  );

  /** @param {Game} game */
  function show(game) {
    const { moment } = current();
    setUp.hidden = !game.has_diagrams;
    play.hidden = moment.to_move === null;
    puzzle.hidden = moment.to_move === null;
    puzzle.href = recordLink("/puzzles", moment.record);
  }

  return { element, show };
}

/**
 * Go on from a position at a new table, as the seat to move, against the computer.
 * @param {Moment} moment
 * @param {string[]} levels
 */
export function offerToPlay({ record, roles, to_move: seat }, levels) {
  /** @param {string} level */
  const start = (level) => startTable({ record, seats: roles.map((_, other) => (other === seat ? "me" : level)) });
  if (roles.length === 1) return start(levels[0]);
  const buttons = levels.map((level) =>
    html("button", { type: "button", onclick: once(() => start(level)) }, capitalised(level)),
  );
  const question = html("p", {}, `You will play as ${roles[seat ?? 0]}. How strong should the computer be?`);
  openDialog("Play from here", html("div", { class: "stack" }, question, html("div", { class: "levels" }, buttons)));
}
