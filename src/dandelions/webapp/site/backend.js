// The site's stand-in for a server. It answers from files made with the site where it can, and otherwise from Python.
/** @import { Refused, View } from "../api.d.ts" */
/** @import { Lane } from "./pool.js" */
/** @import { WaitingMove } from "./waiting-moves.js" */

import { StorageError } from "../shared/indexed-db.js";
import { language as pageLanguage } from "../shared/language.js";
import { storageTrouble } from "../shared/storage-trouble.js";
import { showWait } from "../shared/wait-bar.js";
import { hasEarlyWorker, savedBuild } from "./channel.js";
import { beginWithoutPython, keepView, moveWithoutPython, prebuilt } from "./head-start.js";
import { Pool } from "./pool.js";
import { offerReload } from "./reload-card.js";
import { PREBUILT, SEARCHES, UNSEARCHED_SOURCES } from "./routing.js";
import { keepSnapshot } from "./snapshot-timing.js";
import { noteMove, settleMove, waitingMoves } from "./waiting-moves.js";

/** @typedef {{method: string, path: string, query: Record<string, string>, body?: any, token?: string | null, language: string}} Request */
/** @typedef {{status: number, answer: any, type?: string}} Reply With a `type`, Python gives a file in base64. */

const UNAVAILABLE = 503;
/** The Back button shows a page again a moment before the page that it leaves has handed its worker on. */
const HAND_ON_MS = 100;

export const python = new Pool(savedBuild);
if (hasEarlyWorker()) python.start();
keepSnapshot(() => python.isBusy()).catch((error) => console.warn("No snapshot of Python could be made:", error));

/** Gets an event, named by the table's id, whenever this page or another changes a table. */
export const changes = new EventTarget();
const otherPages = new BroadcastChannel("dandelions-tables");
otherPages.onmessage = ({ data }) => changes.dispatchEvent(new Event(data));

let resuming = 0;
// A page that the Back button keeps would otherwise keep its workers' memory too.
addEventListener("pagehide", () => {
  clearTimeout(resuming);
  python.suspend();
});
addEventListener("pageshow", () => {
  resuming = setTimeout(() => python.resume(), HAND_ON_MS);
});

/**
 * @param {string} address A route of the server's, with its query.
 * @param {{method: string, body?: unknown, token?: string | null, language?: string, isUnasked?: boolean}} how
 * @param {Lane} [lane] Given if the route alone cannot tell whether the request is slow.
 * @returns {Promise<Reply>}
 */
export async function send(address, { method, body, token, language = pageLanguage, isUnasked }, lane) {
  const [path, query] = address.split("?");
  const content = body instanceof Blob ? { file: await firstBytes(body) } : { body };
  const request = { method, path, query: Object.fromEntries(new URLSearchParams(query)), ...content, token, language };
  const table = path.match(/^\/api\/tables\/([^/]+)/)?.[1];
  const isAboutTables = path.startsWith("/api/tables");
  if (isAboutTables) sendWaitingMoves();
  const waiting = table && path.endsWith("/moves") ? /** @type {WaitingMove} */ ({ ...Object(body), token }) : null;
  if (table && waiting) noteMove(table, waiting);
  try {
    const reply = (await withoutPython(request, table)) ?? (await fromPython(request, isUnasked ? "idle" : lane));
    if (table && waiting && reply.status !== UNAVAILABLE) settleMove(table, waiting);
    if (isAboutTables && reply.status < 300) offerReload(false);
    // Announce even a refused change: a worker that died may have stored the change, which is then refused when it is
    // sent again.
    if (method === "POST" && table) announce(table);
    else if (method === "POST" && path === "/api/tables" && reply.status < 300) await prepare(reply.answer);
    return reply;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    return { status: UNAVAILABLE, answer: { detail: reportTrouble(error) } };
  }
}

