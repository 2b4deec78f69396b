// The puzzle page. Its address says what it shows: `#record=` a shared puzzle, `#run=` a game's run, or else today's.
/** @import { AttemptState } from "./attempt.js" */
/** @import { Mode, PuzzleCatalog, Puzzle } from "./types.js" */

import { icon } from "../../board/icons.js";
import { address, pageAddress } from "../../shared/addresses.js";
import { isFinal, request } from "../../shared/api.js";
import { byId, fill, html } from "../../shared/dom.js";
import { msg, paragraph } from "../../shared/language.js";
import { linkFields, recordLink } from "../../shared/links.js";
import { imported } from "../../shared/modules.js";
import { announce, button, messageOf, openPage } from "../../shared/page.js";
import { copyLink } from "../../shared/sharing.js";
import { createAttempt } from "./attempt.js";
import { dailyMode, runMode, sharedMode } from "./modes.js";
import { createVerdict } from "./verdict.js";

const SLOW_MS = 400;
const DATE_CHECK_MS = 60_000;

openPage();
/** @type {PuzzleCatalog} */
const { runs, difficulties, difficulty_labels: difficultyLabels } = await request("/api/puzzles");

/** @type {Mode} */
let mode;
/** @type {Puzzle | null} */
let puzzle = null;
/** @type {AttemptState["judgement"]} */
let judgement = null;
let loading = new AbortController();

const attempt = createAttempt(byId("board"), draw, (event) => {
  mode.note(event);
  drawStanding();
});

const retry = button(msg("Try again"), takeBack, { picture: "undo", class: "primary" });
const onward = button(msg("Next puzzle"), advance, { picture: "forward", class: "primary" });
const skip = button(msg("Skip"), advance, { picture: "forward", class: "quiet" });
const share = button(msg("Copy link"), copyPuzzle, { picture: "link", class: "quiet" });
const rules = button(msg("Rules"), showRules, { picture: "rules", class: "quiet" });
const verdict = createVerdict(attempt.lookAt, [retry, onward]);
const actions = html("div", { class: "row actions" }, attempt.coach.buttons);
const reminder = html("p", { class: "soft reminder" });
const standing = html("section", { class: "card stack standing", "aria-label": msg("Streak") });
const analyse = html("a", { class: "button quiet" }, msg("Analyse"));
const print = html("a", { class: "button quiet", href: pageAddress("print") }, icon("print"), msg("Print"));
const tools = html("div", { class: "row tools" }, skip, share, rules, print, analyse);
const failure = html("div", { class: "card stack failure", id: "failure", role: "alert", hidden: true });
const side = [verdict.element, actions, attempt.coach.speech, verdict.tables, reminder, standing, tools];

byId("board").before(failure);
addEventListener("hashchange", follow);
// The standing also depends on the date, and on what other tabs do.
addEventListener("storage", drawStanding);
document.addEventListener("visibilitychange", drawStanding);
setInterval(drawStanding, DATE_CHECK_MS);
follow();

function follow() {
  const fields = linkFields();
  const record = fields.get("record");
  // A link in a message often brings the punctuation that followed it.
  const named = fields.get("run")?.replace(/\W+$/, "");
  const run = record === null ? runs.find(({ game }) => game === named) : undefined;
  mode = record !== null ? sharedMode(record) : run ? runMode(run, difficulties, load) : dailyMode(followAndFocus);
  const places = [
    { href: "#daily", name: msg("Daily"), isHere: record === null && !run },
    ...runs.map((one, at) => ({
      href: `#run=${one.game}`,
      name: at ? one.title : msg("Endless"),
      isHere: one === run,
    })),
  ];
  const hadFocus = byId("modes").contains(document.activeElement);
  const links = places.map(({ href, name, isHere }) => html("a", { href, "aria-current": isHere || null }, name));
  fill(byId("modes"), links);
  if (hadFocus) links.find((link) => link.ariaCurrent)?.focus();
  return load();
}

async function followAndFocus() {
  await follow();
  if (puzzle) attempt.focus();
}

/** A newer load overtakes an older one, which then changes nothing. */
async function load() {
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  attempt.stop();
  puzzle = null;
  const wait = () => signal.aborted || heading(msg("Finding a puzzle…"), msg("The first one takes longer."));
  const slow = setTimeout(wait, SLOW_MS);
  try {
    const found = await mode.load(signal);
    signal.throwIfAborted();
    await attempt.prepare(found.frame.game);
    signal.throwIfAborted();
    begin(found);
  } catch (error) {
    if (!signal.aborted) explainFailure(error);
  } finally {
    clearTimeout(slow);
  }
}

