// The page for paper: a few questions, and the sheets as they will print.
/** @import { Option, Printed } from "../../api.d.ts" */
/** @import { Options } from "../../shared/types.js" */
import { fetchCatalog, isFinal, request } from "../../shared/api.js";
import { byId, fill, html } from "../../shared/dom.js";
import { language, msg, plural, spokenLanguages } from "../../shared/language.js";
import { openPage } from "../../shared/open-page.js";
import { choiceOf, createOptionsForm, field, selectOf } from "../../shared/options-form.js";
import { button, messageOf, setTitle } from "../../shared/page.js";
import { COUNTS, keepInAddress, newSeed, settingsInAddress } from "./settings.js";

const TYPING_PAUSE_MS = 300;

openPage();
const [{ games }, offered, languages] = await Promise.all([
  fetchCatalog(),
  request("/api/puzzles"),
  spokenLanguages().catch(() => []),
]);

const settings = settingsInAddress(games, offered, languages);
/** @type {Options} The options that were picked by hand, which apply to all of the game's sheets. */
let picked = settings.options;
/** @type {Element[]} Every page that was drawn, including those that `shownKind` leaves out. */
let pages = [];
/** The class of the pages to print, so that thirty copies of the puzzles need not bring thirty answer keys. */
let shownKind = "sheet";
let isAsking = false;
let isStale = false;
let timer = 0;

const status = html("p", { role: "status", id: "status" });
const printButton = button(msg("Print"), printOut, { picture: "print", class: "primary" });
const another = button(msg("Other puzzles"), otherPuzzles);
const again = button(msg("Try again"), () => change({}), { hidden: true });
const sheetChoice = html("div");
const details = html("div", { class: "options" });
const title = html("input", {
  class: "wide",
  "aria-label": msg("Title"),
  value: settings.title,
  maxlength: offered.longest_title,
});
title.addEventListener("input", () => change({ title: title.value }, TYPING_PAUSE_MS));

const gameChoice = choiceOf(
  games.map(({ name, label }) => ({ value: name, name: label })),
  settings.game,
  chooseGame,
);
// The variants' radio buttons move under "More ways to play", and stay in one group with the other games'.
const variantChoice = html(
  "div",
  { class: "chips" },
  [...gameChoice.children].filter((_, at) => games[at].variant_of),
);
const optionsChoice = html("div");
const more = html(
  "details",
  { class: "more", open: isUnusual() },
  html("summary", {}, msg("More ways to play")),
  html("div", { class: "options" }, field(msg("Other games"), "", variantChoice), optionsChoice),
);
const languageChoice = selectOf(
  msg("Language of the sheets"),
  languages.map(({ code, name }) => ({ value: code, name })),
  settings.language || language,
  (code) => change({ language: code }),
);
languageChoice.translate = false;
fill(
  byId("questions"),
  [field(msg("Game"), "", gameChoice), sheetChoice, field(msg("Title"), "", title), details, more],
  languages.length > 1 && field(msg("Language of the sheets"), "", languageChoice),
);
fill(byId("actions"), printButton, another, again, status);
showSheets();
addEventListener("hashchange", () => location.reload());

/** Whether the address asks for something that is chosen under "More ways to play". */
function isUnusual() {
  const game = games.find(({ name }) => name === settings.game) ?? games[0];
  const usual = settings.sheet === "board" || settings.sheet === "rules" ? {} : puzzleOptions(game.name);
  const differs = (/** @type {Option} */ { name, default: value }) =>
    name in picked && picked[name] !== (usual[name] ?? value);
  return !!game.variant_of || game.options.some(differs);
}

/**
 * @param {string} game
 * @returns {Options}
 */
function puzzleOptions(game) {
  return Object.values(runOf(game)?.varieties ?? {})[0] ?? {};
}

/** @param {string} game */
function chooseGame(game) {
  Object.assign(settings, { game, side: "" });
  picked = {};
  showSheets();
}

function showSheets() {
  const { game } = settings;
  const sheets = Object.keys(offered.sheets[game]);
  const sheet = sheets.includes(settings.sheet) ? settings.sheet : sheets[0];
  const titles = sheets.map((value) => ({ value, name: offered.sheets[game][value] }));
  fill(sheetChoice, field(msg("Sheet"), "", choiceOf(titles, sheet, chooseSheet)));
  chooseSheet(sheet);
}

