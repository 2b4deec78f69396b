import assert from "node:assert/strict";
import { test } from "node:test";

const MODULE = "../../src/dandelions/webapp/shared/language.js";
const FILES = {
  "index.json": ["en", "es", "ja"],
  "es.json": { "{count} page": ["{count} página", "{count} páginas"], "Table {number}": ["Mesa {number}"] },
  "ja.json": { "{count} page": ["{count}ページ"], "sentences\u0004{start} {next}": ["{start}{next}"] },
};

/** The module as a browser with these languages would load it. */
function loaded(languages, search = "", stored = {}) {
  Object.defineProperty(globalThis, "navigator", { value: { languages }, configurable: true });
  globalThis.location = new URL(`http://localhost/${search}`);
  globalThis.history = { replaceState: (_, __, url) => Object.assign(globalThis, { location: url }) };
  globalThis.localStorage = {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
  };
  globalThis.fetch = async (path) => Response.json(FILES[path.split("/").at(-1)]);
  return import(`${MODULE}?${languages}${search}`);
}

test("the address chooses the language, then the first of the browser's that is spoken", async () => {
  assert.equal((await loaded(["es"], "?lang=ja")).language, "ja");
  assert.equal((await loaded(["fr", "es-MX", "en"])).language, "es");
  assert.equal((await loaded(["fr"])).language, "en");
});

test("a language in the address is remembered, and leaves the address", async () => {
  const stored = {};
  await loaded(["en"], "?id=7&lang=es#at=3", stored);
  assert.equal(location.href, "http://localhost/?id=7#at=3");
  assert.equal((await loaded(["ja", "en"], "", stored)).language, "es");
  assert.equal((await loaded(["ja", "en"], "?lang=xx", stored)).language, "es");
});

test("each language has its own plurals", async () => {
  const forms = { en: ["1 page", "2 pages"], es: ["1 página", "2 páginas"], ja: ["1ページ", "2ページ"] };
  for (const [code, expected] of Object.entries(forms)) {
    const { plural } = await loaded([code]);
    assert.deepEqual(
      [1, 2].map((count) => plural("{count} page", "{count} pages", count)),
      expected,
    );
  }
});

test("numbers, lists and sentences are joined as the language joins them", async () => {
  const [spanish, japanese] = [await loaded(["es"]), await loaded(["ja"])];
  assert.equal(spanish.msg("Table {number}", { number: 1.5 }), "Mesa 1,5");
  assert.equal(spanish.listed(["a", "b", "c"]), "a, b y c");
  assert.equal(japanese.paragraph("あ。", false, "", "い。"), "あ。い。");
});

test("an untranslated text stays in English, and an argument stays as it was typed", async () => {
  const { msg } = await loaded(["es"]);
  assert.equal(msg("{name} and {other}", { name: "{other} $&", other: "Ben" }), "{other} $& and Ben");
});
