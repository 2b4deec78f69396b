// One Python worker, as the page sees it. `pool.js` decides when to start one, and what to give it.
/** @import { Reply, Request } from "./backend.js" */
import { openChannel } from "./channel.js";

/** A worker that is starting reports its downloads. If it is silent for this long, the host has stopped answering. */
const SILENCE_MS = 60_000;
/**
 * A saved site downloads nothing. Its worker is silent for this long only if it is stuck, or if the browser was ending
 * it just as this page took it over. Another worker may then do better.
 */
const SAVED_SILENCE_MS = 15_000;

/**
 * @typedef {object} Listener
 * @property {() => void} onReady
 * @property {(answer: {reply?: Reply, storage: string}) => void} onAnswer Without a `reply`, `storage` names an error.
 * @property {(cause: unknown, hasStalled?: boolean) => void} onDeath
 */

export class Python {
  isReady = false;
  /** Whether a later page could use it: its searches have kept little memory, and its storage has not failed. */
  isFit = true;
  #channel;
  #listener;
  #ending = new AbortController();
  #silenceTimer = 0;

  /**
   * @param {Listener} listener It is never called before the constructor has returned, or after `end`.
   * @param {string | null} snapshot The build whose snapshot to start from, if the device has it.
   */
  constructor(listener, snapshot) {
    this.#channel = openChannel(snapshot);
    this.#listener = listener;
    this.#channel.listen((event) => this.#hear(event));
    if (snapshot) this.#silenceTimer = setTimeout(() => listener.onDeath("It has not started."), SAVED_SILENCE_MS);
    else this.#expectProgress();
  }

  /** @param {Request} request The worker must be ready, and must have answered the request before. */
  send(request) {
    this.#channel.post(request);
  }

  /** @param {boolean} [isHandedOn] Whether the tab's next page may take it over. */
  end(isHandedOn) {
    if (this.#ending.signal.aborted) return;
    this.#ending.abort();
    clearTimeout(this.#silenceTimer);
    if (isHandedOn) this.#channel.handOn();
    else this.#channel.end();
  }

  /** @param {any} event A message from `worker.js`, or the error that ended it. */
  #hear(event) {
    if (this.#ending.signal.aborted) return;
    const { data } = event;
    if (!data) {
      event.preventDefault();
      this.#listener.onDeath(event.message);
    } else if (data.lock) this.#watchLock(data.lock);
    else if (data.isLoading) this.#expectProgress();
    else if (data.isReady) this.#becomeReady();
    else if (data.failure) this.#listener.onDeath(data.failure);
    else {
      this.isFit &&= data.isFit;
      this.#listener.onAnswer(data);
    }
  }

  /** @param {string} name The worker holds it while it lives. Browsers give no other sign that they have ended one. */
  #watchLock(name) {
    const { signal } = this.#ending;
    const onFreed = () => signal.aborted || this.#listener.onDeath("The worker has gone.");
    navigator.locks.request(name, { signal }, onFreed).catch(() => {});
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