/** The moves that earlier pages noted, and that this page has not yet settled. */
const leftOver = new Map(Object.entries(waitingMoves()));
/** @type {Promise<unknown> | null} */
let resending = null;

/**
 * Send the moves that earlier pages closed before storing, ahead of any request that is made after this call. Each
 * names
 * the version that it follows, so a move that was stored after all is refused.
 */
export function sendWaitingMoves() {
  resending ??= Promise.allSettled([...leftOver].map(([table, waiting]) => waiting && resend(table, waiting))).then(
    () => {
      resending = null;
    },
  );
  return resending;
}

/**
 * @param {string} table
 * @param {WaitingMove} waiting
 */
async function resend(table, waiting) {
  const { token, ...body } = waiting;
  const path = `/api/tables/${table}/moves`;
  const { status } = await fromPython({ method: "POST", path, query: {}, body, token, language: pageLanguage });
  if (status === UNAVAILABLE) return;
  leftOver.delete(table);
  settleMove(table, waiting);
  announce(table);
}

/**
 * What to tell the player. Where only reloading will help, this also puts a button for that on the page.
 * @param {StorageError} error
 */
export function reportTrouble(error) {
  // Safari gives this error when it has lost its connection to IndexedDB, which often lasts as long as the page.
  if (error.message === "UnknownError") offerReload(true);
  return storageTrouble(error);
}

/**
 * @param {Request} request
 * @param {string} [table]
 * @returns {Promise<Reply | null>}
 */
async function withoutPython({ method, path, body, token }, table) {
  let answer = null;
  if (PREBUILT.includes(`${method} ${path}`)) answer = await prebuilt(path.slice("/api/".length));
  else if (method === "POST" && path === "/api/tables" && !python.isReady) answer = await beginWithoutPython(body);
  else if (table && path.endsWith("/moves") && !python.isReady) answer = await moveWithoutPython(table, token, body);
  return answer && { status: 200, answer };
}

/**
 * @param {Request} request
 * @param {Lane} [lane]
 */
async function fromPython(request, lane) {
  // The page shows no sign of an idle search.
  if (lane === "idle") return python.ask(request, "idle");
  const isUnsearched = UNSEARCHED_SOURCES.includes(String(request.body?.exercise).split(":")[0]);
  const isSearch = !isUnsearched && SEARCHES.some((route) => route.test(`${request.method} ${request.path}`));
  const stop = new AbortController();
  const endWait = showWait(() => python.isReady, isSearch ? () => stop.abort() : null);
  const reply = await python.ask(request, lane ?? (isSearch ? "search" : "quick"), stop.signal).finally(endWait);
  if (!reply.type) return reply;
  const bytes = Uint8Array.from(atob(reply.answer), (character) => character.charCodeAt(0));
  return { ...reply, answer: new Blob([bytes], { type: reply.type }) };
}

/** @param {string} table */
function announce(table) {
  changes.dispatchEvent(new Event(table));
  otherPages.postMessage(table);
}

/** @param {{id: string, token: string, isPrebuilt?: boolean}} made A new table, whose page is about to open. */
async function prepare({ id, token, isPrebuilt }) {
  if (!isPrebuilt) await viewOf(id, token);
}

/**
 * A table as its page shows it, which is also kept for the next time that the page opens.
 * @param {string} id
 * @param {string | null} token
 * @returns {Promise<{status: number, answer: View & Refused}>} `answer` is a view if `status` is 200.
 */
export async function viewOf(id, token) {
  const reply = await send(`/api/tables/${id}/view`, { method: "GET", token });
  if (reply.status === 200) await keepView(id, token, reply.answer.over ? null : { view: reply.answer });
  return reply;
}

/**
 * The start of a file. It is longer than any record or register, so Python can still refuse a file as too large.
 * @param {Blob} file
 */
async function firstBytes(file) {
  return [...new Uint8Array(await file.slice(0, 1 << 19).arrayBuffer())];
}
