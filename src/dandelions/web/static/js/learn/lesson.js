// Runs any game's `lesson.json` on its real board. Every position comes from the server.
/** @import { Moment } from "../study/line.js" */
/** @import { Game, Marks, Options } from "../types.js" */
import { icon } from "../board/icons.js";
import { mountBoard } from "../board/mount.js";
import { openRules } from "../board/rules.js";
import { capitalised, fill, html } from "../dom.js";
import { startFirstGame } from "../home/first-game.js";
import { announce, button, messageOf, notify } from "../page.js";
import { recall, remember } from "../storage.js";
import { momentOf } from "../study/line.js";

/**
 * A step carries on from the one before, unless it has a `start`. It asks for a move if it has an `offer` or
 * `answers`, and is otherwise only read. Events are separated by spaces.
 * @typedef {object} Step
 * @property {string} title
 * @property {string} text
 * @property {{options?: Options, events?: string}} [start] A new game.
 * @property {string} [play] Events that are acted out as the step opens.
 * @property {string[]} [offer] The moves that can be made. By default, every legal one.
 * @property {string[]} [answers] Those that pass the step. By default, all on offer.
 * @property {string} [retry] What is wrong with the others.
 * @property {string} [roll] The roll that follows a passing move.
 * @property {Marks} [marks]
 */

/** @typedef {{steps: Step[]}} Lesson */

/** @param {string | undefined} text */
const eventsIn = (text) => text?.split(" ") ?? [];

/** @param {Game} game */
export function hasFinished(game) {
  return recall(`learnt.${game.name}`, false);
}

/**
 * @param {HTMLElement} main
 * @param {Game} game
 * @param {Lesson} lesson
 * @returns The board, once the first step is on it.
 */
export async function runLesson(main, game, { steps }) {
  /** @type {Moment[]} The position at each step so far. */
  const trail = [];
  let isBusy = false;

  const [progress, title, text] = [html("p", { class: "progress" }), html("h2"), html("p")];
  const actions = html("div", { class: "row" });
  const host = html("section", { class: "stage-board", "aria-label": "Board" });
  const back = button("Back", goBack, { picture: "back" });
  const rules = button("Rules", () => openRules(game.name), { picture: "rules" });
  const next = button(["Next", icon("forward")], () => alone(() => advance(trail[trail.length - 1])), {
    class: "primary",
  });
  const tryAgain = button("Try again", () => show(false), { picture: "undo", class: "primary" });
  const firstGame = button("Play a game", () => startFirstGame(game), { class: "primary" });
  const heading = html("div", { class: "lesson-heading" }, html("h1", {}, `Learn ${capitalised(game.name)}`), progress);
  fill(
    main,
    html("div", { class: "stage-head" }, heading, html("div", { class: "card speech" }, title, text, actions)),
    host,
    html(
      "div",
      { class: "stage-side" },
      html("div", { class: "row" }, back, rules, html("a", { class: "button quiet", href: "/learn" }, "All lessons")),
    ),
  );
  const board = await mountBoard(game.name, host, (move) => alone(() => answer(move)));
  await advance(null);
  return board;

  /**
   * One request at a time. If it fails, the step is offered again and the page shows why.
   * @param {() => Promise<void>} work
   */
  async function alone(work) {
    if (isBusy) return;
    isBusy = true;
    try {
      await work();
    } catch (error) {
      show(false);
      notify(messageOf(error));
    } finally {
      isBusy = false;
    }
  }

  /** @param {Moment | null} reached */
  async function advance(reached) {
    const { start, play } = steps[trail.length];
    const line = start ? { game: game.name, options: start.options } : { record: reached?.record };
    const add = [...eventsIn(start?.events), ...eventsIn(play)];
    trail.push(reached && !start && !play ? reached : await momentOf({ ...line, add }));
    if (trail.length === steps.length) remember(`learnt.${game.name}`, true);
    show(!start);
  }

  /** @param {string} move */
  async function answer(move) {
    const { answers, retry = "", roll } = steps[trail.length - 1];
    const passes = answers?.includes(move) ?? true;
    const add = passes ? [move, ...eventsIn(roll)] : [move];
    const reached = await momentOf({ record: trail[trail.length - 1].record, add });
    board.show(reached, { animate: true });
    announce(reached.last?.text ?? "");
    if (passes) await advance(reached);
    else say("Not quite", retry, tryAgain);
  }

  function goBack() {
    if (isBusy || trail.length < 2) return;
    trail.pop();
    show(false);
  }

  /** @param {boolean} animate */
  function show(animate) {
    const at = trail.length - 1;
    const step = steps[at];
    const playable = !!(step.offer ?? step.answers);
    board.show(trail[at], { playable, only: step.offer, marks: step.marks, animate });
    back.setAttribute("aria-disabled", String(at === 0));
    fill(
      progress,
      html("span", { class: "unseen" }, `Step ${at + 1} of ${steps.length}`),
      steps.map((_, index) => html("i", { class: index < at ? "done" : index === at ? "here" : null })),
    );
    const onward = at === steps.length - 1 ? firstGame : next;
    say(step.title, step.text, playable ? null : onward);
  }

  /**
   * The keyboard follows the lesson: to its button if there is one, and otherwise to the board.
   * @param {string} name
   * @param {string} words
   * @param {HTMLElement | null} action
   */
  function say(name, words, action) {
    const follows = actions.contains(document.activeElement) || host.contains(document.activeElement);
    fill(title, name);
    fill(text, words);
    fill(actions, action);
    // A reply can come after the reader has left.
    if (host.isConnected) announce(`${name}. ${words}`);
    if (follows) (action ?? board).focus();
  }
}