/** @param {Puzzle} found */
function begin(found) {
  const hadFocus = failure.contains(document.activeElement);
  puzzle = found;
  if (!byId("side").children.length) fill(byId("side"), side);
  showFailure(false);
  const level =
    found.difficulty && html("b", { "data-difficulty": found.difficulty }, difficultyLabels[found.difficulty]);
  fill(byId("kicker"), [mode.name, varietyOf(found)].filter(Boolean).join(" · "), " ", level);
  fill(reminder, found.reminder);
  analyse.href = recordLink(pageAddress("analyse"), found.record);
  print.href = sheetLike(found);
  drawStanding();
  attempt.begin(found);
  if (hadFocus) attempt.focus();
  announce(msg("{title}. {text}", { title: mode.name, text: paragraph(found.goal, found.situation, found.reminder) }));
}

/** @param {Puzzle} found */
function varietyOf({ frame }) {
  const { varieties = {}, labels = {} } = runs.find(({ game }) => game === frame.game) ?? {};
  const fits = (/** @type {string} */ variety) =>
    Object.entries(varieties[variety]).every(([name, value]) => value === frame.options[name]);
  return labels[Object.keys(varieties).find(fits) ?? ""];
}

/**
 * The address of a sheet of puzzles with this one's game, options, difficulty and side.
 * @param {Puzzle} found
 */
function sheetLike({ frame: { game, options, to_move }, difficulty }) {
  const side = runs.find((run) => run.game === game)?.sides[to_move ?? 0];
  const fields = Object.entries({ game, sheet: "puzzles", difficulty, side, ...options });
  const given = fields.flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${pageAddress("print")}#${new URLSearchParams(given)}`;
}

/** @param {unknown} error */
function explainFailure(error) {
  const record = linkFields().get("record");
  const isNoPuzzle = record !== null && isFinal(error);
  const hadFocus = document.activeElement?.closest("#side, #board, #failure");
  showFailure(true);
  fill(byId("kicker"));
  heading(isNoPuzzle ? msg("No puzzle here") : msg("The puzzle did not arrive"), "");
  const ways = isNoPuzzle
    ? [
        html("a", { class: "button primary", href: "#daily" }, msg("Try today’s puzzle")),
        html(
          "a",
          { class: "button", href: recordLink(pageAddress("analyse"), record) },
          msg("Open on the analysis board"),
        ),
      ]
    : [button(msg("Try again"), load, { picture: "undo" })];
  const logo = html("img", { src: address("webapp/art/logo.svg"), alt: "", width: 96, height: 96 });
  fill(failure, logo, html("p", {}, messageOf(error)), html("div", { class: "row" }, ways));
  if (hadFocus) ways[0].focus();
}

/** @param {boolean} isShown */
function showFailure(isShown) {
  failure.hidden = !isShown;
  byId("board").hidden = byId("side").hidden = isShown;
}

/** @param {AttemptState} state */
function draw(state) {
  const isNews = state.judgement !== judgement;
  judgement = state.judgement;
  const canRetry = judgement?.verdict === "wrong" && judgement.line.length > 0;
  const isDone = !!judgement && judgement.verdict !== "right" && !canRetry;
  heading(state.puzzle.goal, state.asked.situation, isDone && !!judgement?.line.length);
  verdict.show(state);
  retry.hidden = !canRetry;
  onward.hidden = !isDone;
  skip.hidden = isDone || !mode.advance;
  analyse.hidden = !isDone && !canRetry;
  if (isNews && (isDone || canRetry)) {
    (isDone ? onward : retry).focus({ preventScroll: true });
    verdict.element.scrollIntoView({ block: "nearest" });
    // Where both do not fit, the board matters more: the refutation is about to be played on it.
    if (canRetry) byId("board").scrollIntoView({ block: "nearest" });
  }
}

function drawStanding() {
  const parts = mode.standing().filter((part) => part instanceof Node);
  // A control that is already there stays put, and so keeps the focus.
  const kept = parts.find((part) => part.parentNode === standing);
  for (const old of [...standing.children]) if (old !== kept) old.remove();
  if (kept) /** @type {Element} */ (kept).before(...parts.filter((part) => part !== kept));
  else fill(standing, parts);
  standing.hidden = !parts.length;
}

function takeBack() {
  attempt.retry();
  attempt.focus();
  byId("board").scrollIntoView({ block: "nearest" });
}

async function copyPuzzle() {
  if (puzzle) await copyLink(location.origin + recordLink(pageAddress("puzzles"), puzzle.record));
}

async function showRules() {
  const { openRules } = await imported(() => import("../../board/rules.js"));
  if (puzzle) await openRules(puzzle.frame.game, puzzle.frame.options);
}

async function advance() {
  const left = puzzle?.frame.game;
  if (!left) return;
  if (mode.advance) {
    mode.advance();
    await load();
  } else {
    const run = runs.find(({ game }) => game === left) ?? runs[0];
    history.pushState(null, "", `#run=${run.game}`);
    await follow();
  }
  if (puzzle) attempt.focus();
  scrollTo(0, 0);
}

/**
 * @param {string} goal
 * @param {string} situation
 * @param {boolean} [isPast] The board has moved on. The situation keeps its room, so that nothing jumps.
 */
function heading(goal, situation, isPast = false) {
  byId("situation").style.visibility = isPast ? "hidden" : "";
  fill(byId("goal"), goal);
  fill(byId("situation"), situation);
}
