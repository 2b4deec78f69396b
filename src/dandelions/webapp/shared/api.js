/** @import { Catalog } from "../api.d.ts" */
/** @import { Requester } from "./routes.d.ts" */

import { address, isSite } from "./addresses.js";
import { language, msg } from "./language.js";
import { imported } from "./modules.js";
import { showWait } from "./wait-bar.js";

/**
 * @typedef {object} How
 * @property {string} method
 * @property {string} language The language to reply in.
 * @property {unknown} [body]
 * @property {string | null} [token]
 * @property {boolean} [isUnasked] Nobody is waiting for the reply, so the page need not show that it is slow.
 */

const TIMEOUT_MS = 60_000;

/** A request that failed. Its message is fit to show. `status` is 0 if the server could not be reached. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {boolean} [isDamaged] Whether the class that was asked for is damaged where it is stored.
   */
  constructor(status, message, isDamaged = false) {
    super(message);
    this.status = status;
    this.isDamaged = isDamaged;
  }
}

/**
 * GET a route, or POST to it if there is a `body`, and return the reply. A file, in either direction, is a Blob.
 * The path starts at the app's own folder. On the static site, the device answers those under `/api/`.
 * @type {Requester<{token?: string | null, language?: string, isUnasked?: boolean}>}
 */
export const request = async (/** @type {string} */ path, /** @type {Partial<How>} */ how = {}) => {
  const send =
    isSite && path.startsWith("/api/") ? (await imported(() => import("../site/backend.js"))).send : sendWithWaitBar;
  const { status, answer } = await send(path, { method: how.body === undefined ? "GET" : "POST", language, ...how });
  if (status < 300) return answer;
  throw new Refusal(status, answer?.detail ?? msg("The server answered {status}.", { status }), answer?.is_damaged);
};

/** @type {Set<string>} A page that gets one of these paths again is polling, which nobody waits for. */
const gotten = new Set();

/** @type {typeof sendToServer} */
function sendWithWaitBar(path, how) {
  const isPoll = how.method === "GET" && gotten.has(path);
  if (how.method === "GET") gotten.add(path);
  return sendToServer(path, how).finally(isPoll || how.isUnasked ? null : showWait());
}

/**
 * @param {string} path
 * @param {How} how
 */
async function sendToServer(path, { method, body, token, language }) {
  const isFile = body instanceof Blob;
  const headers = new Headers({ "Accept-Language": language, ...(token && { Authorization: `Bearer ${token}` }) });
  if (body !== undefined) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const reply = await fetch(address(path.slice(1)), {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unreached);
  const isBlob = reply.headers.has("Content-Disposition") || reply.headers.get("Content-Type")?.startsWith("image/");
  const answer = isBlob ? reply.blob() : reply.json();
  // A successful reply that cannot be parsed was cut short or came from another program, so it counts as none.
  return { status: reply.status, answer: await answer.catch(reply.ok ? unreached : () => null) };
}

/** @returns {never} */
function unreached() {
  throw new Refusal(0, msg("The server cannot be reached. Check that it is running, and try again."));
}

/**
 * Whether the request was refused for its content, so that asking again would not help.
 * @param {unknown} error
 */
export function isFinal(error) {
  return error instanceof Refusal && (error.status === 413 || error.status === 422);
}

/** @type {Promise<Catalog> | null} */
let catalog = null;

/** Fetched once for each page, unless that fails. */
export function fetchCatalog() {
  catalog ??= request("/api/games").catch((error) => {
    catalog = null;
    throw error;
  });
  return catalog;
}

/**
 * The text of a record file. Python decodes it, so that pages accept and refuse the same files as the library.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function recordIn(file) {
  return (await request("/api/study/record", { body: file })).record;
}
