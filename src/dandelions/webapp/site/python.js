// One Python worker, as the page sees it. `pool.js` decides when to start one, and what to give it.
/** @import { Reply, Request } from "./backend.js" */

/** A worker that is starting reports its downloads. If it is silent for this long, the host has stopped answering. */
const SILENCE_MS = 60_000;

/**
 * @typedef {object} Listener
 * @property {() => void} onReady
 * @property {(answer: {reply?: Reply, storage: string}) => void} onAnswer Without a `reply`, `storage` names an error.
 * @property {(cause: unknown, hasStalled?: boolean) => void} onDeath
 */

export class Python {
  isReady = false;
  #worker;
  #listener;
  #hasEnded = false;
  #silenceTimer = 0;

  /**
   * @param {Listener} listener It is never called before the constructor has returned, or after `end`.
   * @param {string | null} snapshot The build whose snapshot to start from, if the device has it.
   */
  constructor(listener, snapshot) {
    const { worker, events } = takeEarlyWorker() ?? { worker: newWorker(snapshot), events: [] };
    this.#worker = worker;
    this.#listener = listener;
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => this.#hear(event);
    this.#expectProgress();
    for (const event of events) queueMicrotask(() => this.#hear(event));
  }

  /** @param {Request} request The worker must be ready, and must have answered the request before. */
  send(request) {
    this.#worker.postMessage(request);
  }

  end() {
    clearTimeout(this.#silenceTimer);
    this.#worker.terminate();
    this.#hasEnded = true;
  }

  /** @param {any} event A message from `worker.js`, or the error that ended it. */
  #hear(event) {
    if (this.#hasEnded) return;
    const { data } = event;
    if (!data) {
      event.preventDefault();
      this.#listener.onDeath(event.message);
    } else if (data.lock) navigator.locks.request(data.lock, () => this.#onLockFreed()).catch(() => {});
    else if (data.isLoading) this.#expectProgress();
    else if (data.isReady) this.#becomeReady();
    else if (data.failure) this.#listener.onDeath(data.failure);
    else this.#listener.onAnswer(data);
  }

  /** A worker holds its lock for as long as it lives. Browsers give no other sign that they have ended one. */
  #onLockFreed() {
    if (!this.#hasEnded) this.#listener.onDeath("The worker has gone.");
  }

  #expectProgress() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.#listener.onDeath("Its download has stalled.", true), SILENCE_MS);
  }

  #becomeReady() {
    clearTimeout(this.#silenceTimer);
    this.isReady = true;
    this.#listener.onReady();
  }
}

/** @param {string | null} snapshot */
function newWorker(snapshot) {
  return new Worker(new URL(snapshot ? `worker.js?snapshot=${snapshot}` : "worker.js", import.meta.url), {
    type: "module",
  });
}

/** Whether `early.js` has started a worker that nobody has taken over yet. */
export function hasEarlyWorker() {
  return "earlyPython" in globalThis;
}

/** @returns {{worker: Worker, events: Event[]} | undefined} The worker, and what it has said so far. */
function takeEarlyWorker() {
  const early = Reflect.get(globalThis, "earlyPython");
  Reflect.deleteProperty(globalThis, "earlyPython");
  return early;
}
