// A worker that runs the service in Pyodide, and answers one request at a time. `channel.js` starts it, either as an
// ordinary worker or as a shared one that passes from page to page.
/** @import { Request } from "./backend.js" */
import { StorageError } from "../shared/indexed-db.js";
import { deleteClass, readEntries, select, writeClass, writeEntries } from "./database.js";
import { addCatalogue, bytesOf, fetched, PYODIDE } from "./files.js";
import { holdLease, interrupts } from "./lease.js";
import { deleteSnapshot, findSnapshot } from "./snapshot-store.js";
import { startPyodide } from "./start-pyodide.js";

/** A worker whose kernels hold more than this, which is about one game's largest search, ends with its page. */
const MOST_BYTES_HANDED_ON = 80 << 20;
/** A worker ends if no page takes it over within this time. A browser may keep it much longer, even after its tab. */
const UNCLAIMED_MS = 30_000;
const isShared = "onconnect" in self;
/** The site's build, if the service worker has saved it and its snapshot may be used. */
const build = new URLSearchParams(location.search).get("snapshot");

async function compiledKernels() {
  /** @type {Record<string, string>} */
  const files = await (await fetched("kernels/kernels.json")).json();
  /** @type {(file: string) => Promise<WebAssembly.Module>} */
  const compile = async (file) => WebAssembly.compile(await bytesOf(`kernels/${file}`));
  const modules = await Promise.all(Object.values(files).map(compile));
  return new Map(Object.keys(files).map((game, at) => [game, modules[at]]));
}

/** @type {StorageError | null} This request's storage failure, noted here because Python would report it as a bug. */
let storageError = null;

/** @param {unknown} error */
function noted(error) {
  if (error instanceof StorageError) storageError = error;
  throw error;
}

/** What `site/store.py` calls `Database`. */
const database = {
  /** @param {string} ids */
  read: (ids) => readEntries(JSON.parse(ids)).then(JSON.stringify, noted),
  /** @type {(entries: string, replaced: string) => Promise<boolean | void>} */
  write: (entries, replaced) => writeEntries(JSON.parse(entries), JSON.parse(replaced)).catch(noted),
  /** @type {(store: Parameters<typeof select>[0], prefix: string) => Promise<string | void>} */
  select: (store, prefix) => select(store, JSON.parse(prefix)).then(JSON.stringify, noted),
  /** @param {string} change */
  write_class: (change) => writeClass(JSON.parse(change)).catch(noted),
  /** @param {string} id */
  delete_class: (id) => deleteClass(id).catch(noted),
};

/** @typedef {{python: any, answer: (request: Request) => Promise<string>}} Started */

/** @type {{postMessage: (message: object) => void} | null} The page that has this worker now. */
let page = null;
const reportProgress = () => page?.postMessage({ isLoading: true });

async function start() {
  const snapshot = build && (await findSnapshot(build));
  const { python, answer } = await (snapshot ? startFrom(snapshot) : startAfresh());
  if (isShared) python.setInterruptBuffer(interrupts);
  return { answer, kernels: python.pyimport("dandelions.games.backends").current() };
}

/**
 * A snapshot that fails is deleted, and the page then starts another worker without it.
 * @param {Response} snapshot It has every archive and every catalogue in it.
 * @returns {Promise<Started>}
 */
async function startFrom(snapshot) {
  try {
    const [python, kernels] = await Promise.all([
      startPyodide(PYODIDE, reportProgress, { snapshot: snapshot.arrayBuffer(), isSaved: true }),
      compiledKernels(),
    ]);
    const answer = python.pyimport("dandelions.site.pyodide").started(database, kernels);
    return { python, answer: (request) => answer(JSON.stringify(request)) };
  } catch (error) {
    await deleteSnapshot();
    throw error;
  }
}

/** @returns {Promise<Started>} It fetches an archive or a catalogue only when a request needs it. */
async function startAfresh() {
  const [python, code, kernels] = await Promise.all([
    startPyodide(PYODIDE, reportProgress, { isSaved: build !== null }),
    bytesOf("dandelions.zip"),
    compiledKernels(),
  ]);
  python.unpackArchive(code, "zip");
  /** @param {string} name One of the archives in `site/archives.py`. */
  async function unpack(name) {
    const archive = await bytesOf(`archives/${name}.zip`).catch(() => null);
    if (archive) python.unpackArchive(archive, "zip");
    return archive !== null;
  }
  const answer = python.pyimport("dandelions.site.pyodide").started(database, kernels, unpack);
  const spoken = new Set();
  /** @param {Request} request */
  async function answerInItsLanguage(request) {
    if (!spoken.has(request.language)) await addCatalogue(python, request.language);
    spoken.add(request.language);
    return answer(JSON.stringify(request));
  }
  return { python, answer: answerInItsLanguage };
}

// The page asks for the same lock, and so learns when this worker has died. A browser that blocks site data refuses
// locks, and the worker then does without.
const lock = `dandelions-python-${Math.random()}`;
const locked = new Promise((done) => navigator.locks?.request(lock, () => new Promise(done)).catch(() => {}));
const started = start();
// The failure is reported to each page that connects.
started.catch(() => {});

/** @param {Request} request */
async function replyTo(request) {
  storageError = null;
  const { answer, kernels } = await started;
  const reply = JSON.parse(await answer(request));
  if (storageError) return { storage: /** @type {Error} */ (storageError).message, isFit: false };
  return { reply, isFit: kernels.bytes_held <= MOST_BYTES_HANDED_ON };
}

/** @param {any} port The page's port or, in an ordinary worker, the worker itself. */
function serve(port) {
  const say = (/** @type {object} */ message) => port.postMessage(message);
  const fail = (/** @type {unknown} */ error) => say({ failure: String(error) });
  /** @type {string | null} */
  let lease = null;
  page = port;
  locked.then(() => say({ lock }));
  started.then(() => say({ isReady: true }), fail);
  port.onmessage = async (/** @type {MessageEvent} */ { data }) => {
    if (data.isEnded) close();
    else if (data.lease) lease = data.lease;
    else if (data.isHandedOn) {
      port.close();
      setTimeout(() => page === port && close(), UNCLAIMED_MS);
    } else {
      holdLease(lease);
      await replyTo(data).then(say, fail);
      holdLease(null);
    }
  };
}

if (isShared) addEventListener("connect", (event) => serve(/** @type {MessageEvent} */ (event).ports[0]));
else serve(self);
