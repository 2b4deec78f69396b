// Keeps the snapshot of one build in the browser's Cache API. It is only a cache: without it, Python starts more slowly.

const ROOT = new URL("../../", import.meta.url);
/** The service worker deletes caches with names like this one when a new build takes over. */
const CACHE = `dandelions ${ROOT} snapshot`;
/** About three times a snapshot's size. With less room than this, it could take the room that games need. */
const ROOM_BYTES = 64 << 20;

/**
 * @param {string} build
 * @returns {Promise<Response | undefined>} Nothing if there is none, or if the browser refuses its storage.
 */
export async function findSnapshot(build) {
  return globalThis.caches?.match(keyOf(build), { cacheName: CACHE }).catch(() => undefined);
}

/**
 * Store a build's snapshot in place of any other. Throws if the storage is refused or nearly full.
 * @param {string} build
 * @param {() => Promise<ReadableStream>} make It is not called if there is no room for what it makes.
 */
export async function storeSnapshot(build, make) {
  await deleteSnapshot();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM_BYTES) throw new Error("There is too little room for a snapshot.");
  const snapshot = await make();
  await (await caches.open(CACHE)).put(keyOf(build), new Response(snapshot));
}

export async function deleteSnapshot() {
  await caches.delete(CACHE);
}

/** @param {string} build */
function keyOf(build) {
  return `${ROOT}snapshot?${build}`;
}
