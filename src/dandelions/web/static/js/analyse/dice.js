// Entering the dice of a game that is being played on a real table.
/** @import { BoardModule } from "../types.js" */
/** @import { Moment } from "../study/line.js" */
import { fill, html } from "../dom.js";
import { once } from "../page.js";
import { isRoll } from "../study/line.js";

/** @param {(roll: string | null) => void} onRoll Given a `roll=` event, or null to let the computer roll. */
export function createDiceTray(onRoll) {
  const byHand = html("input", { type: "checkbox" });
  const tray = html("div", { class: "stack" });
  const choice = html("label", { class: "row tick" }, byHand, "Enter real dice myself");
  const element = html("section", { class: "card stack dice-tray", "aria-label": "Dice", hidden: true }, choice, tray);
  /** @type {Moment} */
  let shown;

  /** @param {Moment} moment */
  async function show(moment) {
    shown = moment;
    element.hidden = moment.over || !(moment.throw || moment.log.some(isRoll));
    if (!moment.throw) return replaceTray();
    // A game that opens with its dice still to throw was started for real dice.
    if (!moment.events) byHand.checked = true;
    /** @type {BoardModule} */
    const { dieFace } = await import(`/games/${moment.game}/board.js`);
    if (moment === shown) replaceTray(...entry(moment.throw, moment.players, dieFace ?? plainFace));
  }

  /** @param {HTMLElement[]} parts */
  function replaceTray(...parts) {
    const hadFocus = tray.contains(document.activeElement);
    fill(tray, parts);
    tray.hidden = !parts.length;
    if (hadFocus) (tray.querySelector("button") ?? byHand).focus();
  }

  /**
   * @param {NonNullable<Moment["throw"]>} due
   * @param {string[]} players
   * @param {NonNullable<BoardModule["dieFace"]>} dieFace
   */
  function entry({ seat, count, faces }, players, dieFace) {
    /** @type {string[]} */
    const entered = [];
    const progress = html("p", { role: "status" });
    const row = html("div", { class: "entered", "aria-hidden": true });

    function draw() {
      fill(progress, `What did ${players[seat]} roll? ${entered.length} of ${count} entered.`);
      fill(
        row,
        Array.from({ length: count }, (_, at) => html("span", {}, entered[at] && dieFace(entered[at]).art)),
      );
    }

    /** @param {string} face */
    function add(face) {
      if (entered.length === count) return;
      entered.push(face);
      draw();
      if (entered.length === count) onRoll(`roll=${entered.join("")}`);
    }

    function takeBack() {
      entered.pop();
      draw();
    }

    const keys = [...new Set(faces)].map((face) => {
      const { art, name } = dieFace(face);
      return html("button", { type: "button", "aria-label": `Enter ${name}`, onclick: () => add(face) }, art);
    });
    draw();
    const back = html("button", { type: "button", class: "quiet", onclick: takeBack }, "Take one back");
    const roll = html("button", { type: "button", class: "quiet", onclick: once(() => onRoll(null)) }, "Roll for me");
    return [progress, row, html("div", { class: "faces" }, keys), html("div", { class: "row" }, back, roll)];
  }

  return { element, show, isByHand: () => byHand.checked };
}

/** @param {string} face */
function plainFace(face) {
  return { art: html("b", {}, face), name: face };
}
