// A class for the whole room to see. It shows nothing that a pupil may not know, and has no control that changes it.
/** @import { Pairing } from "../../api.d.ts" */
/** @import { Section, Teaching } from "../class/types.js" */

import { setTabInClass, taughtClass } from "../../shared/classes.js";
import { byId, fill, html } from "../../shared/dom.js";
import { decimal, msg, plural } from "../../shared/language.js";
import { linkFields } from "../../shared/links.js";
import { openPage } from "../../shared/open-page.js";
import { projectorSections } from "../class/homework-sections.js";
import { codeOf, createInvitation, joinAddress } from "../class/invitation.js";
import { nameOf, progressOf } from "../class/parts.js";
import { createTabs, drawnSection, showMissing, teach } from "../class/teaching.js";
import { createRoundCode } from "./round-code.js";

setTabInClass(false);
openPage();
const id = linkFields().get("id");
const taught = taughtClass(id ?? "");
addEventListener("hashchange", () => linkFields().get("id") === id || location.reload());
if (taught) teach(taught, open);
else showMissing();

/** @param {Teaching} teaching */
function open(teaching) {
  const { is_offline: isOffline, round } = teaching.view;
  const roundCode = isOffline ? createRoundCode(teaching) : null;
  const sections = [
    ...(isOffline ? [] : [codeSection(teaching)]),
    drawnSection("pairings", msg("Pairings"), (host) => fill(host, pairings(teaching, roundCode))),
    drawnSection("standings", msg("Standings"), (host) => fill(host, standings(teaching))),
    ...projectorSections,
  ];
  const tabs = createTabs(sections, teaching, "projector", round || isOffline ? "pairings" : "code");
  const [title, reminder] = [byId("title"), byId("reminder")];
  let rounds = teaching.view.rounds.length;
  return () => {
    const { view } = teaching;
    fill(title, nameOf(view.name));
    fill(reminder, view.is_open && [joinAddress(view.join_url), " ", codeOf(view.code)]);
    if (view.rounds.length > rounds) tabs.choose("pairings");
    rounds = view.rounds.length;
    tabs.refresh();
  };
}

/**
 * @param {Teaching} teaching
 * @returns {Section}
 */
function codeSection(teaching) {
  const invitation = createInvitation(teaching);
  const [count, names] = [html("h2"), html("ul", { class: "arrivals" })];
  return drawnSection("code", msg("Class code"), (host) => {
    const joined = teaching.view.pupils.filter((pupil) => pupil.is_present);
    if (!host.firstChild) host.append(invitation.element, count, names);
    invitation.refresh();
    count.textContent = plural("{count} pupil", "{count} pupils", joined.length);
    fill(
      names,
      joined.map(({ name }) => html("li", {}, nameOf(name))),
    );
  });
}

/**
 * @param {Teaching} teaching
 * @param {ReturnType<typeof createRoundCode> | null} roundCode
 */
function pairings({ view: { round } }, roundCode) {
  if (!round) return html("h2", {}, msg("The first round has not begun."));
  const list = html("ul", { class: "pairings" }, round.boards.map(pairing));
  const facts = [round.setup, round.pair && msg("Two games, swapping sides"), progressOf(round)];
  roundCode?.refresh();
  return [
    heading(msg("Round {number}", { number: round.number }), facts.filter(Boolean).join(" · ")),
    roundCode ? html("div", { class: "with-code" }, list, roundCode.element) : list,
  ];
}

/** @param {Pairing} shown */
function pairing({ board, pupils, points, state }) {
  const lines = pupils.map(({ name }, at) =>
    html("p", {}, nameOf(name), " ", points && html("b", {}, decimal(points[at]))),
  );
  const bye = state === "bye" && html("p", { class: "soft" }, msg("Bye"));
  const number = html("span", { class: "number" }, !bye && board);
  return html("li", { class: "card", "data-result": state }, number, html("div", {}, lines, bye));
}

/** @param {Teaching} teaching */
function standings({ view }) {
  if (!view.round) return html("h2", {}, msg("There are no standings until a round begins."));
  const rows = view.standings.map(({ place, name, points, tie_break }) =>
    html(
      "li",
      { "data-place": points > 0 ? place : null },
      html("span", { class: "number" }, place),
      nameOf(name),
      html("b", {}, decimal(points)),
      html("small", { class: "soft" }, html("span", { class: "unseen" }, msg("Tie-break"), " "), decimal(tie_break)),
    ),
  );
  return [
    heading(msg("Standings"), msg("Round {number}", { number: view.round.number })),
    html("ol", { class: "ranking" }, rows),
    html("p", { class: "soft scoring" }, view.scoring),
  ];
}

/**
 * @param {string} title
 * @param {string} remark
 */
function heading(title, remark) {
  return html("div", { class: "heading" }, html("h2", {}, title), html("p", { class: "soft" }, remark));
}