/** @param {string} sheet */
function chooseSheet(sheet) {
  const game = games.find(({ name }) => name === settings.game) ?? games[0];
  const usual = sheet === "puzzles" ? puzzleOptions(game.name) : {};
  const form = createOptionsForm(game, { ...usual, ...picked }, pick);
  title.placeholder = offered.sheets[game.name][sheet];
  another.hidden = sheet !== "puzzles";
  fill(details, sheet === "puzzles" && puzzleQuestions());
  details.hidden = sheet !== "puzzles";
  fill(optionsChoice, form.element);
  change({ sheet, options: form.values() });
}

/** @param {Options} options */
function pick(options) {
  for (const [name, value] of Object.entries(options)) if (value !== settings.options[name]) picked[name] = value;
  change({ options });
}

/** @param {string} game */
function runOf(game) {
  return offered.runs.find((run) => run.game === game);
}

function puzzleQuestions() {
  const counts = COUNTS.map((value) => ({ value, name: String(value) }));
  const levels = [
    { value: "", name: msg("Mixed") },
    ...offered.difficulties.map((value) => ({ value, name: offered.difficulty_labels[value] })),
  ];
  const run = runOf(settings.game);
  const sides = run?.sides.map((value) => ({ value, name: run.labels[value] })) ?? [];
  const kinds = [
    { value: "sheet", name: msg("Puzzles and answers") },
    { value: "puzzles-sheet", name: msg("Only the puzzles") },
    { value: "answers-sheet", name: msg("Only the answers") },
  ];
  return [
    field(msg("Pages"), "", selectOf(msg("Pages"), kinds, shownKind, chooseKind)),
    field(
      msg("Count"),
      msg("Six fill a page."),
      selectOf(msg("Count"), counts, settings.count, (count) => change({ count })),
    ),
    field(
      msg("Difficulty"),
      "",
      choiceOf(levels, settings.difficulty, (difficulty) => change({ difficulty })),
    ),
    sides.length > 1 &&
      field(
        msg("Side"),
        msg("The side that you play."),
        choiceOf([{ value: "", name: msg("Both") }, ...sides], settings.side, (side) => change({ side })),
      ),
  ];
}

/** @param {string} kind */
function chooseKind(kind) {
  shownKind = kind;
  if (printButton.ariaDisabled !== "true") showPages();
}

function showPages() {
  const shown = pages.filter((page) => settings.sheet !== "puzzles" || page.classList.contains(shownKind));
  fill(byId("paper"), shown);
  report(plural("{count} page", "{count} pages", shown.length), "ready");
}

/** @param {Partial<typeof settings>} changes */
function change(changes, delay = 0) {
  Object.assign(settings, changes);
  isStale = true;
  report(msg("Drawing…"), "busy");
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

/** One request at a time, so that quick changes queue nothing on the server. */
async function refresh() {
  keepInAddress({ ...settings, options: picked });
  if (isAsking || !isStale) return;
  [isAsking, isStale] = [true, false];
  const { language: chosen, ...order } = settings;
  const body = { ...order, difficulty: order.difficulty || null, side: order.side || null };
  const asked = { body, language: chosen || language };
  /** @type {Partial<Printed> & {error?: unknown}} */
  const { markup = "", title: name, error } = await request("/api/paper", asked).catch((error) => ({ error }));
  isAsking = false;
  if (isStale) return refresh();
  // The server wrote this markup, and escaped the title in it.
  pages = [...new DOMParser().parseFromString(markup, "text/html").body.children];
  for (const page of pages) page.setAttribute("lang", asked.language);
  showPages();
  setTitle(name ?? msg("Sheets to print"));
  if (error) report(messageOf(error), "failed");
  if (document.activeElement === again && !error) printButton.focus();
  again.hidden = !error || isFinal(error);
}

/**
 * @param {string} words
 * @param {"busy" | "ready" | "failed"} state
 */
function report(words, state) {
  fill(status, words);
  status.classList.toggle("problem", state === "failed");
  printButton.ariaDisabled = String(state !== "ready");
  byId("paper").ariaBusy = String(state === "busy");
}

function printOut() {
  if (printButton.ariaDisabled !== "true") print();
}

/** The set that was in view stays in the history, so Back returns to it. */
function otherPuzzles() {
  history.pushState(null, "");
  change({ seed: newSeed() });
}
