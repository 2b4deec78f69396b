// The tables that this browser has made, joined or been handed, and the token that it holds at each.
/** @import { NewTable, Summary } from "./table/types.js" */
import { request } from "./api.js";
import { recall, remember } from "./storage.js";

const MOST_LISTED = 100;

/** @returns {Record<string, string>} Tokens by table, oldest first. Read afresh, since other tabs write too. */
function tokens() {
  return recall("tables", {});
}

/**
 * @param {string} id
 * @returns {string | null}
 */
export function tokenFor(id) {
  const all = tokens();
  return Object.hasOwn(all, id) ? all[id] : null;
}

/**
 * @param {string} id
 * @param {string} token
 */
export function keepToken(id, token) {
  remember("tables", { ...tokens(), [id]: token });
}

/** @param {string} id */
export function forgetTable(id) {
  const { [id]: _, ...others } = tokens();
  remember("tables", others);
}

/** @param {string} id */
export function tablePath(id) {
  return `/t/${id}`;
}

/**
 * Make a table and go to it.
 * @param {NewTable} body
 */
export async function startTable(body) {
  const { id, token } = await request("/api/tables", { body });
  keepToken(id, token);
  location.assign(tablePath(id));
}

/**
 * This browser's tables, without those that the server no longer has.
 * @returns {Promise<Summary[]>}
 */
export async function myTables() {
  const ids = Object.keys(tokens());
  const asks = [];
  while (ids.length) asks.push(request(`/api/tables?ids=${ids.splice(0, MOST_LISTED)}`));
  return (await Promise.all(asks)).flatMap((reply) => reply.tables);
}
