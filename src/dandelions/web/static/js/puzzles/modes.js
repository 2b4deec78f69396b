// The daily puzzle, the endless run and a shared puzzle, with the streaks that this browser keeps.
/** @import { Mode, Run } from "./types.js" */
import { Refusal, request } from "../api.js";
import { html } from "../dom.js";
import { recall, remember } from "../storage.js";

// Form rises by one for a puzzle solved unaided, and falls for one missed. Each difficulty spans this much of it.
const FORM_STEP = 3;
const FORM_LOST = 2;

/**
 * @param {string} record
 * @returns {Mode}
 */
export function sharedMode(record) {
  return { name: "Shared puzzle", load: () => opened(record), note() {}, standing: () => [] };
}

/** @returns {Mode} */
export function dailyMode() {
  const now = new Date();
  const [today, yesterday] = [dayOf(now, 0), dayOf(now, -1)];
  const stored = () => recalled("puzzles.daily", { last: "", days: 0, best: 0 });
  const days = () => ([today, yesterday].includes(stored().last) ? stored().days : 0);
  return {
    name: now.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" }),
    load: () => request(`/api/puzzles/daily/${today}`),
    note(event) {
      // A page left open since yesterday must not wind the streak back.
      if (event !== "solved" || stored().last >= today) return;
      remember("puzzles.daily", { last: today, days: days() + 1, best: Math.max(stored().best, days() + 1) });
    },
    standing: () => [
      tally("Days in a row", days(), stored().best),
      stored().last === today && html("p", { class: "soft" }, "Today’s is solved. There is a new one tomorrow."),
    ],
  };
}

/**
 * The puzzle in hand is remembered with what has happened to it, so a reload neither loses it nor forgives a slip.
 * @param {Run} run
 * @param {string[]} difficulties
 * @param {() => void} reload
 * @returns {Mode}
 */
export function runMode(run, difficulties, reload) {
  const key = `puzzles.run.${run.game}`;
  const varieties = Object.keys(run.varieties);
  const stored = () => recalled(key, { form: 0, streak: 0, best: 0, variety: "", record: "", fate: "" });
  /** @param {Partial<ReturnType<typeof stored>>} changes */
  const store = (changes) => remember(key, { ...stored(), ...changes });
  const variety = () => varieties.find((name) => name === stored().variety) ?? varieties[0];
  const topForm = FORM_STEP * difficulties.length - 1;
  const form = () => Math.min(Math.max(stored().form, 0), topForm);

  async function load() {
    const { record, fate } = stored();
    if (record && fate !== "solved") {
      const puzzle = await opened(record).catch((error) => {
        if (!(error instanceof Refusal && error.status === 422)) throw error;
      });
      if (puzzle) return puzzle;
    }
    const difficulty = difficulties[Math.floor(form() / FORM_STEP)];
    const body = { game: run.game, options: run.varieties[variety()], difficulty };
    const puzzle = await request("/api/puzzles/new", { body });
    store({ record: puzzle.record, fate: "" });
    return puzzle;
  }

  /** @type {Mode["note"]} */
  function note(event) {
    const { fate, streak, best } = stored();
    if (fate === "solved" || (fate === "wrong" && event !== "solved")) return;
    store({ fate: event });
    if (event === "wrong") store({ streak: 0, form: Math.max(form() - FORM_LOST, 0) });
    if (event === "solved" && !fate) {
      store({ streak: streak + 1, best: Math.max(best, streak + 1), form: Math.min(form() + 1, topForm) });
    }
  }

  const select = html(
    "select",
    { id: "variety" },
    varieties.map((name) => html("option", { selected: name === variety() }, name)),
  );
  select.addEventListener("change", () => {
    store({ variety: select.value, record: "" });
    reload();
  });
  const chooser = html("label", { class: "variety" }, "Kind of puzzle", select);

  return {
    name: run.title,
    load,
    note,
    advance() {
      note("wrong");
      store({ record: "" });
    },
    standing: () => [
      tally("Solved in a row", stored().streak, stored().best),
      stored().fate === "hint" && html("p", { class: "soft" }, "With a hint, this one keeps your streak as it is."),
      varieties.length > 1 && chooser,
    ],
  };
}

/** @param {string} record */
function opened(record) {
  return request("/api/puzzles/open", { body: { record } });
}

/**
 * What was stored, with the blank's value wherever it is missing or of the wrong type.
 * @template {Record<string, string | number>} T
 * @param {string} key
 * @param {T} blank
 * @returns {T}
 */
function recalled(key, blank) {
  const kept = Object.entries(recall(key, blank)).filter(([name, value]) => typeof value === typeof blank[name]);
  return { ...blank, ...Object.fromEntries(kept) };
}

/**
 * The local date some days from a moment, as 2026-06-21.
 * @param {Date} moment
 * @param {number} later
 */
function dayOf(moment, later) {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate() + later))
    .toISOString()
    .slice(0, 10);
}

/**
 * @param {string} label
 * @param {number} streak
 * @param {number} best
 */
function tally(label, streak, best) {
  return html(
    "p",
    { class: "tally" },
    html("img", { src: "/static/art/logo.svg", alt: "", width: 36, height: 36, class: streak ? null : "wilted" }),
    html("span", {}, `${label} `, html("b", { id: "streak" }, streak)),
    html("span", { class: "soft" }, `Best ${best}`),
  );
}
