// Saving all of a device's players, games and classes to one file, and restoring them, in the served app or the site.
/** @import { Entry, WholeClass } from "../../site/database.js" */
/** @import { Result } from "../players/results.js" */
/** @import { Kept } from "../tables.js" */
import { isSite } from "../addresses.js";
import { html } from "../dom.js";
import { StorageError } from "../indexed-db.js";
import { msg, paragraph, plural } from "../language.js";
import { imported } from "../modules.js";
import { button, messageOf, notify, openDialog } from "../page.js";
import { readAllResults } from "../players/database.js";
import { changePlayer, hasPlayers, player, players, storePlayers } from "../players/players.js";
import { isResult } from "../players/results.js";
import { dayOf } from "../players/standing.js";
import { addResults, hasResults, loadStandings } from "../players/store.js";
import { confirmed } from "../questions.js";
import { download } from "../sharing.js";
import { recallAll, remember } from "../storage.js";
import { storageTrouble } from "../storage-trouble.js";
import { allKept } from "../tables.js";

/**
 * @typedef {object} Backup
 * @property {"dandelions"} app
 * @property {number} format
 * @property {Entry[]} tables
 * @property {WholeClass[]} classes A file of format 1 has none.
 * @property {Result[]} results A file of format 1 or 2 has none, and has counters in `remembered` instead.
 * @property {Record<string, any>} remembered
 */

/**
 * What differs between the served app and the site.
 * @typedef {object} Games
 * @property {(key: string) => boolean} isSaved Whether an entry of `localStorage` is saved and restored.
 * @property {() => Promise<Pick<Backup, "tables" | "classes">>} read
 * @property {(backup: Backup, seats: Record<string, Kept>) => Promise<string[]>} restore Returns what was left out.
 */

/** The file's version. A change needs a sample in `tests/data/released/` once it is released. */
const FORMAT = 3;
const LARGEST_MB = 50;

/** @param {() => unknown} [onSaved] */
export function saveButton(onSaved) {
  const act = () => save().then(onSaved, (error) => notify(reasonFor(error)));
  return button(msg("Save my games"), act, { picture: "download" });
}

/** A button, and the hidden input that it presses. */
export function restoreButton() {
  /** @type {HTMLInputElement} */
  const picker = html("input", { type: "file", hidden: true, id: "backup-file", onchange: () => restoreFrom(picker) });
  return [button(msg("Restore my games"), () => picker.click(), { picture: "upload" }), picker];
}

/** @returns {Promise<Games>} */
function hostsGames() {
  return isSite ? imported(() => import("../../site/saved-games.js")) : imported(() => import("./served-games.js"));
}

/**
 * @param {Record<string, unknown>} remembered
 * @param {Games} games
 */
function savedPart(remembered, { isSaved }) {
  return Object.fromEntries(Object.entries(remembered).filter(([key]) => isSaved(key)));
}

async function save() {
  const [games] = await Promise.all([hostsGames(), loadStandings()]);
  // Each player gets an id that no other device's player has.
  for (const { id } of players()) changePlayer(id, {});
  const [{ tables, classes }, results] = await Promise.all([games.read(), readAllResults()]);
  const remembered = savedPart(recallAll(), games);
  /** @type {Backup} */
  const backup = { app: "dandelions", format: FORMAT, tables, classes, results, remembered };
  download(`dandelions-${dayOf(new Date())}.json`, JSON.stringify(backup), "application/json");
}

/** @param {HTMLInputElement} picker */
async function restoreFrom(picker) {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    const backup = await backupIn(file);
    const tables = backup.tables.flatMap(({ id, row }) => (row?.class_id ? [] : [id]));
    const ended = backup.results.flatMap((/** @type {any} */ one) =>
      one.kind === "game" && one.record ? [one.table] : [],
    );
    const count = new Set([...tables, ...ended]).size;
    const games = plural(
      "The file’s {count} game, and its players’ progress, will join what is on this device. Nothing here is lost.",
      "The file’s {count} games, and its players’ progress, will join what is on this device. Nothing here is lost.",
      count,
    );
    const classes = plural(
      "The file’s {count} class will be restored, and what has changed on this device is kept.",
      "The file’s {count} classes will be restored, and what has changed on this device is kept.",
      backup.classes.length,
    );
    const what = isSite && backup.classes.length ? paragraph(classes, count ? games : "") : games;
    if (!(await confirmed(msg("Restore from this file?"), what, msg("Restore")))) return;
    await restore(backup);
    location.reload();
  } catch (error) {
    const [name, why] = [html("p", { class: "soft" }, file.name), html("p", {}, reasonFor(error))];
    openDialog(msg("That file could not be restored"), name, why);
  } finally {
    picker.value = "";
  }
}

/**
 * If this fails half way, restoring again finishes it.
 * @param {Backup} backup
 */
async function restore(backup) {
  const [games, { mergedProgress }] = await Promise.all([
    hostsGames(),
    imported(() => import("./progress.js")),
    loadStandings(),
  ]);
  const isUsed = hasPlayers() || hasResults(player().id) || Object.keys(allKept()).length > 0;
  const device = { remembered: recallAll(), players: isUsed ? players() : [], current: player().id };
  const merged = mergedProgress(device, { ...backup, remembered: savedPart(backup.remembered, games) });
  const changed = Object.entries(merged.remembered).filter(([key, value]) => value !== device.remembered[key]);
  const areKept = [
    storePlayers(merged.players, merged.current),
    ...changed.map(([key, value]) => remember(key, value)),
    await addResults(merged.results),
  ];
  if (areKept.includes(false)) throw new StorageError("QuotaExceededError");
  const problems = await games.restore(backup, merged.seats);
  if (problems.length) throw new Error(paragraph(...problems, msg("All else was restored.")));
}

/**
 * @param {File} file
 * @returns {Promise<Backup>}
 */
async function backupIn(file) {
  if (file.size > LARGEST_MB << 20) throw new Error(msg("It is larger than {size} MB.", { size: LARGEST_MB }));
  const backup = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (backup?.app !== "dandelions") throw new Error(msg("It was not made by “Save my games”, or has been cut short."));
  if (backup.format > FORMAT) throw new Error(msg("A newer Dandelions saved it. Update this one first."));
  const isEntry = (/** @type {Entry} */ entry) =>
    typeof entry?.id === "string" &&
    Number.isInteger(entry.version) &&
    (entry.row ?? entry.order)?.constructor === Object;
  const isClass = (/** @type {WholeClass} */ one) => typeof one?.id === "string" && Array.isArray(one.restored ?? []);
  const { tables, classes = [], results = [], remembered } = backup;
  const isWhole =
    [tables, classes, results].every(Array.isArray) &&
    tables.every(isEntry) &&
    classes.every(isClass) &&
    results.every(isResult) &&
    remembered?.constructor === Object;
  if (!isWhole) throw new Error(msg("It is damaged."));
  return { ...backup, classes, results };
}

/** @param {unknown} error */
function reasonFor(error) {
  return error instanceof StorageError ? storageTrouble(error) : messageOf(error);
}
