// These run the installed Pyodide, so they fail if an upgrade changes the private API that snapshots depend on.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { before, describe, test } from "node:test";
import { FOR_SNAPSHOT, restoreSnapshot, takeSnapshot } from "../../src/dandelions/webapp/site/snapshot.js";

const PYODIDE = new URL("../../node_modules/pyodide/", import.meta.url);
const PREPARE = `
import pathlib, secrets
from js import Uint8Array
large = b"x" * (20 << 20)  # More than Pyodide's first memory has room for.
pathlib.Path("books").mkdir()
pathlib.Path("books/book.txt").write_text("c3")`;

async function restored(bytes) {
  const { loadPyodide } = await import(`${PYODIDE}pyodide.mjs`);
  const interpreter = await import(`${PYODIDE}pyodide.asm.mjs`);
  return restoreSnapshot(Promise.resolve(bytes.slice().buffer), loadPyodide, interpreter.default);
}

describe("a snapshot", { skip: !existsSync(PYODIDE) }, () => {
  let snapshot;

  before(async () => {
    const python = await (await import(`${PYODIDE}pyodide.mjs`)).loadPyodide(FOR_SNAPSHOT);
    python.runPython(PREPARE);
    snapshot = new Uint8Array(await new Response(takeSnapshot(python)).arrayBuffer());
  });

  test("brings back Python's objects, its files and its hold on JavaScript, and can import and await", async () => {
    const python = await restored(snapshot);
    const found = await python.runPythonAsync(`
import asyncio, fractions
await asyncio.sleep(0)
str([large.count(b"x") >> 20, pathlib.Path("books/book.txt").read_text(), Uint8Array.new(3).length])`);
    assert.equal(found, "[20, 'c3', 3]");
  });

  test("holds Python's memory only once", () => assert.ok(snapshot.length < 40 << 20, `${snapshot.length} bytes`));

  test("gives other secrets each time", async () => {
    const token = async () => (await restored(snapshot)).runPython("secrets.token_hex()");
    assert.notEqual(await token(), await token());
  });

  test("is refused if one bit has changed, or if it is cut short", async () => {
    const flipped = (at) => snapshot.with(at, snapshot.at(at) ^ 1);
    for (const damaged of [flipped(5_000_000), flipped(-1), snapshot.subarray(0, -4)])
      await assert.rejects(restored(damaged), /damaged/);
  });
});
