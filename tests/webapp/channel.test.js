import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

const HANDED_ON = "dandelions-python";
let stored;
let workers;
let window;
let pages = 0;

globalThis.SharedWorker = class {
  constructor(address, { name, extendedLifetime }) {
    new URL(address);
    Object.assign(this, { name, extendedLifetime });
    this.port = { postMessage: (message) => Object.assign(this, message), close() {} };
    workers.push(this);
  }
};
globalThis.sessionStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
  removeItem: (key) => stored.delete(key),
};
globalThis.addEventListener = (...given) => window.addEventListener(...given);
Object.defineProperty(globalThis, "navigator", { value: { serviceWorker: { controller: {} } } });

function openPage(dataset = {}) {
  window = new EventTarget();
  globalThis.document = { documentElement: { dataset: { site: "build", ...dataset } } };
  return import(`../../src/dandelions/webapp/site/channel.js?page=${pages++}`);
}

const leave = () => window.dispatchEvent(new Event("pagehide"));

beforeEach(() => {
  [stored, workers] = [new Map([[HANDED_ON, "first"]]), []];
});

test("a page without Python hides the tab's worker from a duplicated tab, and passes it on", async () => {
  await openPage();
  assert.equal(stored.size, 0);
  leave();
  assert.equal(stored.get(HANDED_ON), "first");
});

test("a page that is left before it has used its worker passes it on", async () => {
  await openPage({ python: "" });
  leave();
  assert.deepEqual([workers.map(({ name }) => name), stored.get(HANDED_ON)], [["first"], "first"]);
});

test("a page that the Back button brings back takes the worker that was handed on last", async () => {
  const { openChannel } = await openPage({ python: "" });
  leave();
  stored.set(HANDED_ON, "second");
  window.dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
  openChannel("build");
  assert.deepEqual([workers.at(-1).name, stored.size], ["second", 0]);
});

test("after an update, the old build's worker is ended", async () => {
  const { openChannel } = await openPage();
  const channel = openChannel("build");
  navigator.serviceWorker.controller = {};
  channel.handOn();
  assert.deepEqual([workers[0].isEnded, stored.size], [true, 0]);
});
