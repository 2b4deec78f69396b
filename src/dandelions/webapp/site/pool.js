// Shares a page's requests between at most two Python workers. One worker is enough until a search takes long. A second
// is then started, so that moves need not wait for the search.
/** @import { Reply, Request } from "./backend.js" */

import { StorageError } from "../shared/indexed-db.js";
import { msg } from "../shared/language.js";
import { Python } from "./python.js";

const MOST_WORKERS = 2;
/** A request is given up when this many workers have died on it. */
const MOST_DEATHS = 3;
/** A search that ends sooner than this holds a move up for less time than a second worker takes to start. */
const LONG_SEARCH_MS = 150;
const IDLE_KEPT_MS = 3000;
const STOPPED = 499;
const UNAVAILABLE = 503;

/**
 * The requests of one lane are answered one at a time, in order. `quick` is for moves and frames, `search` for what the
 * player waits for, and `idle` for searches that nobody waits for.
 * @typedef {"quick" | "search" | "idle"} Lane
 */
/**
 * @typedef {object} Job
 * @property {Request} request
 * @property {Lane} lane
 * @property {Python | null} python The worker that has it, or null while it waits.
 * @property {number} deaths
 * @property {(reply: Reply) => void} resolve
 * @property {(error: Error) => void} reject
 */

export class Pool {
  /** @type {Python[]} */
  #workers = [];
  /** @type {Python | undefined} All of the `search` lane goes to one worker, which keeps its memory and its caches. */
  #searcher;
  /** @type {Job[]} In the order in which they were asked. */
  #jobs = [];
  /** @type {Set<Lane>} */
  #usedLanes = new Set();
  #isSuspended = false;
  #hasLostWorker = false;
  #snapshot;

  /** @param {() => string | null} snapshot Gives the build whose snapshot a new worker may start from. */
  constructor(snapshot) {
    this.#snapshot = snapshot;
  }

  get isReady() {
    return this.#workers.some(({ isReady }) => isReady);
  }

  /** @param {Lane} [lane] By default, any lane. */
  isBusy(lane) {
    return this.#jobs.some((job) => !lane || job.lane === lane);
  }

