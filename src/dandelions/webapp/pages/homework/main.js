// /homework#homework=ID&task=N is one task, for the pupil who is using this device. The server keeps every answer.
/** @import { AttemptState } from "../puzzles/attempt.js" */
/** @import { Judgement } from "../puzzles/types.js" */
/** @import { Progress } from "./types.js" */

import { icon } from "../../board/icons.js";
import { pageAddress } from "../../shared/addresses.js";
import { Refusal, request } from "../../shared/api.js";
import { currentPupil } from "../../shared/classes.js";
import { byId, fill, html } from "../../shared/dom.js";
import { msg, paragraph, plural } from "../../shared/language.js";
import { linkFields } from "../../shared/links.js";
import { imported } from "../../shared/modules.js";
import { announce, button, messageOf, notify, openPage, stopPage } from "../../shared/page.js";
import { readAloudButton } from "../../shared/read-aloud.js";
import { createAttempt } from "../puzzles/attempt.js";
import { createVerdict } from "../puzzles/verdict.js";
import { inWords, isOpen, taskAddress, taskLinks } from "./tasks.js";

openPage();
const pupil = currentPupil();
const home = pageAddress("join");

/** @type {{path: string, number: number, progress: Progress}} */
let task;
/** @type {AttemptState | null} */
let state = null;
let loading = new AbortController();

const attempt = createAttempt(byId("board"), draw, () => {}, judge);
const retry = button(msg("Try again"), takeBack, { picture: "undo", class: "primary" });
const onward = html("a", { class: "button primary" });
const verdict = createVerdict(attempt.lookAt, [retry]);
const standing = html("p", { id: "standing" });
const links = html("nav", { "aria-label": msg("Tasks") });
const reminder = html("p", { class: "soft reminder" });
const rules = button(msg("Rules"), showRules, { picture: "rules", class: "quiet" });
const aloud = readAloudButton(() => [byId("goal"), byId("situation"), reminder].map((part) => part.textContent ?? ""));
const progressRow = html("div", { class: "row task-standing" }, standing, onward);
fill(
  byId("side"),
  verdict.element,
  progressRow,
  verdict.tables,
  reminder,
  links,
  html("div", { class: "row" }, rules, aloud),
);

addEventListener("hashchange", load);
load();

async function load() {
  const fields = linkFields();
  const [homework, number] = [fields.get("homework"), Number(fields.get("task") ?? 1)];
  if (!pupil || !homework || !Number.isInteger(number)) return location.replace(home);
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  attempt.stop();
  const path = `/api/classes/${pupil.id}/pupil/homework/${encodeURIComponent(homework)}/${number}`;
  try {
    const { homework: progress, puzzle } = await request(path, { token: pupil.token });
    if (!signal.aborted) await attempt.prepare(puzzle.frame.game);
    if (signal.aborted) return;
    task = { path, number, progress };
    fill(
      byId("whereabouts"),
      html("a", { class: "button quiet", href: home }, icon("back"), msg("My class")),
      html("bdi", { class: "soft", translate: "no" }, progress.title),
      html("b", { translate: "no" }, pupil.name),
    );
    fill(reminder, puzzle.reminder);
    attempt.begin(puzzle);
    if (!isOpen(progress.work[number - 1])) attempt.stop();
    announce(paragraph(puzzle.goal, puzzle.situation));
    byId("goal").focus();
    scrollTo(0, 0);
  } catch (error) {
    if (signal.aborted) return;
    stopPage(error);
    document.querySelector("main")?.append(html("a", { class: "button", href: home }, msg("My class")));
  }
}

/**
 * @param {unknown} _asked The server knows the position.
 * @param {string} move
 * @returns {Promise<Judgement>}
 */
async function judge(_asked, move) {
  const { path, number, progress } = task;
  const body = { move, answers: progress.work[number - 1].answers };
  try {
    const { judgement, work } = await request(path, { body, token: pupil?.token });
    progress.work[number - 1] = work;
    return judgement;
  } catch (error) {
    // The task has moved on in another tab, or with a move whose reply was lost.
    if (error instanceof Refusal && error.status === 409) {
      notify(messageOf(error));
      load();
    }
    throw error;
  }
}

/** @param {AttemptState} next */
function draw(next) {
  const isNews = next.judgement !== state?.judgement;
  const { number, progress } = task;
  const work = progress.work[number - 1];
  state = next;
  fill(byId("goal"), next.puzzle.goal);
  fill(byId("situation"), next.judgement?.verdict === "solved" ? "" : next.asked.situation);
  verdict.show(next);
  retry.hidden = next.judgement?.verdict !== "wrong" || !isOpen(work);
  const left = plural("You have {count} try left.", "You have {count} tries left.", work.tries_left);
  fill(standing, isOpen(work) ? left : inWords(work));
  const open = progress.work.flatMap((one, at) => (isOpen(one) ? [at + 1] : []));
  const following = open.find((other) => other > number) ?? open[0];
  onward.hidden = isOpen(work);
  onward.href = following ? taskAddress(progress.homework, following) : home;
  fill(onward, following ? msg("Next") : msg("Back to my class"), icon("forward"));
  if (isNews || !next.judgement) fill(links, taskLinks(progress, number));
  if (!isNews || !next.judgement || next.judgement.verdict === "right") return;
  const way = retry.hidden ? onward : retry;
  way.focus({ preventScroll: true });
  way.scrollIntoView({ block: "nearest" });
}

function takeBack() {
  attempt.retry();
  attempt.focus();
  byId("board").scrollIntoView({ block: "nearest" });
}

async function showRules() {
  const { openRules } = await imported(() => import("../../board/rules.js"));
  if (state) await openRules(state.frame.game, state.frame.options);
}
