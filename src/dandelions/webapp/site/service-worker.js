// Keeps one whole build of the site, and serves nothing else. The build puts its `BUILD` above this, at the site's root.
// A new build waits until no page of the old one is open, or Home is the only one and asks, so no game is interrupted.

/** @type {any} */
const worker = self;
/** @type {{version: string, files: Record<string, string>}} Each file with its integrity hash. */
const { version, files } = worker.BUILD;
const ROOT = worker.registration.scope;
const FAMILY = `dandelions ${ROOT} `;
const CACHE = FAMILY + version;
const DOWNLOADS_AT_ONCE = 4;

/** The hash makes a file from another build, or one that was cut short, fail the whole installation. */
async function install() {
  const cache = await caches.open(CACHE);
  const isTranslation = (/** @type {string} */ path) => Number(/^(languages|answers)\//.test(path));
  // The last is fetched first. Other languages can wait until the games have arrived.
  const missing = Object.entries(files).sort(([a], [b]) => isTranslation(b) - isTranslation(a));

  async function download() {
    for (let file = missing.pop(); file; file = missing.pop()) {
      const [path, integrity] = file;
      // What an earlier build or an interrupted download has kept is not fetched again.
      const reply = (await caches.match(keyOf(path))) ?? (await fetch(ROOT + path, { cache: "no-cache", integrity }));
      if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
      // Browsers refuse to open a page from a reply that was redirected, as some hosts do to drop ".html".
      const headers = { "Content-Type": reply.headers.get("Content-Type") ?? "" };
      await cache.put(keyOf(path), new Response(await reply.blob(), { headers }));
    }
  }

  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
}

async function activate() {
  // A build that is installing now has a cache too, and browsers list caches from the oldest.
  const family = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(family.slice(0, family.indexOf(CACHE)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {Promise<void> | null} */
let repairing = null;

/**
 * Another site on the same host can delete our cache. It is filled again, or else given up for the host's newer build.
 * @param {any} event
 * @param {string} path
 */
async function repaired(event, path) {
  repairing ??= install().finally(() => {
    repairing = null;
  });
  await repairing.catch(() => {});
  return (await caches.match(keyOf(path), { cacheName: CACHE })) ?? fetch(event.request);
}

/** @param {string} path */
function keyOf(path) {
  return `${ROOT}${path}?${encodeURIComponent(files[path])}`;
}

/** @param {{source: any}} message */
async function activateIfAlone({ source }) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = pages.filter((/** @type {{url: string}} */ { url }) => url.startsWith(ROOT));
  if (ours.length <= 1) await worker.skipWaiting();
  else source.postMessage("another page is open");
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(activateIfAlone(event)));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, method } = event.request;
  const asked = url.startsWith(ROOT) ? url.slice(ROOT.length).replace(/[?#].*/, "") : null;
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((name) => name && Object.hasOwn(files, name));
  if (!path || method !== "GET") return;
  const kept = caches.match(keyOf(path), { cacheName: CACHE });
  event.respondWith(kept.then((reply) => reply ?? repaired(event, path)));
});
