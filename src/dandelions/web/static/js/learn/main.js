// /learn offers every game's lesson and rules, and /learn#game=NAME is that game's lesson.
/** @import { Game } from "../types.js" */
/** @import { Lesson } from "./lesson.js" */
import { fetchCatalog } from "../api.js";
import { icon } from "../board/icons.js";
import { openRules } from "../board/rules.js";
import { byId, capitalised, fill, html } from "../dom.js";
import { messageOf, once, openPage } from "../page.js";
import { linkFields } from "../sharing.js";
import { hasFinished, runLesson } from "./lesson.js";

openPage();
const main = byId("main");

/**
 * A game need not have a lesson.
 * @param {Game} game
 * @returns {Promise<Lesson | null>}
 */
async function lessonOf(game) {
  const reply = await fetch(`/games/${game.name}/lesson.json`);
  return reply.ok ? reply.json() : null;
}

/**
 * A button for each rule set, which is the first option that offers a choice of words.
 * @param {Game} game
 */
function rulesButtons(game) {
  const option = game.options.find(({ choices }) => choices);
  const sets = option ? Object.keys(option.choices ?? {}) : [""];
  return sets.map((set) => {
    const name = set ? `${capitalised(set)} rules` : "Rules";
    const onclick = once(() => openRules(game.name, option ? { [option.name]: set } : {}));
    return html("button", { type: "button", "aria-label": `${name} of ${game.name}`, onclick }, icon("rules"), name);
  });
}

/**
 * @param {Game} game
 * @param {Lesson | null} lesson
 */
function card(game, lesson) {
  const name = capitalised(game.name);
  const start = { class: "button primary", href: `#${new URLSearchParams({ game: game.name })}` };
  return html(
    "section",
    { class: "card lesson-card", "aria-label": name },
    lesson && html("img", { class: "emblem", src: `/games/${game.name}/emblem.svg`, alt: "", width: 400, height: 300 }),
    html("h2", {}, name, hasFinished(game) && html("small", {}, icon("check"), "Lesson done")),
    html("p", {}, game.summary),
    lesson && html("a", start, `Learn ${name}`),
    html("div", { class: "row" }, rulesButtons(game)),
  );
}

/**
 * @param {Game[]} games
 * @param {(Lesson | null)[]} lessons
 */
function open(games, lessons) {
  const at = games.findIndex(({ name }) => name === linkFields().get("game"));
  const lesson = lessons[at];
  document.title = `Learn${lesson ? ` ${capitalised(games[at].name)}` : ""} · Dandelions`;
  main.className = lesson ? "stage lesson" : "lessons";
  scrollTo(0, 0);
  if (lesson) return runLesson(main, games[at], lesson);
  fill(
    main,
    html("h1", {}, "Learn by playing"),
    html("p", { class: "soft" }, "Each lesson takes about two minutes, on the real board."),
    html(
      "div",
      { class: "lesson-cards" },
      games.map((game, index) => card(game, lessons[index])),
    ),
  );
}

try {
  const { games } = await fetchCatalog();
  const lessons = await Promise.all(games.map(lessonOf));
  addEventListener("hashchange", () => open(games, lessons));
  await open(games, lessons);
} catch (error) {
  main.className = "lessons";
  fill(main, html("h1", {}, "Learn"), html("p", { class: "problem", role: "alert" }, messageOf(error)));
}
