// The review of a whole game: its story, its graph, its mistakes, and luck against skill.
// The answer to a mistake stays hidden until the player has found it or asks for it.
/** @import { Marks } from "../../shared/types.js" */
/** @import { Moment, Review, ReviewedMistake } from "../../api.d.ts" */
import { icon, seatMark } from "../../board/icons.js";
import { byId, fill, html, verbatim } from "../../shared/dom.js";
import { msg, paragraph } from "../../shared/language.js";
import { button, messageOf } from "../../shared/page.js";
import { ask } from "../../shared/study/asking.js";
import { isRoll } from "../../shared/study/line.js";
import { createGraph } from "./graph.js";

const SPLIT_LABELS = {
  start: msg("At the start"),
  luck: msg("Luck"),
  skill: msg("Own mistakes"),
  others: msg("Others’ mistakes"),
  unclear: msg("Engine’s doubt"),
  result: msg("At the end"),
};

/**
 * @param {object} page
 * @param {(events: number, marks?: Marks) => void} page.lookAt
 * @param {(event: number) => Promise<boolean>} page.tryAgain Resolves when the retry ends: true if the answer may be shown.
 * @param {() => number | null} page.viewer The seat that is "you".
 * @param {(worst: ReviewedMistake | undefined) => void} page.onFound The review has come or failed. `worst` is the viewer's.
 * @param {() => void} page.onAsk The player wants the game reviewed.
 */
