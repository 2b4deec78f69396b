// This browser at one table: what it knows of it, and all that it can ask of the server.
/** @import { Body, Reply } from "../../shared/routes.d.ts" */
/** @import { SharedDevice } from "./shared-device.js" */
/** @import { Claimed, Joined, View } from "../../api.d.ts" */

import { Refusal, request } from "../../shared/api.js";
import { msg, paragraph } from "../../shared/language.js";
import { watchTable } from "../../shared/live.js";
import { notify } from "../../shared/page.js";
import { isRoll } from "../../shared/study/line.js";
import { keepTable, keptAt } from "../../shared/tables.js";
import { addedSince } from "./view.js";

const PUSH_TIMEOUT_MS = 1500;
const SLOW_REQUEST_MS = 1000;
const RESEND_MS = 1500;
const MOST_CONFLICT_RETRIES = 5;

export class TableSession {
  online = true;
  /** What to tell the player while a failed request is being retried. Empty otherwise. */
  retryNotice = "";
  /** How many requests have waited for their reply long enough for a player to wonder. */
  slowRequests = 0;
  /** Why the server cannot show this table, if it has said. */
  serverError = "";
  /** @type {View} The newest view received. It is set before `onView` is first called. */
  view = /** @type {any} */ (null);
  #listener;
  #live;
  #device;
  #pushes = new EventTarget();
  /** @type {number | null} The seat being asked for. Its push can arrive before the token that says whose it is. */
  joining = null;

