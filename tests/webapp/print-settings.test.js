import assert from "node:assert/strict";
import { test } from "node:test";
import { settingsInAddress } from "../../src/dandelions/webapp/pages/print/settings.js";

const GAMES = [
  {
    name: "meadow",
    options: [
      { name: "size", default: 5 },
      { name: "rules", default: "blocking" },
    ],
  },
  { name: "garden", options: [] },
];
const PUZZLES = { runs: [{ game: "meadow", sides: ["wind"] }], difficulties: ["easy"], longest_title: 4 };

const read = (fragment) => settingsInAddress(GAMES, PUZZLES, [{ code: "es" }], new URLSearchParams(fragment));

test("an address holds every setting", () => {
  assert.deepEqual(
    read("sheet=puzzles&size=4&rules=flyover&title=7B&count=2&difficulty=easy&side=wind&language=es&seed=7"),
    {
      game: "meadow",
      sheet: "puzzles",
      options: { size: 4, rules: "flyover" },
      title: "7B",
      count: 2,
      difficulty: "easy",
      side: "wind",
      language: "es",
      seed: 7,
    },
  );
});

test("what is not on offer takes its default", (t) => {
  t.mock.method(Math, "random", () => 0.5);
  assert.deepEqual(read("game=chess&title=Class+7B&count=999&difficulty=x&side=x&language=x&seed=-1"), {
    game: "meadow",
    sheet: "",
    options: {},
    title: "Clas",
    count: 6,
    difficulty: "",
    side: "",
    language: "",
    seed: 50_000,
  });
  assert.equal(read("game=garden&side=wind").side, "");
});