export function createReview({ lookAt, tryAgain, onAsk, onFound, viewer }) {
  const element = html("section", { class: "review stack", id: "review", "aria-label": msg("Review"), tabindex: -1 });
  /** @type {Moment} */
  let game;
  let isOpen = false;
  /** @type {number | null} */
  let pointed = null;
  /** @type {ReturnType<typeof createGraph> | null} */
  let graph = null;
  /** @type {Review | null} */
  let found = null;
  /** @type {ReviewedMistake | undefined} The viewer's biggest mistake. */
  let worst;
  let hasFailed = false;
  /** @type {Set<number>} The mistakes whose answers may be shown, by event. */
  const revealed = new Set();
  const starter = button(msg("Review this game"), onAsk);

  /**
   * @param {Moment} end
   * @param {boolean} atOnce
   */
  function offer(end, atOnce) {
    if (end.record !== game?.record) revealed.clear();
    [game, isOpen, graph, found, worst] = [end, false, null, null, undefined];
    element.hidden = end.log.every(isRoll);
    showStart();
    if (atOnce && !element.hidden) start();
  }

  function showStart() {
    starter.classList.toggle("primary", game.over);
    // The button is left in place if it is already there, since it may have the focus.
    if (element.children.length !== 1 || starter.parentNode !== element) fill(element, starter);
  }

  async function start() {
    const asked = game;
    /** @param {...HTMLElement} parts */
    const show = (...parts) => asked === game && fill(element, parts);
    [isOpen, hasFailed] = [true, false];
    try {
      /** @type {Review} */
      const reply = await ask(
        "review",
        asked.record,
        (words) => show(html("p", { class: "card", role: "status" }, words)),
        viewer(),
      );
      if (asked !== game) return;
      found = reply;
      worst = found.mistakes.find(({ seat, is_biggest }) => is_biggest && seat === viewer());
      draw();
      onFound(worst);
    } catch (error) {
      if (asked !== game) return;
      hasFailed = true;
      show(html("p", { class: "problem", role: "alert" }, messageOf(error)), starter);
      onFound(undefined);
    }
  }

  /** Until the viewer has looked at their biggest mistake again, or has asked, it is all that the review shows. */
  function draw() {
    if (!found) return;
    const opened = element.querySelector(".mistakes [open]")?.parentElement?.dataset.event;
    fill(element, worst && lead(worst), isVeiled() ? [] : drawn(found));
    element.querySelector(`.mistakes [data-event="${opened}"] details`)?.setAttribute("open", "");
    point(pointed);
  }

  function isVeiled() {
    return isOpen && (found ? !!worst && !revealed.has(worst.event) : viewer() !== null && !hasFailed);
  }

  /**
   * Whether the engine's view of the position on the board would give away an answer. Until the review has come, any of
   * the game's positions may turn out to be a mistake's.
   */
  function isHidden() {
    const mayBeMistake = found ? found.mistakes.some(({ event }) => event === pointed) : isOpen && !hasFailed;
    return isVeiled() || (mayBeMistake && pointed !== null && !revealed.has(pointed));
  }

  /** The player has asked for the values of the position on the board. */
  function reveal() {
    for (const event of [pointed, worst?.event]) if (typeof event === "number") revealed.add(event);
    draw();
  }

  /** @param {ReviewedMistake} mistake */
  function showAnswer({ event, advice }) {
    const isInList = !!document.activeElement?.closest(".mistakes") || event !== worst?.event;
    revealed.add(event);
    draw();
    const place = isInList ? `.mistakes [data-event="${event}"] .answer` : ".answer";
    /** @type {HTMLElement | null} */ (element.querySelector(place))?.focus({ preventScroll: true });
    byId("board").scrollIntoView({ block: "nearest" });
    lookAt(event, advice.marks);
  }

  /** @param {ReviewedMistake} mistake */
  function waysOn(mistake) {
    const lookAgain = async () => {
      const asked = game;
      if ((await tryAgain(mistake.event)) && asked === game) showAnswer(mistake);
      else again.focus();
    };
    const isKnown = revealed.has(mistake.event);
    const again = button(msg("Try again"), lookAgain, { class: isKnown ? null : "primary" });
    const show = !isKnown && button(msg("Show me"), () => showAnswer(mistake));
    return html("div", { class: "row" }, again, show);
  }

  /** @param {ReviewedMistake} mistake */
  function answerTo({ event, advice, why }) {
    if (!revealed.has(event)) return html("p", {}, msg("Can you find a better move?"));
    const better = html("b", {}, msg("Better:"), " ", advice.text);
    // `why` is about the move that was played, so it comes straight after that move and before the better one.
    return html(
      "div",
      { class: "answer stack", tabindex: -1 },
      html("p", { class: "small" }, why.text),
      html("p", {}, better),
    );
  }

  /** @param {ReviewedMistake} mistake The viewer's worst. */
  function lead(mistake) {
    const played = html("p", { class: "worst" }, game.log[mistake.event].text);
    return card(msg("Your biggest mistake"), played, answerTo(mistake), waysOn(mistake));
  }

  /** @param {Review} review */
  function drawn(review) {
    const caption = paragraph(
      msg("The graph shows the {measure}.", { measure: review.measure }),
      !review.exact && msg("Dotted parts are estimates."),
      review.mistakes.length > 0 && msg("Rings are mistakes."),
    );
    graph = review.graph.length ? createGraph(review, game, lookAt) : null;
    const figure = graph && html("figure", {}, graph.element, html("figcaption", { class: "soft small" }, caption));
    const story = review.summary.slice(1).map((sentence) => html("p", { class: "small" }, sentence));
    const mistakes = html("ol", { class: "mistakes" }, review.mistakes.map(mistakeItem));
    const hasSplits = review.splits.length > 0;
    return [
      card(msg("How the game went"), figure, hasSplits ? luckTable(review) : null),
      ...(review.mistakes.length ? [card(msg("Mistakes"), mistakes)] : []),
      card(msg("In short"), ...story),
    ];
  }

  /**
   * One line, which opens to offer another try, and puts the position on the board.
   * @param {ReviewedMistake} mistake
   */
  function mistakeItem(mistake) {
    const { event, stage, seat, cost_in_words: cost, advice } = mistake;
    const show = () => lookAt(event, revealed.has(event) ? advice.marks : {});
    const line = html(
      "span",
      {},
      html("b", {}, `${stage} `),
      game.log[event].text,
      html("span", { class: "problem" }, " ", msg("That cost {cost}.", { cost })),
    );
    /** @type {HTMLDetailsElement} */
    const details = html(
      "details",
      { name: "mistake" },
      html("summary", { onclick: () => details.open || show() }, seatMark(game.game, seat), line, icon("forward")),
      answerTo(mistake),
      waysOn(mistake),
    );
    return html("li", { "data-event": event }, details);
  }

  /** @param {Review} review */
  function luckTable({ splits, exact }) {
    const parts = Object.entries(SPLIT_LABELS).filter(([part]) => part !== "unclear" || !exact);
    const names = splits.map(({ seat }) =>
      html("th", { scope: "col" }, seatMark(game.game, seat), " ", verbatim(game.labels[seat])),
    );
    const rows = parts.map(([part, name]) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, name),
        splits.map(({ labels }) => html("td", {}, labels[part])),
      ),
    );
    const head = html("tr", {}, html("th", { scope: "col" }, exact ? msg("Exact") : msg("Estimated")), names);
    const table = html("table", {}, html("thead", {}, head), html("tbody", {}, rows));
    return html("div", { class: "splits", tabindex: 0, role: "group", "aria-label": msg("Luck and skill") }, table);
  }

  /** @param {number | null} events The moment in view, if it is one of the game's own. */
  function point(events) {
    pointed = events;
    graph?.point(events);
    for (const item of element.querySelectorAll("li")) {
      item.setAttribute("aria-current", String(Number(item.dataset.event) === events));
    }
  }

  return {
    element,
    offer,
    point,
    isHidden,
    reveal,
    isOpen: () => isOpen,
    values: () => found?.positions[pointed ?? -1],
  };
}

/**
 * @param {string} title
 * @param {...(HTMLElement | null)} parts
 */
function card(title, ...parts) {
  return html("div", { class: "card stack" }, html("h2", {}, title), parts);
}
