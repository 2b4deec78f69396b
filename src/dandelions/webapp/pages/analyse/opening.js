// Getting a game onto the board: a new one, a pasted or dropped record, or a position set up by hand.
/** @import { EditorModule, Game } from "../../shared/types.js" */
/** @import { Moment } from "../../shared/study/line.js" */

import { gameFile } from "../../shared/addresses.js";
import { recordIn } from "../../shared/api.js";
import { fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { recordOfText } from "../../shared/links.js";
import { imported } from "../../shared/modules.js";
import { choiceOf, createOptionsForm, field } from "../../shared/options-form.js";
import { messageOf, openDialog } from "../../shared/page.js";
import { formOf } from "../../shared/questions.js";
import { momentOf } from "../../shared/study/line.js";

/** @typedef {(end: Moment, isByHand?: boolean) => void} Open Without `isByHand`, real dice stay as they were. */

/**
 * A record dropped or pasted anywhere on the page opens.
 * @param {Open} open
 */
export function acceptDrops(open) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  async function take(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea");
    if (!file && (!text || isTyping)) return;
    event.preventDefault();
    open(await momentOf({ record: file ? await recordIn(file) : await recordOfText(text ?? "") }));
    /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}

/**
 * A dialog that stays open, with all that was entered, until what it asks for opens.
 * @param {string} title
 * @param {HTMLElement[]} fields
 * @param {() => Promise<Moment>} read
 * @param {Open} open
 */
function askFor(title, fields, read, open) {
  const form = formOf(fields, msg("Analyse"), async () => {
    const end = await read();
    if (dialog.open) open(end);
    dialog.close();
  });
  const dialog = openDialog(title, form);
  return {
    problem: /** @type {HTMLElement} */ (form.querySelector(".problem")),
    submit: () => /** @type {HTMLElement} */ (form.querySelector("[type=submit]")).click(),
  };
}

/** @param {Open} open */
export function askForRecord(open, title = msg("Open a record"), record = "") {
  const example = "Game: meadow\nRules: flyover\n\n1. c3 N  2. b2 SE";
  const text = html(
    "textarea",
    { rows: 8, spellcheck: "false", translate: "no", class: "wide", placeholder: example },
    record,
  );
  const file = html("input", { type: "file", class: "wide", onchange: () => submit() });
  const fields = [
    html("label", {}, msg("Paste a record or a link"), text),
    html("label", {}, msg("Or choose a file, or drop one on the page"), file),
  ];
  async function read() {
    const chosen = file.files?.[0];
    file.value = "";
    return momentOf({ record: chosen ? await recordIn(chosen) : await recordOfText(text.value) });
  }
  const { problem, submit } = askFor(title, fields, read, open);
  return problem;
}

/**
 * @param {string} record From a link.
 * @param {unknown} error Why it was refused.
 * @param {Open} open
 */
export function askToRepair(record, error, open) {
  fill(askForRecord(open, msg("This link is damaged"), record), messageOf(error));
}

/**
 * @param {Game[]} games
 * @param {Moment} moment
 * @param {Open} open
 */
export async function askForNewGame(games, moment, open) {
  const forms = Object.fromEntries(
    games.map((game) => [game.name, createOptionsForm(game, game.name === moment.game ? moment.options : {})]),
  );
  let game = moment.game;
  const byHand = html("input", { type: "checkbox" });
  const dice = html("label", { class: "tick" }, byHand, msg("I will enter the dice from a real table"));
  const options = html("div", { class: "stack" });

  /** @param {string} name */
  async function pick(name) {
    game = name;
    fill(options, forms[name].element);
    if ((await momentOf({ game: name })).throw && game === name) options.append(dice);
  }

  const choices = games.map(({ name, label }) => ({ value: name, name: label }));
  const read = () => momentOf({ game, options: forms[game].values(), roll: !byHand.checked });
  askFor(msg("New game"), [field(msg("Game"), "", choiceOf(choices, game, pick)), options], read, (end) =>
    open(end, end.throw !== null),
  );
  await pick(game);
}

/**
 * @param {Moment} moment
 * @param {Open} open
 */
export async function askForPosition(moment, open) {
  /** @type {EditorModule} */
  const { createEditor } = await imported(() => import(gameFile(moment.game, "editor.js")));
  const host = html("div", { class: "editor" });
  const verdict = html("p", { role: "status" }, moment.status);
  /** @type {Promise<Moment>} */
  let latest = Promise.resolve(moment);
  const { problem } = askFor(msg("Set up a position"), [host, verdict], () => latest, open);
  createEditor(host, moment, async (position) => {
    const asked = momentOf({ game: moment.game, options: { ...moment.options, position } });
    latest = asked;
    const words = await asked.then(({ status }) => status, messageOf);
    if (latest !== asked) return;
    fill(verdict, words);
    fill(problem);
  });
}
