import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { holdLease, interrupts } from "../../src/dandelions/webapp/site/lease.js";

const PYODIDE = new URL("../../node_modules/pyodide/pyodide.mjs", import.meta.url);

test("Python runs while its lease is held, and not after", { skip: !existsSync(PYODIDE) }, async ({ mock }) => {
  const python = await (await import(PYODIDE)).loadPyodide();
  let checks = 0;
  globalThis.close = mock.fn();
  globalThis.XMLHttpRequest = class {
    open() {}
    send() {
      if (++checks === 3) throw new Error("revoked");
    }
  };
  python.setInterruptBuffer(interrupts);
  holdLease("blob:lease");
  assert.throws(() => python.runPython("for _ in range(10**9): pass"), /KeyboardInterrupt/);
  assert.deepEqual([checks, close.mock.callCount()], [3, 1]);
});
