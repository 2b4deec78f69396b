// Starts Pyodide in a worker, whatever types the host gives to files, and on the Apple devices that it would crash.
import { restoreSnapshot } from "./snapshot.js";

/**
 * @typedef {object} How
 * @property {Promise<ArrayBuffer>} [snapshot] What to start from.
 * @property {object} [options] Pyodide's options, for a start without a snapshot.
 * @property {boolean} [isSaved] Whether the service worker has all of the site's files.
 */

/**
 * Pyodide compiles two small WebAssembly modules that use the garbage-collection instructions, and these are their
 * exports. It has a slower stand-in for each, written in JavaScript, which it uses when the module does not compile.
 */
const GC_EXPORTS = /trampoline_call|JsvError_Check/;

/**
 * @param {URL} folder Holds Pyodide's files. Its modules are named `.js`, since many hosts have no type for `.mjs`.
 * @param {() => void} onProgress Called whenever more of the interpreter has been downloaded.
 * @param {How} [how]
 * @returns {Promise<any>} Rejects if Pyodide cannot start.
 */
export async function startPyodide(folder, onProgress, how = {}) {
  // The guard that follows would read all of the interpreter's bytes, and refuse it for the names in them.
  const { compile } = WebAssembly;
  if (isAppleWebKit(navigator.userAgent)) refuseGcModules();
  // Compiling while the file is read is quicker and takes less memory, and it can begin before Pyodide's scripts have
  // loaded. But it reports no progress, and insists on a type that only the service worker is sure to give.
  const compiling = how.isSaved ? WebAssembly.compileStreaming(fetch(`${folder}pyodide.asm.wasm`)) : null;
  // When one of its downloads fails, Pyodide only logs the error, and `loadPyodide` may never settle.
  const failure = new Promise((_, fail) => {
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      fail(event.reason);
    };
    WebAssembly.instantiateStreaming = (reply, imports) => {
      if (compiling) Promise.resolve(reply).then(({ body }) => body?.cancel());
      const compiled = compiling ?? bytesOf(reply, onProgress).then(compile);
      const instantiated = compiled.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      instantiated.catch(fail);
      return instantiated;
    };
  });
  const python = await Promise.race([loaded(folder, how), failure]);
  self.onunhandledrejection = null;
  return python;
}

/**
 * @param {URL} folder
 * @param {How} how
 */
async function loaded(folder, { snapshot, options }) {
  const [loader, interpreter] = await Promise.all([import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`)]);
  const load = (/** @type {object} */ given) => loader.loadPyodide({ indexURL: String(folder), ...given });
  if (snapshot) return restoreSnapshot(snapshot, load, interpreter.default);
  return load({ ...options, createPyodideModule: interpreter.default });
}

/**
 * @param {Response | PromiseLike<Response>} replied
 * @param {() => void} onProgress
 */
async function bytesOf(replied, onProgress) {
  const { ok, url, status, body } = await replied;
  if (!ok || !body) throw new Error(`${url}: ${status}`);
  const reader = body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    onProgress();
  }
  return new Response(new Blob(chunks)).arrayBuffer();
}

/**
 * An iPad calls itself a Macintosh, and a worker cannot see its touch screen, so Safari on a Mac counts too.
 * @param {string} userAgent
 */
export function isAppleWebKit(userAgent) {
  return /iPad|iPhone|Macintosh/.test(userAgent) && !/(Chrome|Firefox)\//.test(userAgent);
}

/**
 * Make Pyodide use its stand-ins. WebKit bug 293113 crashes Python on iOS 18.3.1 and some later versions when those
 * modules are used. Pyodide once guarded against it, and no longer does.
 * @returns {string[]} Fills with the export of each module that has been refused.
 */
export function refuseGcModules() {
  const { compile, Module } = WebAssembly;
  /** @type {string[]} */
  const refused = [];

  /** @param {any} bytes */
  function checked(bytes) {
    const [name] = new TextDecoder().decode(bytes).match(GC_EXPORTS) ?? [];
    if (!name) return bytes;
    refused.push(name);
    throw new WebAssembly.CompileError(`${name} is not safe in this browser.`);
  }

  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
  return refused;
}
