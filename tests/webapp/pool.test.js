import "./no-page.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Pool } from "../../src/dandelions/webapp/site/pool.js";

let workers;
let pool;
let tick;

globalThis.Worker = class {
  sent = [];
  constructor(address) {
    this.address = String(address);
    workers.push(this);
  }
  postMessage(request) {
    this.sent.push(request);
  }
  terminate() {
    this.isEnded = true;
  }
  say(data) {
    this.onmessage({ data });
    return this;
  }
};

const ready = (number) => workers[number].say({ isReady: true });
const answer = (number) => workers[number].say({ reply: { status: 200, answer: workers[number].sent.at(-1) } });
const living = () => workers.filter(({ isEnded }) => !isEnded);

beforeEach(({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(console, "warn", () => {});
  [workers, pool, tick] = [[], new Pool(() => "build"), (ms) => mock.timers.tick(ms)];
});

/** A first worker that has answered a frame, and is now searching. */
function searching(lane = "search", signal = undefined) {
  pool.ask("frame", "quick");
  ready(0);
  answer(0);
  return pool.ask("long", lane, signal);
}

test("a slow download goes on, and one that has stalled is given up with a reason", async () => {
  const reply = pool.ask("frame", "quick");
  for (let part = 0; part < 10; part++) {
    workers[0].say({ isLoading: true });
    tick(50_000);
  }
  assert.ok(!workers[0].isEnded);
  tick(10_000);
  assert.match((await reply).answer.detail, /could not be loaded/);
});

test("a page that only searches has one worker, which may be silent for any length of time", () => {
  pool.ask("puzzle", "search");
  ready(0);
  tick(3_600_000);
  assert.deepEqual([workers.length, living().length], [1, 1]);
});

test("a short hint starts no second worker", async () => {
  const hint = searching();
  answer(0);
  tick(10_000);
  assert.deepEqual([(await hint).answer, workers.length], ["long", 1]);
});

test("during a long search, moves go in order to a second worker, and searches stay with the first", () => {
  searching();
  tick(1000);
  ready(1);
  for (const move of ["a1", "b1"]) pool.ask(move, "quick");
  pool.ask("review", "search");
  answer(0);
  answer(0);
  assert.deepEqual(workers[1].sent, ["a1"]);
  answer(1);
  assert.deepEqual(workers[0].sent, ["frame", "long", "review"]);
  assert.deepEqual(workers[1].sent, ["a1", "b1"]);
});

test("a move goes to the searching worker if that is free before the second has started", () => {
  searching();
  pool.ask("a1", "quick");
  assert.equal(workers.length, 2);
  answer(0);
  assert.equal(workers[0].sent.at(-1), "a1");
});

test("after a stopped search, the next one waits for no start", async () => {
  const stop = new AbortController();
  const stopped = searching("search", stop.signal);
  tick(1000);
  ready(1);
  stop.abort();
  pool.ask("hint", "search");
  assert.deepEqual([(await stopped).status, living(), workers[1].sent], [499, [workers[1]], ["hint"]]);
});

test("an idle search makes way when both workers are needed, is asked again, and then gives its memory back", async () => {
  const tally = searching("idle");
  pool.ask("hint", "search");
  ready(1);
  pool.ask("a1", "quick");
  assert.deepEqual(living(), [workers[1], workers[2]]);
  ready(2);
  answer(2);
  answer(2);
  answer(1);
  assert.deepEqual([workers[2].sent, (await tally).status], [["a1", "long"], 200]);
  tick(3000);
  assert.deepEqual(living(), [workers[1]]);
});

test("a worker that dies is replaced by one that does not use the snapshot, until three have died", async () => {
  const reply = pool.ask("a1", "quick");
  for (const number of [0, 1, 2]) ready(number).say({ failure: "crash" });
  assert.match((await reply).answer.detail, /stopped before it had an answer/);
  const snapshots = workers.map(({ address }) => new URL(address).searchParams.get("snapshot"));
  assert.deepEqual(snapshots, ["build", null, null]);
});

test("a page that is put away ends its workers, and asks again when it comes back", () => {
  searching();
  pool.suspend();
  tick(1000);
  assert.deepEqual(living(), []);
  pool.resume();
  assert.deepEqual(ready(1).sent, ["long"]);
});

test("a worker of a saved site that never says a word is replaced, and the request is answered", async () => {
  const reply = pool.ask("frame", "quick");
  tick(15_000);
  ready(1);
  answer(1);
  assert.deepEqual([living(), (await reply).status], [[workers[1]], 200]);
});
