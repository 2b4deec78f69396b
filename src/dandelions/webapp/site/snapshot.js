// A snapshot is a copy of Python's memory and files, from which it starts without importing anything again. All use of
// Pyodide's private API for that is in this file, and `tests/webapp/snapshot.test.js` fails if an upgrade changes it.
//
// The bytes are a checksum, the length of the `Contents` as JSON, that JSON, and then the parts that it lists.
// Each of these is padded to whole words of four bytes.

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
 * @returns {ReadableStream<Uint8Array>} It reads from Python's own memory, so Python must not run until it has ended.
 */
export function takeSnapshot(python) {
  /** @type {Uint8Array<ArrayBuffer>} */
  const memory = python._module.HEAPU8;
  const memoryBytes = memory.length;
  const header = headerOf(python);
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
  const kept = pages.map((address) => pageAt(memory, address));
  const parts = [Int32Array.of(json.length), ...[json, header, ...kept, ...files].map(wordsOf)];
  parts.unshift(Int32Array.of(parts.reduce(checksum, 0)));
  return new ReadableStream({
    pull(stream) {
      const part = parts.shift();
      if (part) stream.enqueue(new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
      else stream.close();
    },
  });
}

/**
 * Pyodide's own snapshot is its header and a copy of all its memory. The memory is hidden from it to save that copy.
 * @param {any} python
 * @returns {Uint8Array<ArrayBuffer>}
 */
function headerOf(python) {
  const { HEAP8 } = python._module;
  python._module.HEAP8 = new Int8Array();
  const header = python.makeMemorySnapshot();
  python._module.HEAP8 = HEAP8;
  return header;
}

/** @param {Uint8Array<ArrayBuffer>} bytes They are padded with zeros if they do not fill whole words. */
function wordsOf(bytes) {
  const count = Math.ceil(bytes.length / 4);
  if (bytes.length % 4 === 0) return new Int32Array(bytes.buffer, bytes.byteOffset, count);
  const words = new Int32Array(count);
  new Uint8Array(words.buffer).set(bytes);
  return words;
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
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  const [expected, jsonBytes] = words;
  if (expected !== checksum(0, words.subarray(1))) throw new Error("The snapshot is damaged.");
  let read = PREFIX_BYTES;

  /** @param {number} length */
  function next(length) {
    const part = new Uint8Array(bytes, read, length);
    read += Math.ceil(length / 4) * 4;
    return part;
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
    // A worker that is at rest collects no garbage, so it would keep these bytes for good.
    /** @type {any} */ (bytes).transfer?.(0);
  }

  return { header, fill };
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
 * This is several times quicker than the browser's SHA-256, and needs to catch only accidents.
 * @param {number} before The checksum of the words that come before these, or 0.
 * @param {Int32Array} words
 */
function checksum(before, words) {
  let hash = before;
  for (let at = 0; at < words.length; at++) hash = (Math.imul(hash, 31) + words[at]) | 0;
  return hash;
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
