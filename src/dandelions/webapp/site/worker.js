// A Web Worker that runs the service in Pyodide, and answers one request at a time.
/** @import { Request } from "./backend.js" */
import { StorageError } from "../shared/indexed-db.js";
import { deleteClass, readEntries, select, writeClass, writeEntries } from "./database.js";
import { addCatalogue, bytesOf, fetched, PYODIDE } from "./files.js";
import { deleteSnapshot, findSnapshot } from "./snapshot-store.js";
import { startPyodide } from "./start-pyodide.js";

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

/** @typedef {(request: Request) => Promise<string>} Answer */

const reportProgress = () => postMessage({ isLoading: true });

/** @returns {Promise<Answer>} */
async function start() {
  const build = new URLSearchParams(location.search).get("snapshot");
  const snapshot = build && (await findSnapshot(build));
  return snapshot ? startFrom(snapshot) : startAfresh();
}

/**
 * A snapshot that fails is deleted, and the page then starts another worker without it.
 * @param {Response} snapshot It has every archive and every catalogue in it.
 * @returns {Promise<Answer>}
 */
async function startFrom(snapshot) {
  try {
    const [python, kernels] = await Promise.all([
      startPyodide(PYODIDE, reportProgress, { snapshot: snapshot.arrayBuffer() }),
      compiledKernels(),
    ]);
    const answer = python.pyimport("dandelions.site.pyodide").started(database, kernels);
    return (request) => answer(JSON.stringify(request));
  } catch (error) {
    await deleteSnapshot();
    throw error;
  }
}

/** @returns {Promise<Answer>} It fetches an archive or a catalogue only when a request needs it. */
async function startAfresh() {
  const [python, code, kernels] = await Promise.all([
    startPyodide(PYODIDE, reportProgress),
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
  return async (request) => {
    if (!spoken.has(request.language)) await addCatalogue(python, request.language);
    spoken.add(request.language);
    return answer(JSON.stringify(request));
  };
}

// The page asks for the same lock, and so learns when this worker has died. A browser that blocks site data refuses
// locks, and the worker then does without.
const lock = `dandelions-python-${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});

const started = start();
started.then(
  () => postMessage({ isReady: true }),
  (error) => postMessage({ failure: String(error) }),
);

addEventListener("message", async (/** @type {MessageEvent<Request>} */ { data }) => {
  storageError = null;
  try {
    const answer = await started;
    const reply = JSON.parse(await answer(data));
    postMessage(storageError ? { storage: /** @type {Error} */ (storageError).message } : { reply });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
