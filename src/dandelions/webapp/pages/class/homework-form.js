// The form in which a teacher puts a homework together. This browser keeps the draft until it is set or cancelled.
/** @import { Child } from "../../shared/dom.js" */
/** @import { HomeworkLimits } from "../../api.d.ts" */
/** @import { Ask } from "./homework-sections.js" */

import { pageAddress } from "../../shared/addresses.js";
import { fetchCatalog, request } from "../../shared/api.js";
import { fill, html } from "../../shared/dom.js";
import { challengeName, puzzleName } from "../../shared/exercise/names.js";
import { locale, msg, msgIn } from "../../shared/language.js";
import { button, messageOf } from "../../shared/page.js";
import { recall, remember } from "../../shared/storage.js";

/** @typedef {{name: string, record: string, challenge?: string, exercise?: string}} Task As the draft stores it. */

const DRAFT = "classes.homework";
const NO_DRAFT = { id: "", title: "", due: "", tasks: /** @type {Task[]} */ ([]) };

/** @param {string} id The class's. */
export function hasDraft(id) {
  return recall(DRAFT, NO_DRAFT).id === id;
}

/**
 * An optional due date.
 * @param {string} value
 * @param {() => void} [oninput]
 */
export function dueField(value, oninput) {
  const input = html("input", { type: "date", value, max: "9999-12-31", oninput });
  return {
    element: html("label", { class: "homework-due" }, msg("Due date (optional)"), input),
    input,
    /** A date that is half typed is refused, so that it is not taken for none. */
    checked() {
      if (!input.validity.valid) throw new Error(msg("Finish the due date, or clear it."));
      return input.value || null;
    },
  };
}

/** The title of a homework that is given none. Pupils would take a bare date for the due date. */
export function todaysTitle() {
  return msg("Set on {date}", { date: new Date().toLocaleDateString(locale, { day: "numeric", month: "long" }) });
}

/**
 * A task on the puzzle page, where the teacher can try it with hints.
 * @param {string} exercise
 * @param {string} text
 */
export function previewLink(exercise, text) {
  const href = `${pageAddress("puzzles")}#${new URLSearchParams({ exercise })}`;
  return html("a", { href, target: "_blank" }, text);
}

/**
 * @param {string} id The class's.
 * @param {Ask} ask
 * @param {HomeworkLimits} limits
 * @param {(homework?: string) => unknown} onDone Given the homework's id, unless it was cancelled.
 */
