// The teacher's tab for pasting in what pupils have handed in.
/** @import { Mount } from "./homework-sections.js" */

import { fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { formOf } from "../../shared/questions.js";
import { createHandInList } from "./hand-in-list.js";
import { labelled } from "./parts.js";

/** @type {Mount} */
export function mount(host, ask, id, _token, refreshClass) {
  const list = createHandInList(id, async (body) => {
    const found = await ask("hand-ins", { body });
    await refreshClass?.(); // A game that is handed in changes its round and the standings.
    return found;
  });
  const box = html("textarea", { rows: 5, spellcheck: "false", onpaste: addHiddenLinks });

  let isPreparing = true;

  /** Start Python and solve the newest homework while the teacher is still copying the text. */
  async function prepare() {
    for (let done = 0; isPreparing; done++) {
      const { left } = await ask("hand-ins/prepare", { body: { done } });
      isPreparing &&= left > 0;
    }
  }

  async function read() {
    isPreparing = false;
    const text = box.value;
    if (!(await list.read(text))) throw new Error(whyNone(text));
    if (box.value === text) box.value = "";
  }

  /**
   * A mail or a class stream may show a link shortened, or as a title. Its address is then only in the pasted HTML.
   * @param {Event} event
   */
  function addHiddenLinks(event) {
    const pasted = /** @type {ClipboardEvent} */ (event).clipboardData;
    const plain = pasted?.getData("text/plain") ?? "";
    const addresses = pasted?.getData("text/html").match(/(?<=href=["'])[^"']*/g) ?? [];
    const hidden = addresses.filter((address) => address.includes("handin") && !plain.includes(address));
    if (!hidden.length) return;
    event.preventDefault();
    box.setRangeText([plain, ...hidden, ""].join("\n"), box.selectionStart, box.selectionEnd, "end");
  }

  const about = msg("Paste pupils’ mails or posts here, as many as you like. This device checks every move itself.");
  const form = formOf([labelled(msg("Text with hand-ins’ links"), box)], msg("Read them"), read);
  const heading = html("h2", { class: "unseen" }, msg("Hand-ins"));
  const tab = html("div", { class: "stack hand-in-tab" }, heading, html("p", {}, about), form, list.element);
  fill(host, tab);
  // If preparing fails, reading fails in the same way, and says why.
  Promise.allSettled([list.resume(), prepare()]).then(() => tab.toggleAttribute("data-prepared", true));
  return {
    close() {
      isPreparing = false;
    },
  };
}

/** @param {string} text Has no hand-in. */
function whyNone(text) {
  return text.includes("#tasks=")
    ? msg("That is the homework’s own link, which holds no answers. Ask the pupil to press “Hand in”.")
    : msg("There is no hand-in in that text. Each has “#handin=” in its link.");
}
