// A snapshot is a copy of Python's memory and files, from which it starts without importing anything again. All use of
// Pyodide's private API for that is in this file, and `tests/webapp/snapshot.test.js` fails if an upgrade changes it.
//
// The bytes are a checksum, the length of the `Contents` as JSON, that JSON, and then the parts that it lists.

/**
 * @typedef {object} Contents
 * @property {number} headerBytes The size of Pyodide's own header, which says what JavaScript objects Python holds.
 * @property {number} memoryBytes
 * @property {number[]} pages The address of each page that is kept. The others hold only zeros.
 * @property {[path: string, bytes: number][]} files
 */

const PAGE_BYTES = 1 << 16;
const PREFIX_BYTES = 8;

/** The options of `loadPyodide` for a Python that `takeSnapshot` can copy. */
export const FOR_SNAPSHOT = { _makeSnapshot: true };

/**
 * @param {any} python It must be running nothing, and hold no JavaScript object but those that `js` gives.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function takeSnapshot(python) {
  /** @type {Uint8Array<ArrayBuffer>} */
  const whole = python.makeMemorySnapshot();
  /** @type {Uint8Array<ArrayBuffer>} */
  const memory = python._module.HEAPU8;
  const memoryBytes = memory.length;
  const header = whole.slice(0, -memoryBytes);
  release(whole.buffer);
  const pages = pagesOf(memoryBytes).filter((address) => !isBlank(pageAt(memory, address)));
  const paths = filesIn(python.FS, python.FS.cwd());
  const files = paths.map((path) => python.FS.readFile(path));
  /** @type {Contents} */
  const contents = {
    headerBytes: header.length,
    memoryBytes,
    pages,
    files: paths.map((path, at) => [path, files[at].length]),
  };
  const json = new TextEncoder().encode(JSON.stringify(contents));
  const parts = [json, header, ...pages.map((address) => pageAt(memory, address)), ...files];
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, PREFIX_BYTES));
  let written = PREFIX_BYTES;
  for (const part of parts) {
    bytes.set(part, written);
    written += part.length;
  }
  const prefix = new Uint32Array(bytes.buffer, 0, 2);
  prefix[1] = json.length;
  prefix[0] = checksumOf(bytes.buffer);
  return bytes;
}

/**
 * Start Python from a snapshot. Throws if the snapshot is damaged, or is of another version of Pyodide.
 * @param {Promise<ArrayBuffer>} reading The snapshot, which may still be on its way.
 * @param {(options: object) => Promise<any>} loadPyodide
 * @param {(settings: object) => Promise<any>} createModule The default export of Pyodide's `pyodide.asm` module.
 */
export function restoreSnapshot(reading, loadPyodide, createModule) {
  const opened = reading.then(open);
  return loadPyodide({
    // Pyodide is given only its header, because it can neither grow the memory nor skip the blank pages.
    _loadSnapshot: opened.then(({ header }) => header),
    createPyodideModule: async (/** @type {object} */ settings) => {
      const module = await createModule(settings);
      (await opened).fill(module);
      return module;
    },
  });
}

/** @param {ArrayBuffer} bytes */
function open(bytes) {
  const [checksum, jsonBytes] = new Uint32Array(bytes, 0, 2);
  if (checksum !== checksumOf(bytes)) throw new Error("The snapshot is damaged.");
  let read = PREFIX_BYTES;

  /** @param {number} length */
  function next(length) {
    read += length;
    return new Uint8Array(bytes, read - length, length);
  }

  /** @type {Contents} */
  const { headerBytes, memoryBytes, pages, files } = JSON.parse(new TextDecoder().decode(next(jsonBytes)));
  const header = next(headerBytes).slice();

  /** @param {any} module Pyodide's Emscripten module, before Python has run in it. */
  function fill(module) {
    if (module.HEAPU8.length < memoryBytes && !module.growMemory(memoryBytes)) throw new Error("Out of memory.");
    const kept = new Set(pages);
    for (const address of pagesOf(memoryBytes)) {
      const page = pageAt(module.HEAPU8, address);
      if (kept.has(address)) page.set(next(PAGE_BYTES));
      // A page takes up none of the device's memory until it is written to.
      else if (!isBlank(page)) page.fill(0);
    }
    for (const [path, length] of files) {
      module.FS.mkdirTree(module.PATH.dirname(path));
      module.FS.writeFile(path, next(length).slice());
    }
    release(bytes);
  }

  return { header, fill };
}

/**
 * Give a buffer's memory back at once. A worker that is at rest collects no garbage, and would keep it for good.
 * @param {any} buffer
 */
function release(buffer) {
  buffer.transfer?.(0);
}

/** @param {number} memoryBytes */
function pagesOf(memoryBytes) {
  return Array.from({ length: memoryBytes / PAGE_BYTES }, (_, number) => number * PAGE_BYTES);
}

/**
 * @template {ArrayBufferLike} Buffer
 * @param {Uint8Array<Buffer>} memory
 * @param {number} address
 */
function pageAt(memory, address) {
  return memory.subarray(address, address + PAGE_BYTES);
}

/** @param {Uint8Array} page */
function isBlank({ buffer, byteOffset }) {
  const words = new Int32Array(buffer, byteOffset, PAGE_BYTES / 4);
  for (let at = 0; at < words.length; at++) if (words[at]) return false;
  return true;
}

/**
 * A hash of everything after the checksum's own place. It is several times quicker than the browser's SHA-256, and
 * needs to catch only accidents.
 * @param {ArrayBuffer} bytes
 */
function checksumOf(bytes) {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  let hash = bytes.byteLength;
  for (let at = 1; at < words.length; at++) hash = (Math.imul(hash, 31) + words[at]) | 0;
  for (const byte of new Uint8Array(bytes, words.byteLength)) hash = (Math.imul(hash, 31) + byte) | 0;
  return hash >>> 0;
}

/**
 * @param {any} files Emscripten's file system.
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(files, path) {
  if (!files.isDir(files.stat(path).mode)) return [path];
  /** @type {string[]} */
  const names = files.readdir(path);
  return names.filter((name) => name !== "." && name !== "..").flatMap((name) => filesIn(files, `${path}/${name}`));
}