  /**
   * @param {string} id
   * @param {{onView: (view: View) => void, onConnection: () => void, onGone: () => void}} listener
   * @param {SharedDevice | null} [device] Given when two pupils who meet here are both signed in on this device.
   */
  constructor(id, listener, device = null) {
    this.#device = device;
    this.id = id;
    this.#listener = listener;
    this.#live = watchTable(id, {
      token: () => this.#viewerToken,
      onTable: (table, first) => {
        this.online = true;
        if (first) listener.onConnection();
        if (first || table.version >= this.view.version) this.#receive(table);
      },
      onDown: (reason) => {
        this.online = false;
        this.serverError = reason ?? this.serverError;
        listener.onConnection();
        if (reason) return;
        // Where a proxy lets requests through but no sockets, this keeps the game going.
        this.#refresh().catch((error) => {
          this.serverError = error.status === 503 ? error.message : "";
          listener.onConnection();
        });
      },
      onGone: listener.onGone,
    });
    // Another tab may take a seat here.
    addEventListener("storage", () => this.#live.hello());
    addEventListener("beforeunload", (event) => (this.retryNotice || this.slowRequests) && event.preventDefault());
  }

  get token() {
    return keptAt(this.id)?.token ?? null;
  }

  /** A shared device looks on as a watcher does, so that the table's words call neither pupil "you". */
  get #viewerToken() {
    return this.#device?.isShared() ? null : this.token;
  }

  /**
   * Send a move until it is stored or refused. Its version makes sending it twice harmless.
   * @param {string} move
   * @param {View} seen What the player was looking at.
   */
  async play(move, seen) {
    const isStored = () => addedSince(seen, this.view)?.[0]?.event === move;
    await this.#retry(msg("Your move will be sent as soon as possible."), async () => {
      try {
        if (!isStored()) await this.#change((version) => this.#post("moves", { move, version }), seen);
      } catch (error) {
        if (!isStored()) throw error;
      }
    });
  }

  /** Take back the viewer's last move, even if rolls or other players' moves arrive meanwhile. */
  async undo() {
    const { undo_refusal } = this.view.you;
    if (undo_refusal) return notify(undo_refusal);
    await this.#change(
      (version) => this.#post("undo", { version }),
      this.view,
      (told) => isRoll(told) || !this.view.you.seats.includes(told.seat),
    );
    if (this.#device?.isShared() && this.view.takeback) await this.answer(true, this.view);
  }

  /**
   * @param {boolean} accept
   * @param {View} seen
   */
  answer(accept, seen) {
    return this.#change((version) => this.#post("takeback", { accept, version }), seen);
  }

  /** Take the other seat of a game by message. */
  switchSeat() {
    return this.#change((version) => this.#post("switch", { version }), this.view);
  }

  finish() {
    return this.#change(
      (version) => this.#post("finish", { version }),
      this.view,
      () => !this.view.over,
    );
  }

  /** @param {number} seat */
  async resign(seat) {
    const move = `resign=${seat}`;
    try {
      await this.#change(
        (version) => this.#post("moves", { move, version }),
        this.view,
        () => !this.view.over,
      );
    } catch (error) {
      if (this.view.last?.event !== move) throw error;
    }
  }

  /**
   * @param {number} seat
   * @param {Body<"/api/tables/ID/seats/0">} change
   */
  async reseat(seat, change) {
    await this.#awaitChange(this.#post(`seats/${seat}`, change));
  }

  /**
   * Take an open seat, unless one is being asked for already. The browser makes the token, so a retry is harmless.
   * @param {number} seat
   * @param {string} name
   */
  async join(seat, name) {
    if (this.joining !== null) return;
    this.joining = seat;
    try {
      await this.#acquire((token) => this.#post("join", { seat, name, token }));
    } finally {
      this.joining = null;
    }
  }

  carry() {
    return this.#post("carry");
  }

  /** @param {string} code */
  claim(code) {
    return this.#acquire((token) => this.#post("claim", { code, token }));
  }

  /**
   * @param {boolean} asPair Whether this game becomes the first of a pair.
   * @returns {Promise<string>} The next table's id.
   */
  async rematch(asPair) {
    return (await this.#post(asPair ? "rematch?pair=true" : "rematch")).id;
  }

  /**
   * Ask for a change to the position that was `seen`. Names and seats raise the version too, so a conflict is tried
   * again as long as every event since then is `harmless`.
   * @param {(version: number) => Promise<{version: number}>} post
   * @param {View} seen
   * @param {(told: View["log"][number]) => boolean} [harmless]
   */
  async #change(post, seen, harmless = () => false) {
    for (let conflicts = 0; addedSince(seen, this.view)?.every(harmless); conflicts++) {
      try {
        return await this.#awaitChange(post(this.view.version));
      } catch (error) {
        if (!(error instanceof Refusal) || error.status !== 409 || conflicts === MOST_CONFLICT_RETRIES) throw error;
        await this.#refresh();
      }
    }
    throw new Refusal(409, msg("The game changed just before that arrived, so nothing was done. Have another look."));
  }

  /**
   * A move goes by the socket. If that brings no reply it is posted as well, which its version makes harmless.
   * @template {string} Route
   * @param {Route} route
   * @param {Body<`/api/tables/ID/${Route}`>} [body]
   * @returns {Promise<Route extends "moves" ? {version: number} : Reply<"POST", `/api/tables/ID/${Route}`>>}
   */
  async #post(route, body) {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.#countSlow(1);
    }, SLOW_REQUEST_MS);
    try {
      const reply = route === "moves" && body ? await this.#live.move(body) : null;
      if (reply && "status" in reply) throw new Refusal(reply.status, reply.detail);
      const token = this.#device?.tokenFor(this.view, route, /** @type {object} */ (body)) ?? this.token;
      if (!token && route !== "join" && route !== "claim") {
        // The table was forgotten in another tab, and this one has not yet heard.
        this.#live.hello();
        throw new Refusal(401, msg("This browser no longer has a seat here."));
      }
      const how = /** @type {any} */ ({ method: "POST", body, token });
      return /** @type {any} */ (reply ?? (await request(`/api/tables/${this.id}/${route}`, how)));
    } finally {
      clearTimeout(timer);
      if (isSlow) this.#countSlow(-1);
    }
  }

  /**
   * Try something until it succeeds or is refused for good.
   * @template T
   * @param {string} notice What the player is told meanwhile.
   * @param {() => Promise<T>} attempt
   * @returns {Promise<T>}
   */
  async #retry(notice, attempt) {
    try {
      while (true) {
        try {
          return await attempt();
        } catch (error) {
          if (!isTransient(error)) throw error;
          this.#setRetryNotice(paragraph(error.status ? error.message : msg("The server cannot be reached."), notice));
          await new Promise((done) => setTimeout(done, RESEND_MS));
        }
      }
    } finally {
      this.#setRetryNotice("");
    }
  }

  /**
   * Wait for the reply to a change, and then until the view has that change.
   * @param {Promise<{version: number}>} posted
   */
  async #awaitChange(posted) {
    const { version } = await posted;
    await this.#catchUp(() => this.view.version >= version);
  }

  /**
   * Ask for seats under the token that `reserveToken` has kept, so that neither a lost reply nor a reload strands them.
   * @param {(token: string | null) => Promise<Joined | Claimed>} post
   */
  async #acquire(post) {
    const send = () => post(this.token);
    const reply = await this.#retry(msg("Your seat will be asked for again as soon as possible."), send);
    const seats = "seats" in reply ? reply.seats : [reply.seat];
    keepTable(this.id, { token: reply.token, seats });
    this.#live.hello();
    await this.#catchUp(() => seats.every((seat) => this.view.you.seats.includes(seat)));
  }

  /**
   * Wait for the push of something that has been stored, and fetch it if none comes.
   * @param {() => boolean} hasCome
   */
  async #catchUp(hasCome) {
    if (this.online && !hasCome()) {
      const signal = AbortSignal.timeout(PUSH_TIMEOUT_MS);
      await new Promise((done) => {
        this.#pushes.addEventListener("push", () => hasCome() && done(null), { signal });
        signal.addEventListener("abort", done);
      });
    }
    if (!hasCome()) await this.#refresh().catch(() => {});
  }

  /** Fetch what the socket would push. */
  async #refresh() {
    const before = this.view;
    const table = await request(`/api/tables/${this.id}/view`, { token: this.#viewerToken });
    // Who is connected, and what a token holds, can change within a version.
    const isAsNew = this.view === before && table.version === before?.version;
    if (!this.view || table.version > this.view.version || isAsNew) this.#receive(table);
  }

  /** @param {View} view */
  #receive(view) {
    const viewer = this.#viewerToken;
    this.view = this.#device?.seated(view) ?? view;
    if (viewer !== this.#viewerToken) this.#live.hello();
    this.serverError = "";
    this.#listener.onView(this.view);
    this.#pushes.dispatchEvent(new Event("push"));
  }

  /** @param {number} change */
  #countSlow(change) {
    this.slowRequests += change;
    this.#listener.onConnection();
  }

  /** @param {string} reason */
  #setRetryNotice(reason) {
    this.retryNotice = reason;
    this.#listener.onConnection();
  }
}

/**
 * Whether the same request may well succeed in a moment.
 * @param {unknown} error
 * @returns {error is Refusal}
 */
function isTransient(error) {
  return error instanceof Refusal && [0, 429, 502, 503, 504].includes(error.status);
}
