// The teacher's homework tab: what has been set, and how each pupil did.
/** @import { HomeworkHeading, HomeworkLimits, HomeworkResults, NamedTask, TaskResult } from "../../api.d.ts" */
/** @import { Mount } from "./homework-sections.js" */

import { icon } from "../../board/icons.js";
import { isSite, pageAddress } from "../../shared/addresses.js";
import { classAddress } from "../../shared/classes.js";
import { fill, html } from "../../shared/dom.js";
import { msg, plural } from "../../shared/language.js";
import { linkFields } from "../../shared/links.js";
import { announce, button } from "../../shared/page.js";
import { confirmed, formOf } from "../../shared/questions.js";
import { sendButtons, wholeLink } from "../../shared/send-link.js";
import { download } from "../../shared/sharing.js";
import { dueNote, inWords, solvedCount, stateOf } from "../homework/tasks.js";
import { dueField, hasDraft, homeworkForm, previewLink, todaysTitle } from "./homework-form.js";
import { following, marksTable } from "./homework-parts.js";
import { byName, discussionLink, labelled, openSmallDialog, redraw } from "./parts.js";

/** @type {Mount} */
export function mount(host, ask, id, token) {
  let chosen = linkFields().get("homework") ?? "";
  /** @type {HomeworkLimits} */
  let limits;
  /** @type {HomeworkResults} */
  let current;
  /** @type {HTMLSelectElement} */
  const select = html("select", { onchange: () => choose(select.value), translate: "no" });
  const chooser = html("label", { class: "homework-choice" }, msg("Show the results of"), select);
  const remove = button(msg("Delete"), deleteChosen, { class: "quiet" });
  const due = dueField("");
  const addSix = button(msg("Set six easy puzzles"), setSixPuzzles, { picture: "plus", class: "primary" });
  const add = button(msg("Choose the tasks"), compose);
  const tools = html("div", { class: "row homework-tools" }, due.element, addSix, add);
  const save = button(msg("Download for a spreadsheet"), saveResults, { picture: "download" });
  const redate = button(msg("Change the due date"), changeDue, { class: "quiet" });
  const clear = button(msg("Clear a pupil’s answers"), clearAnswers, { class: "quiet", hidden: !isSite });
  const dueDay = html("div");
  const [discuss, giving] = [html("div"), html("div", { class: "stack homework-link" })];
  const marks = html("div", { class: "stack" });
  const results = html(
    "div",
    { class: "stack homework-results", hidden: true },
    html("div", { class: "row homework-tools" }, chooser, remove),
    html("div", { class: "row" }, dueDay, redate),
    giving,
    marks,
    html("div", { class: "row" }, discuss, save, clear),
  );
  const introduction = isSite
    ? msg("Set puzzles or steps of the trail. You get a link for your pupils, and they hand in with a link of theirs.")
    : msg("Set puzzles or steps of the trail. Each pupil finds them on their class page.");
  const nothing = html("p", { class: "soft" }, introduction);
  const [form, listing] = [html("div", { hidden: true }), html("div", { class: "stack" }, tools, nothing, results)];
  const damage = html("div", { class: "stack" });
  fill(host, html("h2", { class: "unseen" }, msg("Homework")), damage, form, listing);
  listing.hidden = true;

  const follower = following({ id, token }, ["homework", "class"], load, draw);

  async function load() {
    const listed = await ask("homework");
    const shown = listed.homeworks.find(({ homework }) => homework === chosen) ?? listed.homeworks[0];
    const fragment = isSite && shown && (await ask(`homework/${shown.homework}/link`)).fragment;
    const results = shown && (await ask(`homework/${shown.homework}?utc_offset=${utcOffset(shown.due)}`));
    return {
      ...listed,
      link: fragment && (await wholeLink(pageAddress("homework") + fragment)),
      shown: /** @type {HomeworkResults | undefined} */ (results),
    };
  }

  /** @param {Awaited<ReturnType<typeof load>>} loaded */
  function draw({ homeworks, damaged, shown, link, limits: given }) {
    const isFirst = !limits;
    [limits, chosen, listing.hidden] = [given, shown?.homework ?? "", !form.hidden];
    [results.hidden, nothing.hidden] = [!shown, Boolean(shown)];
    fill(
      select,
      homeworks.map(({ homework, title }) => html("option", { value: homework, selected: homework === chosen }, title)),
    );
    fill(damage, damaged.map(damageNote));
    damage.hidden = !damaged.length;
    redraw(discuss, shown && discussionLink(id, { homework: chosen }));
    const scrolled = results.querySelector(".marks")?.scrollLeft ?? 0;
    if (shown) current = shown;
    fill(dueDay, shown && (dueNote(shown.due) ?? html("p", { class: "soft" }, msg("There is no due date."))));
    fill(giving, shown && link && linkForPupils(link, shown.title));
    giving.hidden = !link;
    fill(marks, shown && [answeredNote(shown), resultsTable(shown)]);
    results.querySelector(".marks")?.scrollTo(scrolled, 0);
    if (isFirst && hasDraft(id)) compose();
  }

  /** @param {string} homework */
  function choose(homework) {
    chosen = homework;
    return follower.refresh();
  }

  /**
   * @param {string} link
   * @param {string} title
   */
  function linkForPupils(link, title) {
    const paste = html("a", { href: `${classAddress(id)}&tab=hand-ins` }, msg("Paste what they hand in"));
    const words = html("p", {}, msg("Give your pupils this homework’s link, or show them its QR code."), " ", paste);
    return html("div", { class: "stack" }, words, sendButtons(link, { text: title }));
  }

  async function setSixPuzzles() {
    const titles = [...select.options].map(({ text }) => text);
    let title = todaysTitle();
    for (let number = 2; titles.includes(title); number++) title = `${todaysTitle()} (${number})`;
    const { homework } = await ask("homework/puzzles", { body: { title, due: due.checked() } });
    due.input.value = "";
    await choose(homework);
    announce(msg("The homework is set."));
  }

  function changeDue() {
    const { title, tasks } = current;
    const field = dueField(current.due ?? "");
    const note = html("p", { class: "soft", hidden: !isSite }, msg("A link that you have given out keeps its date."));
    const form = formOf([field.element, note], msg("Save"), async () => {
      const wanted = tasks.map(({ exercise }) => ({ exercise }));
      await ask("homework", { body: { title, tasks: wanted, due: field.checked() } });
      await follower.refresh();
      dialog.close();
    });
    const dialog = openSmallDialog(msg("Change the due date"), form);
  }

  function clearAnswers() {
    const { homework, title, pupils } = current;
    const options = byName(pupils).map(({ pupil, name }) => html("option", { value: pupil }, name));
    /** @type {HTMLSelectElement} */
    const who = html("select", { translate: "no" }, html("option", { value: "" }), options);
    const consequence = msg(
      "If a hand-in went to the wrong pupil, this deletes that pupil’s answers to “{title}”. Then read the links again.",
      { title },
    );
    const form = formOf([html("p", {}, consequence), labelled(msg("Name"), who)], msg("Delete"), async () => {
      if (!who.value) throw new Error(msg("Choose a name first."));
      await ask(`hand-ins/${homework}/${who.value}`, { method: "DELETE" });
      await follower.refresh();
      dialog.close();
    });
    const dialog = openSmallDialog(msg("Clear a pupil’s answers"), form);
  }

  /** The file's headings follow the page's language, and its punctuation follows the browser's region. */
  async function saveResults() {
    const query = new URLSearchParams({ locale: navigator.language, utc_offset: String(utcOffset(current.due)) });
    const name = `${select.selectedOptions[0].text}.csv`;
    download(name, await ask(`homework/${chosen}/results.csv?${query}`), "text/csv");
  }

  async function compose() {
    fill(form, await homeworkForm(id, ask, limits, closeForm));
    showForm(true);
    form.querySelector("input")?.focus();
  }

  /** @param {string} [homework] The one that was set. */
  async function closeForm(homework = chosen) {
    await choose(homework);
    showForm(false);
    add.focus();
  }

  /** @param {boolean} isShown */
  function showForm(isShown) {
    form.hidden = !isShown;
    listing.hidden = isShown;
  }

  /** @param {string} homework */
  function damageNote(homework) {
    const text = msg("A homework is damaged where it is stored, so pupils do not see it. A backup may still have it.");
    const consequence = msg("This deletes the damaged homework and every pupil’s answers to it.");
    const erase = button(msg("Delete"), () => confirmDeleting(homework, consequence));
    return html("div", { class: "sharing row" }, html("p", {}, text), erase);
  }

  function deleteChosen() {
    const title = select.selectedOptions[0].text;
    return confirmDeleting(chosen, msg("This deletes “{title}” and every pupil’s answers to it.", { title }));
  }

  /**
   * @param {string} homework
   * @param {string} consequence
   */
  async function confirmDeleting(homework, consequence) {
    if (!(await confirmed(msg("Delete this homework?"), consequence, msg("Delete")))) return;
    await ask(`homework/${homework}`, { method: "DELETE" });
    await follower.refresh();
    add.focus();
  }

  return { close: follower.stop };
}