  /** Start a worker before it is needed, unless there is one. */
  start() {
    if (!this.#workers.length) this.#addWorker();
  }

  /**
   * @param {Request} request
   * @param {Lane} lane
   * @param {AbortSignal} [signal] Stops it.
   * @returns {Promise<Reply>}
   */
  ask(request, lane, signal) {
    return new Promise((resolve, reject) => {
      const job = { request, lane, python: null, deaths: 0, resolve, reject };
      this.#jobs.push(job);
      this.#usedLanes.add(lane);
      signal?.addEventListener("abort", () => this.#stop(job));
      this.#dispatch();
    });
  }

  /** Hand one worker on to the tab's next page, and end the other. Unanswered requests stay queued until `resume`. */
  suspend() {
    this.#isSuspended = true;
    const fit = this.#workers.filter((python) => python.isFit && !this.#jobOf(python));
    const kept = fit.find((python) => python.isReady && python !== this.#searcher) ?? fit[0];
    kept?.end(true);
    for (const python of this.#workers) this.#end(python);
  }

  resume() {
    this.#isSuspended = false;
    this.#dispatch();
  }

  #dispatch() {
    if (this.#isSuspended) return;
    for (const lane of /** @type {Lane[]} */ (["quick", "search", "idle"])) {
      const job = this.#jobs.find((one) => one.lane === lane);
      if (!job || job.python) continue;
      const python = this.#freeWorkerFor(lane);
      if (python) this.#run(job, python);
      else this.#makeRoomFor(job);
    }
  }

  /** @param {Lane} lane */
  #freeWorkerFor(lane) {
    const free = this.#workers.filter((python) => python.isReady && !this.#jobOf(python));
    const [searcher, other] = [free.find((one) => one === this.#searcher), free.find((one) => one !== this.#searcher)];
    if (lane === "quick") return other ?? searcher;
    return lane === "search" && this.#searcher ? searcher : other;
  }

  /**
   * Start a worker for a job that has none, unless one will soon be free for it. An idle search gives up its own.
   * @param {Job} job
   */
  #makeRoomFor({ lane }) {
    if (this.#workers.some((python) => !python.isReady)) return;
    if (lane !== "idle" && this.#jobs.some((job) => job.python && job.lane === "quick")) return;
    const idle = this.#jobs.find((job) => job.lane === "idle")?.python;
    if (idle && this.#workers.length === MOST_WORKERS) this.#end(idle);
    this.#addWorker();
  }

  /**
   * @param {Job} job
   * @param {Python} python
   */
  #run(job, python) {
    job.python = python;
    python.send(job.request);
    if (job.lane === "search") this.#searcher = python;
    if (job.lane === "quick") return;
    // A page that has used only one lane, as Puzzles does, has nothing else for a second worker to do.
    setTimeout(() => this.#jobOf(python) === job && this.#usedLanes.size > 1 && this.#addWorker(), LONG_SEARCH_MS);
  }

  #addWorker() {
    if (this.#workers.length === MOST_WORKERS) return;
    /** @type {Python} */
    const python = new Python(
      {
        onReady: () => this.#dispatch(),
        onAnswer: (answer) => this.#onAnswer(python, answer),
        onDeath: (cause, hasStalled) => this.#onDeath(python, cause, hasStalled),
      },
      // The snapshot may be what the lost worker died of.
      this.#hasLostWorker ? null : this.#snapshot(),
    );
    this.#workers = [...this.#workers, python];
  }

  /**
   * @param {Python} python
   * @param {{reply?: Reply, storage: string}} answer
   */
  #onAnswer(python, { reply, storage }) {
    const job = this.#jobOf(python);
    if (!job) return;
    this.#remove(job);
    if (reply) job.resolve(reply);
    else job.reject(new StorageError(storage));
    if (job.lane === "idle") setTimeout(() => this.#release(python), IDLE_KEPT_MS);
    this.#dispatch();
  }

  /**
   * Give back the memory of a worker's idle searches, once there are no more.
   * @param {Python} python
   */
  #release(python) {
    if (!this.isBusy() && python !== this.#searcher) this.#end(python);
  }

  /**
   * A static host cannot give workers shared memory, so the only way to interrupt a search is to end its worker.
   * @param {Job} job
   */
  #stop(job) {
    if (!this.#jobs.includes(job)) return;
    this.#remove(job);
    job.resolve({ status: STOPPED, answer: { detail: msg("The search was stopped.") } });
    if (job.python) this.#end(job.python);
    this.start();
    this.#dispatch();
  }

  /**
   * A dead worker's request is sent again. That is harmless, since every change names the version that it follows.
   * @param {Python} python
   * @param {unknown} cause
   * @param {boolean} [hasStalled] A download that has stalled is not tried again for the same request.
   */
  #onDeath(python, cause, hasStalled) {
    console.warn("Python stopped:", cause);
    const job = python.isReady ? this.#jobOf(python) : this.#jobs.find((one) => !one.python);
    this.#hasLostWorker = true;
    this.#end(python);
    if (job) job.deaths += hasStalled ? MOST_DEATHS : 1;
    if (job && job.deaths >= MOST_DEATHS) {
      const detail = python.isReady
        ? msg("The computer stopped before it had an answer. Please try again.")
        : msg("The games could not be loaded. Check the connection, and try again.");
      this.#remove(job);
      job.resolve({ status: UNAVAILABLE, answer: { detail } });
    }
    this.#dispatch();
  }

  /** @param {Python} python Its job, if it has one, waits again. */
  #end(python) {
    const job = this.#jobOf(python);
    if (job) job.python = null;
    python.end();
    this.#workers = this.#workers.filter((one) => one !== python);
    if (python === this.#searcher) this.#searcher = undefined;
  }

  /** @param {Python} python */
  #jobOf(python) {
    return this.#jobs.find((job) => job.python === python);
  }

  /** @param {Job} job */
  #remove(job) {
    this.#jobs = this.#jobs.filter((one) => one !== job);
  }
}
