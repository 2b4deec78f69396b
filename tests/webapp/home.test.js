import "./no-page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { forgetWarning } from "../../src/dandelions/webapp/pages/home/forgetting.js";
import { itemsOf, wayNumber } from "../../src/dandelions/webapp/pages/home/listing.js";
import { seatingOf } from "../../src/dandelions/webapp/pages/home/record-seating.js";
import { fetchCatalog } from "../../src/dandelions/webapp/shared/api.js";
import { asOffered, offeredLevels } from "../../src/dandelions/webapp/shared/levels.js";
import { keepTable, keptAt, noteSeats } from "../../src/dandelions/webapp/shared/tables.js";

test("forgetting any game has a warning, which says what is lost", () => {
  const warning = (over, pair = null) => forgetWarning({ over, pair, next: null });
  assert.match(warning(true), /^Without its link/);
  assert.match(warning(false), /^It is not finished/);
  assert.match(warning(true, { game: 1, over: false }), /second game is still to be played/);
  assert.match(warning(true, { game: 2, over: true }), /^Both games of the pair/);
});

test("the list is filtered by player, game and result", () => {
  const results = [
    { table: "a", game: "meadow", outcome: "won", at: 3, players: ["ada", null] },
    { table: "b", game: "meadow", outcome: "lost", at: 2, players: ["ben", null] },
    { table: "c", game: "garden", outcome: "won", at: 1, players: ["ben", null] },
  ];
  const listed = (filter) => itemsOf([], results, { player: "", game: "", outcome: "", ...filter }).map(({ id }) => id);
  assert.deepEqual(listed({ player: "ben" }), ["b", "c"]);
  assert.deepEqual(listed({ game: "meadow" }), ["a", "b"]);
  assert.deepEqual(listed({ outcome: "won" }), ["a", "c"]);
});

test("a game stays listed after its last seat goes to the computer, but not to another person", () => {
  function isListed(kinds, you, unlisted = false) {
    keepTable("game", { token: "a", seats: [0], unlisted });
    noteSeats({ id: "game", seats: kinds.map((kind) => ({ kind })) }, you);
    return !keptAt("game").unlisted;
  }
  assert.ok(isListed(["computer", "computer"], { seats: [] }));
  assert.ok(isListed(["open", "computer"], { seats: [] }));
  assert.ok(isListed(["person", "person"], { seats: [], referee: true }));
  assert.ok(isListed(["person", "person"], { seats: [1] }, true));
  assert.ok(!isListed(["person", "computer"], { seats: [] }));
  assert.ok(!isListed(["open", "computer"], { seats: [] }, true));
});

test("an import says who has no seat", async (t) => {
  t.mock.method(globalThis, "fetch", async () => Response.json({ seats: [], names: [], left_out: ["Cy", "Di"] }));
  assert.match((await seatingOf("")).leftOut, /leaves out Cy and Di\.$/);
});

test("a form offers each of the catalogue's levels once, by its number", () => {
  const levels = { level_labels: { 1: "One", 2: "Two", random: "Random", wise: "Wise" }, level_numbers: { wise: 2 } };
  assert.deepEqual(Object.fromEntries(offeredLevels(levels)), { 1: "One", 2: "Two", random: "Random" });
  assert.equal(["wise", "1", "me"].map((sitter) => asOffered(sitter, levels)).join(), "2,1,me");
});

test("an answer that is cut short is told as a lost connection", async (t) => {
  t.mock.method(globalThis, "fetch", async () => new Response('{"games": ['));
  await assert.rejects(fetchCatalog(), /cannot be reached/);
});

test("the ways that a game by message has gone are numbered, and a game with one way is not", () => {
  const ids = ["msg-aaaaaaaaaaaaa00002", "msg-bbbbbbbbbbbbb00001", "msg-aaaaaaaaaaaaa00001"];
  for (const id of ids) keepTable(id, { token: "a", seats: [0] });
  assert.deepEqual(
    ids.map((id) => wayNumber({ id, by_message: "sent" })),
    [1, null, 2],
  );
});