/**
 * How many minutes this device's clock is ahead of UTC when the due day ends.
 * @param {string | null} due
 */
function utcOffset(due) {
  return due ? -new Date(`${due}T23:59`).getTimezoneOffset() : 0;
}

/** @param {TaskResult[]} work */
function hasAnswers(work) {
  return work.some(({ answers }) => answers);
}

/** @param {HomeworkResults} results */
function answeredNote({ pupils }) {
  const some = pupils.filter(({ work }) => hasAnswers(work)).length;
  const words = plural(
    "You have answers from {some} of {count} pupil.",
    "You have answers from {some} of {count} pupils.",
    pupils.length,
    { some },
  );
  return pupils.length > 0 && html("p", {}, words);
}

/** @param {TaskResult[]} work */
function summaryOf(work) {
  if (!hasAnswers(work)) return msg("No answers yet");
  const late = work.filter((one) => one.is_late).length;
  const note = late > 0 && html("b", { class: "late" }, plural("{count} task late", "{count} tasks late", late));
  return html("span", {}, solvedCount(work), note);
}

/** @param {HomeworkResults} results */
function resultsTable({ title, tasks, pupils }) {
  /** @type {(task: NamedTask, at: number) => Node[]} */
  const heading = (task, at) => [
    previewLink(task.exercise, msg("{number}. {title}", { number: at + 1, title: task.name })),
    html("small", {}, solvedCount(pupils.map(({ work }) => work[at]))),
  ];
  const rows = pupils.map(({ name, work, is_damaged: isDamaged }) => ({
    name,
    note: isDamaged ? msg("The stored answers are damaged, so this pupil starts again.") : summaryOf(work),
    cells: work.map(cell),
  }));
  return marksTable(title, tasks.map(heading), rows);
}

/** @param {TaskResult} work */
function cell(work) {
  const wrong = work.wrong.map(({ text, after }) =>
    html(
      "span",
      { class: "wrong-move" },
      icon("cross"),
      html("span", { class: "unseen" }, msg("Not quite."), " "),
      html("span", {}, text, after && html("small", {}, msg("After {moves}", { moves: after }))),
    ),
  );
  const late = work.is_late && html("b", { class: "late" }, msg("Late"));
  // A task that is not begun looks empty, so that the work which has been done stands out.
  const words = html("span", { class: work.answers ? null : "unseen" }, inWords(work));
  return html("td", { "data-state": stateOf(work) }, words, late, wrong);
}