export async function homeworkForm(id, ask, limits, onDone) {
  const [catalog, { stretches }] = await Promise.all([request("/api/puzzles"), request("/api/trail")]);
  const [{ games }, { guides }] = await Promise.all([fetchCatalog(), request("/api/guides")]);
  const labelOf = (/** @type {string} */ game) => games.find(({ name }) => name === game)?.label ?? game;
  const draft = hasDraft(id) ? recall(DRAFT, NO_DRAFT) : NO_DRAFT;
  let { tasks } = draft;
  /** How many puzzles are still being found. */
  let sought = 0;

  const varietiesByGame = catalog.runs.map(({ game, varieties, labels }) =>
    Object.entries(varieties).map(([variety, options], at) => ({
      game,
      options,
      name: at ? both(labelOf(game), labels[variety]) : labelOf(game),
    })),
  );
  const [usual, others] = [varietiesByGame.map(([first]) => first), varietiesByGame.flatMap((own) => own.slice(1))];
  const kinds = [...usual, ...others];
  const optionOf = (/** @type {{name: string}} */ { name }) => html("option", {}, name);
  const kind = html(
    "select",
    {},
    usual.map(optionOf),
    html("optgroup", { label: msg("More ways to play") }, others.map(optionOf)),
  );
  const difficulty = html(
    "select",
    {},
    catalog.difficulties.map((value) => html("option", { value }, catalog.difficulty_labels[value])),
  );
  const [mainPath, sidePaths] = [true, false].map((isMain) =>
    stretches
      .filter(({ is_main }) => is_main === isMain)
      .map(({ label, challenges }) =>
        stepGroup(
          label,
          challenges.map(({ id, title }) => ({ exercise: challengeName(id), title })),
        ),
      ),
  );
  const ideas = Object.entries(guides).map(([game, own]) =>
    stepGroup(msg("Play {game} well", { game: labelOf(game) }), own),
  );
  const step = html("select", {}, mainPath, ideas, sidePaths);
  const [today, due] = [todaysTitle(), dueField(draft.due, keep)];
  const title = html("input", { value: draft.title, placeholder: today, maxlength: limits.title, oninput: keep });
  const list = html("ol", { class: "homework-draft" });
  const status = html("p", { role: "status" });
  const adders = [
    button(msg("Add a puzzle"), explaining(addPuzzle), { picture: "plus" }),
    button(msg("Add this step"), addStep, { picture: "plus" }),
  ];
  const send = button(msg("Set this homework"), explaining(set), { class: "primary" });
  const allowed = msg("A homework has up to {tasks} tasks, and a pupil has {tries} tries at each.", limits);
  const form = html(
    "div",
    { class: "card stack homework-form" },
    html("h2", {}, msg("New homework")),
    html("div", { class: "row" }, field(msg("Title"), title), due.element),
    html("div", { class: "row" }, field(msg("Kind of puzzle"), kind), field(msg("Difficulty"), difficulty), adders[0]),
    html("div", { class: "row" }, field(msg("Step of the trail or a guide"), step), adders[1]),
    list,
    html("p", { class: "soft" }, allowed),
    status,
    html(
      "div",
      { class: "row" },
      send,
      button(msg("Cancel"), () => finish(), { class: "quiet" }),
    ),
  );
  draw();
  return form;

  function keep() {
    if (form.isConnected && !form.hidden) remember(DRAFT, { id, title: title.value, due: due.input.value, tasks });
  }

  function draw() {
    const items = tasks.map((task) => {
      const remove = () => {
        change(tasks.filter((other) => other !== task));
        adders[0].focus();
      };
      const tools = [previewLink(exerciseOf(task), msg("Preview")), button(msg("Remove"), remove, { class: "quiet" })];
      return html("li", {}, html("div", {}, html("span", {}, task.name), tools));
    });
    fill(list, items);
    for (const adder of adders) adder.disabled = tasks.length + sought >= limits.tasks;
    send.disabled = !tasks.length || sought > 0;
  }

  /** @param {Task[]} changed */
  function change(changed) {
    tasks = changed;
    keep();
    draw();
  }

  async function addPuzzle() {
    const { game, options, name } = kinds[kind.selectedIndex];
    const level = difficulty.value;
    fill(status, msg("Finding a puzzle…"));
    sought++;
    draw();
    try {
      const { record } = await request("/api/puzzles/new", { body: { game, options, difficulty: level } });
      change([...tasks, { name: both(name, catalog.difficulty_labels[level]), record }]);
    } finally {
      sought--;
      draw();
    }
  }

  function addStep() {
    const others = tasks.filter((task) => exerciseOf(task) !== step.value);
    const [option] = step.selectedOptions;
    const name = both(option.closest("optgroup")?.label ?? "", option.text);
    change([...others, { name, record: "", exercise: step.value }]);
    step.selectedIndex = Math.min(step.selectedIndex + 1, step.length - 1);
  }

  async function set() {
    const wanted = tasks.map((task) => ({ exercise: exerciseOf(task) }));
    const body = { title: title.value.trim() || today, tasks: wanted, due: due.checked() };
    await finish((await ask("homework", { body })).homework);
  }

  /** @param {string} [homework] */
  function finish(homework) {
    form.hidden = true;
    remember(DRAFT, NO_DRAFT);
    return onDone(homework);
  }

  /** @param {() => Promise<void>} act */
  function explaining(act) {
    return () =>
      act().then(
        () => sought || fill(status),
        (error) => fill(status, html("span", { class: "problem" }, messageOf(error))),
      );
  }
}

/** @type {(task: Task) => string} */
const exerciseOf = ({ record, challenge, exercise }) =>
  exercise ?? (challenge ? challengeName(challenge) : puzzleName(record));

/** @type {(label: string, steps: readonly {exercise: string, title: string}[]) => HTMLElement} */
const stepGroup = (label, steps) =>
  html(
    "optgroup",
    { label },
    steps.map(({ exercise, title }) => html("option", { value: exercise }, title)),
  );

/** @type {(label: string, control: Child) => HTMLElement} */
const field = (label, control) => html("label", {}, label, control);

/** @type {(start: string, item: string) => string} */
const both = (start, item) => msgIn("list", "{start}, {item}", { start, item });
