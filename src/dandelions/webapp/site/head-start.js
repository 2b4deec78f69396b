// What the site can show before Python has started: answers that Python gave when the site was built, or last time.
/** @import { Game, Routes, View } from "../api.d.ts" */
import { address } from "../shared/addresses.js";
import { language } from "../shared/language.js";
import { readEntries, readView, writeEntries, writeView } from "./database.js";

const PREBUILT_TIMEOUT_MS = 10_000;

/** @typedef {{view: View, after?: Record<string, View>}} Drawn `after` has the first moves that no roll follows. */

/**
 * A prebuilt answer, or null if it cannot be fetched soon. Python then gives the answer, or the page says that Python
 * could not be loaded.
 * @param {string} name A file that `sitebuild/answers.py` writes.
 */
export function prebuilt(name) {
  return fetch(address(`answers/${language}/${name}.json`), { signal: AbortSignal.timeout(PREBUILT_TIMEOUT_MS) })
    .then((reply) => (reply.ok ? reply.json() : null))
    .catch(() => null);
}

/**
 * Order the table that Play asks for on a first visit, and keep its prebuilt view for the table's page to draw. Python
 * makes the table when it first reads the order, and only then are any dice rolled.
 * @param {Routes["POST /api/tables"]["body"]} body
 * @returns {Promise<{id: string, token: string, isPrebuilt: true} | null>} Null for any other table.
 */
export async function beginWithoutPython(body) {
  if (!(await hasOpening(body.game))) return null;
  /** @type {{body: {seats: string[], names: string[]}, drawn: Drawn} | null} */
  const opening = await prebuilt(`openings/${body.game}`);
  if (!opening || JSON.stringify(opening.body) !== JSON.stringify(body)) return null;
  const [id, token] = [randomText(22), randomText(32)];
  const [{ seats, names }, { record, version }] = [opening.body, opening.drawn.view];
  await writeEntries([{ id, version, order: { record, seats, names, pair: false, token } }], null);
  await keepView(id, token, opening.drawn);
  return { id, token, isPrebuilt: true };
}

/**
 * Only the games that have a card on Home are prebuilt. Asking for another's file would go to the host even offline.
 * @param {string | null | undefined} game
 */
async function hasOpening(game) {
  /** @type {{games: Game[]} | null} */
  const catalog = await prebuilt("games");
  return catalog?.games.some(({ name, variant_of }) => name === game && !variant_of);
}

/**
 * Store the first move of a game that began without Python, and return its view. Null unless that was prebuilt too.
 * @param {string} id
 * @param {string | null | undefined} token
 * @param {Routes["POST /api/tables/{id}/moves"]["body"]} body
 */
export async function moveWithoutPython(id, token, { move, version }) {
  const [{ order } = { order: undefined }] = await readEntries([id]);
  const view = order && (await keptView(id, token))?.after?.[move];
  if (!view) return null;
  const entry = { id, version: view.version, order: { ...order, move } };
  if (!(await writeEntries([entry], { version, hasBegun: false }))) return null;
  await keepView(id, token, { view });
  return { ...view, id };
}

/**
 * @param {string} id
 * @param {string | null | undefined} token
 * @param {Drawn | null} drawn
 */
export function keepView(id, token, drawn) {
  return writeView(id, drawn && { ...drawn, key: keyOf(token) }).catch(() => {});
}

/**
 * The view that was kept for a table, with the id that a prebuilt view lacks. Null unless it is of the stored version.
 * @param {string} id
 * @param {string | null | undefined} token
 * @returns {Promise<Drawn | null>}
 */
export async function keptView(id, token) {
  const [[entry], kept] = await Promise.all([readEntries([id]), readView(id)]);
  return kept?.key === keyOf(token) && kept.view.version === entry?.version
    ? { ...kept, view: { ...kept.view, id } }
    : null;
}

/** @param {string | null | undefined} token */
function keyOf(token) {
  return [document.documentElement.dataset.site, language, token].join(" ");
}

/** @param {number} length */
function randomText(length) {
  const base64 = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(length))));
  return base64.slice(0, length).replaceAll("+", "-").replaceAll("/", "_");
}
