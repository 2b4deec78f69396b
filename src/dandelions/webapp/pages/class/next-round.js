// What the next round will be, and the button that starts it. The choice is kept with the class, for every device.
/** @import { Game, RoundChoice, SetupView } from "../../api.d.ts" */
/** @import { Options } from "../../shared/types.js" */
/** @import { Teaching } from "./types.js" */

import { gameFile } from "../../shared/addresses.js";
import { fill, html } from "../../shared/dom.js";
import { msg, plural } from "../../shared/language.js";
import { choiceOf, createOptionsForm, field } from "../../shared/options-form.js";
import { announce, button, notify, openDialog } from "../../shared/page.js";
import { confirmed, formOf } from "../../shared/questions.js";
import { hintsQuestion, openingOf, pairQuestion } from "../../shared/table-questions.js";

/**
 * @param {HTMLElement} host
 * @param {Teaching} teaching
 * @param {Game[]} games
 * @param {() => void} onStarted
 */
export function createNextRound(host, teaching, games, onStarted) {
  const emblem = html("img", { class: "emblem", alt: "", width: 72, height: 54 });
  const [title, present] = [html("b"), html("span", { class: "soft" })];
  const start = button("", begin, { class: "primary" });
  const change = button(msg("Change the game"), () => openSetup(games, teaching.view.next_round, choose));
  fill(host, emblem, html("p", {}, title, " ", present), html("div", { class: "row" }, change, start));

  /** @param {RoundChoice} setup */
  function choose(setup) {
    return teaching.send("", { next_round: setup });
  }

  function countPresent() {
    return teaching.view.pupils.filter((pupil) => pupil.is_present).length;
  }

  function refresh() {
    start.textContent = msg("Start round {number}", { number: teaching.view.rounds.length + 1 });
    start.ariaDisabled = String(countPresent() < 2);
    present.textContent = plural("{count} pupil is present.", "{count} pupils are present.", countPresent());
    const { game, setup, pair, hints } = teaching.view.next_round;
    emblem.src = gameFile(game, "emblem.svg");
    const facts = [setup, pair && msg("Two games, swapping sides"), hints && msg("Hints")].filter(Boolean);
    fill(
      title,
      facts.flatMap((fact, at) => [at > 0 && " · ", html("span", {}, fact)]),
    );
  }

  async function begin() {
    if (countPresent() < 2) return notify(msg("A round needs at least two pupils who are present."));
    // Sending the number prevents a second round if another tab has just started this one.
    const number = teaching.view.rounds.length + 1;
    const unfinished = teaching.view.round?.boards.filter(({ state }) => state === "playing").length;
    if (unfinished) {
      const question = teaching.view.is_offline
        ? plural("{count} table has no result yet", "{count} tables have no result yet", unfinished)
        : plural("{count} table is still playing", "{count} tables are still playing", unfinished);
      const consequence = msg("An unfinished game scores nothing until it is finished, or you set its result.");
      if (!(await confirmed(question, consequence, msg("Start anyway")))) return;
    }
    const { game, options, pair, hints } = teaching.view.next_round;
    await teaching.send("/rounds", { game, options, pair, hints, number });
    announce(msg("Round {number} has begun.", { number }));
    onStarted();
  }

  return { refresh };
}

/**
 * @param {Game[]} games
 * @param {string} name
 */
function gameNamed(games, name) {
  return games.find((game) => game.name === name) ?? games[0];
}

/**
 * @param {Game[]} games
 * @param {SetupView} setup
 * @param {(setup: RoundChoice) => Promise<unknown>} onChosen
 */
function openSetup(games, setup, onChosen) {
  const rules = html("div", { class: "options" });
  const hints = hintsQuestion(setup.hints);
  let asked = ask(setup.game, setup.options);

  /**
   * @param {string} name
   * @param {Options} values
   */
  function ask(name, values) {
    const game = gameNamed(games, name);
    const pair = pairQuestion(game, name !== setup.game || setup.pair);
    // A round's tables always seat two.
    const offered = game.options.filter((option) => option.name !== "players");
    const options = createOptionsForm({ ...game, options: offered }, values, showSetup);
    async function showSetup() {
      const values = options.values();
      const opening = await openingOf(game, values);
      if (JSON.stringify(values) === JSON.stringify(options.values())) pair.showSetup(opening);
    }
    fill(rules, options.element, pair.element);
    showSetup();
    return { game, options, pair };
  }

  async function save() {
    const { game, options, pair } = asked;
    pair.showSetup(await openingOf(game, options.values()));
    await onChosen({ game: game.name, options: options.values(), pair: pair.value(), hints: hints.box.checked });
    dialog.close();
  }

  const names = games.map(({ name, label }) => ({ value: name, name: label }));
  const which = choiceOf(names, setup.game, (name) => {
    asked = ask(name, {});
  });
  const form = formOf([field(msg("Game"), "", which), rules, hints.element], msg("Save"), save);
  const dialog = openDialog(msg("The next round"), form);
}
