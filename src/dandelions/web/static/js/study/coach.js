// The coach beside a board: hints in steps, and the overlay.
/** @import { Marks, Remark } from "../types.js" */
import { fetchCatalog, request } from "../api.js";
import { icon } from "../board/icons.js";
import { fill, html } from "../dom.js";
import { messageOf, once } from "../page.js";
import { ask } from "./asking.js";

const STEP_NAMES = ["Hint", "Show the move", "Why?", "Hide hint"];

/**
 * Put `buttons` among the page's own, and `speech` where the coach can be read. Call `follow` with the record
 * of each position shown, or with null where no help is allowed.
 * @param {(marks: Marks) => void} onMarks Show the board again with these.
 */
export function createCoach(onMarks) {
  /** @type {string | null} */
  let record = null;
  let mayHint = false;
  /** @type {Remark[]} */
  let steps = [];
  let stepsShown = 0;
  /** @type {Remark | null} */
  let overlay = null;
  let wantsOverlay = false;

  const stepName = html("span");
  const hintButton = html("button", { type: "button", onclick: once(nextStep) }, icon("hint"), stepName);
  const outlook = [icon("eye"), html("span", {}, "Outlook")];
  const overlayButton = html("button", { type: "button", hidden: true, onclick: once(toggleOverlay) }, outlook);
  const hintText = html("p", { class: "coach-hint", "aria-live": "polite" });
  const overlayText = html("p", { class: "coach-overlay soft" });
  const speech = html("div", { class: "coach" }, hintText, overlayText);

  function draw() {
    const shown = wantsOverlay ? overlay : null;
    hintButton.hidden = record === null;
    // Not `disabled`, which would drop the focus while the opponent moves.
    hintButton.setAttribute("aria-disabled", String(!mayHint));
    overlayButton.setAttribute("aria-pressed", String(wantsOverlay));
    fill(stepName, STEP_NAMES[stepsShown]);
    fill(hintText, stepsShown > 2 && html("b", {}, `${steps[1].text} `), steps[stepsShown - 1]?.text);
    fill(overlayText, shown?.text);
    return { ...shown?.marks, ...(stepsShown > 2 && steps[1].marks), ...steps[stepsShown - 1]?.marks };
  }

  async function nextStep() {
    const asked = record;
    if (!asked || !mayHint) return;
    if (!steps.length) {
      /** @param {string} words */
      const say = (words) => asked === record && fill(hintText, words);
      const hint = await ask("hint", asked, say).catch((error) => void say(messageOf(error)));
      if (!hint || asked !== record) return;
      steps = hint.steps;
    }
    stepsShown = (stepsShown + 1) % STEP_NAMES.length;
    onMarks(draw());
  }

  async function toggleOverlay() {
    wantsOverlay = !wantsOverlay;
    if (wantsOverlay) await fetchOverlay();
    else onMarks(draw());
  }

  async function fetchOverlay() {
    const asked = record;
    const reply = await request("/api/study/overlay", { body: { record: asked } }).catch((error) => ({
      overlay: { text: messageOf(error), marks: {} },
    }));
    if (asked !== record) return;
    overlay = reply.overlay;
    onMarks(draw());
  }

  async function offerOverlay() {
    // Help is an extra: the page has its own way of saying that the server is away.
    const catalog = await fetchCatalog().catch(() => null);
    const name = record?.match(/^Game: (.*)$/m)?.[1];
    overlayButton.hidden = !catalog?.games.some((game) => game.name === name && game.has_overlay);
  }

  /**
   * @param {string | null} position
   * @param {boolean} canHint
   */
  function follow(position, canHint) {
    mayHint = canHint;
    if (position !== record) {
      const wasMarked = stepsShown > 0 || (wantsOverlay && overlay);
      [record, steps, stepsShown, overlay] = [position, [], 0, null];
      if (wasMarked) onMarks({});
      offerOverlay();
      if (record !== null && wantsOverlay) fetchOverlay();
    }
    draw();
  }

  draw();
  return { buttons: [hintButton, overlayButton], speech, follow };
}
