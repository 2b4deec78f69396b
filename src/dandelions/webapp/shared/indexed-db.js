// Transactions on IndexedDB as promises. Pages and workers both use this.

/** Any failure of storage. Its message is the name of the browser's own error. */
export class StorageError extends Error {}

// Safari freezes a page for the Back button even in the middle of a transaction, and the next page then waits for that
// transaction for ever. So a page that is being put away aborts its transactions, as closing it would, and begins none
// until it is back. Committing them instead does not always free the next page.

/** @type {Set<IDBTransaction>} */
const running = new Set();
/** @type {Promise<unknown> | null} While the page is put away, its return. */
let comingBack = null;

globalThis.addEventListener?.("pagehide", ({ persisted }) => {
  if (!persisted) return;
  comingBack = new Promise((done) => addEventListener("pageshow", done, { once: true })).then(() => {
    comingBack = null;
  });
  for (const transaction of running) {
    try {
      transaction.abort();
      running.delete(transaction);
    } catch {
      // The transaction has ended, or is being committed.
    }
  }
});

/**
 * Runs `work` in a transaction, and returns its result once that is stored. A cache may ask for `relaxed` durability.
 * If the page is put away meanwhile, nothing is stored, and `work` runs again when the page is back.
 * @typedef {<T>(
 *   names: string[],
 *   mode: IDBTransactionMode,
 *   work: (...stores: IDBObjectStore[]) => Promise<T>,
 *   durability?: IDBTransactionDurability,
 * ) => Promise<T>} Transact
 */

/**
 * The database is opened when it is first used, and again after a failure. A page closes its connection when a newer
 * version asks, so an older tab that is still open does not hold up an upgrade.
 * @param {string} name
 * @param {number} version
 * @param {(opening: IDBOpenDBRequest, from: number) => void} upgrade `from` is the version that is stored, or 0.
 * @returns {Transact}
 */
export function connector(name, version, upgrade) {
  /** @type {Promise<IDBDatabase> | null} */
  let connection = null;

  async function connect() {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = ({ oldVersion }) => upgrade(opening, oldVersion);
    const database = await resultOf(opening);
    database.onclose = database.onversionchange = () => {
      database.close();
      connection = null;
    };
    return database;
  }

  /** @type {Transact} */
  const transact = async (names, mode, work, durability = "strict") => {
    let isPutOff = false;
    try {
      connection ??= connect();
      const database = await connection;
      if (comingBack) return comingBack.then(() => transact(names, mode, work, durability));
      const transaction = database.transaction(names, mode, { durability });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const working = work(...names.map((store) => transaction.objectStore(store)));
      working.catch(() => transaction.error ?? transaction.abort()).catch(() => {});
      running.add(transaction);
      const both = Promise.all([working, ended]).finally(() => {
        isPutOff = !running.delete(transaction);
      });
      return (await both)[0];
    } catch (error) {
      if (isPutOff) return transact(names, mode, work, durability);
      connection = null;
      throw new StorageError(/** @type {Error | null} */ (error)?.name);
    }
  };
  return transact;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string[]} prefix The first parts of a key. IndexedDB sorts an array after every string and number. */
export function beginningWith(prefix) {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}
