// Keeps the snapshot of one build in the browser's Cache API. It is only a cache: without it, Python starts more slowly.

const ROOT = new URL("../../", import.meta.url);
/** The service worker deletes caches with names like this one when a new build takes over. */
const CACHE = `dandelions ${ROOT} snapshot`;
/** A snapshot is kept only if this many times its size is free, so that it never takes the room that games need. */
const ROOM = 3;

/**
 * @param {string} build
 * @returns {Promise<Response | undefined>} Nothing if there is none, or if the browser refuses its storage.
 */
export async function findSnapshot(build) {
  return globalThis.caches?.match(keyOf(build), { cacheName: CACHE }).catch(() => undefined);
}

/**
 * Store a build's snapshot in place of any other.
 * @param {string} build
 * @param {Uint8Array<ArrayBuffer>} snapshot
 */
export async function storeSnapshot(build, snapshot) {
  await deleteSnapshot();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM * snapshot.length) throw new Error("There is too little room for a snapshot.");
  await (await caches.open(CACHE)).put(keyOf(build), new Response(snapshot));
}

export async function deleteSnapshot() {
  await caches.delete(CACHE);
}

/** @param {string} build */
function keyOf(build) {
  return `${ROOT}snapshot?${build}`;
}
