// Adding a list of names to a class: the paste, its preview, and undoing the addition.
/** @import { Teaching } from "./types.js" */

import { request } from "../../shared/api.js";
import { html } from "../../shared/dom.js";
import { listed, msg, paragraph, plural } from "../../shared/language.js";
import { button, messageOf, notify } from "../../shared/page.js";
import { formOf } from "../../shared/questions.js";
import { recall, remember } from "../../shared/storage.js";
import { createNameGrid } from "./name-grid.js";
import { labelled, openSmallDialog } from "./parts.js";

const MOST_NAMES_TOLD = 5;
/** The key under which this browser keeps the ids of the pupils that it added last. */
const LAST_ADDED = "classes.added";

/**
 * @param {Teaching} teaching
 * @param {() => void} onAdded
 */
export function openAdding(teaching, onAdded) {
  const { id, token } = teaching;
  const text = html("textarea", { rows: 8, dir: "auto", spellcheck: "false" });
  const picker = html("input", { type: "file", accept: ".csv,.tsv,.txt,text/csv,text/plain", hidden: true });
  const help = msg("Type a name on each line, or paste your register. You check the names before anything is stored.");
  const pasteForm = formOf(
    [
      html("p", { class: "soft" }, help),
      labelled(msg("Names"), text),
      html(
        "div",
        {},
        button(msg("Open a CSV file"), () => picker.click(), { picture: "upload" }),
        picker,
      ),
    ],
    msg("Next"),
    () => preview(new Blob([text.value])),
  );
  picker.onchange = openFile;
  const dialog = openSmallDialog(msg("Add names"), pasteForm);
  text.focus();

  async function openFile() {
    const [file] = picker.files ?? [];
    const problem = problemIn(pasteForm);
    problem.textContent = "";
    try {
      if (file) await preview(file);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
    // Otherwise the same file, once saved again, could not be chosen again.
    picker.value = "";
  }

  /** @param {Blob} register */
  async function preview(register) {
    const proposal = await request(`/api/classes/${id}/roster/preview`, { body: register, token });
    const place = html("div");
    const warning = teaching.view.is_offline
      ? msg("Only the ticked names are stored, and only on this device.")
      : msg("Only the ticked names are stored. Anyone with the class code can see them.");
    const form = formOf([place, html("p", { class: "soft" }, warning)], "", () => add(grid.names()));
    const submit = /** @type {HTMLButtonElement} */ (form.querySelector("[type=submit]"));
    const grid = createNameGrid(proposal, remarksOn, (count) => {
      submit.textContent = plural("Add {count} name", "Add {count} names", count);
      submit.disabled = count === 0;
    });
    place.replaceWith(grid.element);
    form.oninput = () => problemIn(form).replaceChildren();
    submit.before(button(msg("Back"), () => show(pasteForm, false)));
    show(form, !grid.isList);
  }

  /**
   * @param {HTMLElement} form
   * @param {boolean} isWide
   */
  function show(form, isWide) {
    dialog.querySelector("form")?.replaceWith(form);
    dialog.classList.toggle("narrow", !isWide);
    /** @type {HTMLElement | null} */ (form.querySelector("textarea, th button, input"))?.focus();
  }

  /** @param {string[]} names */
  async function remarksOn(names) {
    return (await request(`/api/classes/${id}/roster/check`, { body: { names }, token })).remarks;
  }

  /** @param {string[]} names */
  async function add(names) {
    const { added, skipped } = await teaching.send("/roster", { names });
    const ids = teaching.view.pupils.filter(({ name }) => added.includes(name)).map(({ pupil }) => pupil);
    if (added.length) remember(LAST_ADDED, ids);
    dialog.close();
    onAdded();
    const named = skipped.length <= MOST_NAMES_TOLD ? listed(skipped) : skipped.length;
    notify(
      paragraph(
        plural("{count} name was added.", "{count} names were added.", added.length),
        skipped.length > 0 && msg("Already in the class: {names}.", { names: named }),
      ),
    );
  }
}

/** @param {HTMLElement} form One made by `formOf`. */
function problemIn(form) {
  return /** @type {HTMLElement} */ (form.querySelector(".form-foot .problem"));
}

/**
 * A button that undoes this browser's last addition. It shows until one of those pupils joins or is paired.
 * @param {Teaching} teaching
 * @param {() => void} onUndone
 */
export function createUndo(teaching, onUndone) {
  const element = button("", undo, { class: "quiet" });

  function lastAdded() {
    const ids = recall(LAST_ADDED, /** @type {string[]} */ ([]));
    return teaching.view.pupils.filter(({ pupil }) => ids.includes(pupil));
  }

  async function undo() {
    const pupils = lastAdded().map(({ pupil }) => pupil);
    const { removed } = await teaching.send("/roster/undo", { pupils });
    remember(LAST_ADDED, []);
    refresh();
    onUndone();
    notify(
      paragraph(
        plural("{count} name was removed.", "{count} names were removed.", removed),
        removed < pupils.length && msg("Those who have already joined stay in the class."),
      ),
    );
  }

  /** Once the list is in use it is no mistake, and undoing it would remove whoever happens to be away. */
  function isInUse() {
    const { round, standings } = teaching.view;
    const paired = [...(round?.boards.flatMap(({ pupils }) => pupils) ?? []), ...standings.filter((row) => row.played)];
    return lastAdded().some((added) => added.device === "joined" || paired.some(({ pupil }) => pupil === added.pupil));
  }

  function refresh() {
    const count = isInUse() ? 0 : lastAdded().length;
    element.hidden = count === 0;
    element.textContent = plural("Undo adding {count} name", "Undo adding {count} names", count);
  }

  return { element, refresh };
}
