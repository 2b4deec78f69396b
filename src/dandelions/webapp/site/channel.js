// Starts `worker.js`, and carries messages to and from it. Where the browser lets a shared worker outlive its page, the
// worker is one of those, and a tab's next page takes it over with Python already running. No two pages ever share it.
//
// A page that is marked `data-python` also loads this module by itself, so that Python starts while its others load.

/** In `sessionStorage`, the name of the worker that this tab's last page has handed on. */
const HANDED_ON = "dandelions-python";
/** That name, while this page is shown and has not used it. A duplicated tab would find it in its copy of the storage. */
let inherited = takeName();

function takeName() {
  try {
    const name = sessionStorage.getItem(HANDED_ON);
    sessionStorage.removeItem(HANDED_ON);
    return name;
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @returns {boolean} False if the browser refuses its storage.
 */
function leaveName(name) {
  try {
    sessionStorage.setItem(HANDED_ON, name);
    return true;
  } catch {
    return false;
  }
}

/**
 * This page's build, or null until the service worker has all of it. Files from the host itself could be of two builds.
 * @returns {string | null}
 */
export function savedBuild() {
  return (globalThis.navigator?.serviceWorker?.controller && document.documentElement.dataset.site) || null;
}

export class Channel {
  /** @type {Event[]} What came before anyone listened. */
  #unheard = [];
  /** @type {(event: Event) => void} */
  #listener = (event) => this.#unheard.push(event);
  /** @type {Worker | MessagePort} */
  #port;
  /** @type {{name: string, lease: string} | null} Null for an ordinary worker. */
  #lasting = null;
  #controller = globalThis.navigator?.serviceWorker?.controller;

  /** @param {string | null} build With it, the worker starts from that build's snapshot, and may outlive the page. */
  constructor(build) {
    const address = new URL(build ? `worker.js?snapshot=${build}` : "worker.js", import.meta.url);
    const hear = (/** @type {Event} */ event) => this.#listener(event);
    const lasting = build ? lastingWorker(address) : null;
    const worker = lasting?.worker ?? new Worker(address, { type: "module" });
    this.#port = "port" in worker ? worker.port : worker;
    worker.onerror = this.#port.onmessage = hear;
    if (!lasting) return;
    // A page cannot terminate a shared worker. It revokes this address instead, which a searching worker checks.
    this.#lasting = { name: lasting.name, lease: URL.createObjectURL(new Blob()) };
    this.post({ lease: this.#lasting.lease });
  }

  /** @param {(event: Event) => void} listener Gets each message and error, but none before this call has returned. */
  listen(listener) {
    this.#listener = listener;
    for (const event of this.#unheard.splice(0)) queueMicrotask(() => listener(event));
  }

  /** @param {object} message */
  post(message) {
    this.#port.postMessage(message);
  }

  end() {
    if ("terminate" in this.#port) this.#port.terminate();
    else this.post({ isEnded: true });
    if (this.#lasting) URL.revokeObjectURL(this.#lasting.lease);
  }

  /**
   * Leave a worker that has no request running for the tab's next page. It is ended instead if it cannot outlive this
   * page, or if the site has been updated since this page took it.
   */
  handOn() {
    const name = this.#lasting && this.#controller === navigator.serviceWorker.controller && this.#lasting.name;
    if (name && leaveName(name)) this.post({ isHandedOn: true });
    else this.end();
  }
}

/**
 * The worker that the last page has handed on, or else a new one. Null where workers cannot outlive their pages.
 * @param {URL} address
 */
function lastingWorker(address) {
  try {
    if (!hasExtendedLifetime()) return null;
    const name = inherited ?? takeName() ?? crypto.randomUUID();
    inherited = null;
    const options = { type: /** @type {const} */ ("module"), name, extendedLifetime: true };
    return { name, worker: new SharedWorker(address, options) };
  } catch {
    return null;
  }
}

/** A browser reads only the options that it knows. The address is invalid, so no worker is made. */
function hasExtendedLifetime() {
  let isRead = false;
  /** @type {any} */
  const options = {
    get extendedLifetime() {
      isRead = true;
      return true;
    },
  };
  try {
    new SharedWorker("http://[", options);
  } catch {}
  return isRead;
}

// On a first visit, Python's downloads would hold up the page's own.
let early = savedBuild() && "python" in document.documentElement.dataset ? new Channel(savedBuild()) : null;

// A page that has made no use of the tab's worker passes it on all the same.
globalThis.addEventListener?.("pagehide", () => {
  early?.handOn();
  if (inherited) leaveName(inherited);
  [early, inherited] = [null, null];
});
globalThis.addEventListener?.("pageshow", ({ persisted }) => {
  if (persisted) inherited = takeName();
});

/** Whether a worker has started with the page, and `openChannel` has not yet given it out. */
export function hasEarlyWorker() {
  return early !== null;
}

/** @param {string | null} build As for `Channel`. */
export function openChannel(build) {
  const channel = early ?? new Channel(build);
  early = null;
  return channel;
}
