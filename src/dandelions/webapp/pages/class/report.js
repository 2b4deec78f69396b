// The teacher's report on who understood what, and the words that a pupil's own report shares with it.
/** @import { Report, ReportFigures } from "../../api.d.ts" */
/** @import { Mount } from "./homework-sections.js" */

import { fill, html } from "../../shared/dom.js";
import { msg, paragraph, plural } from "../../shared/language.js";
import { following, marksTable, unreadNote } from "./homework-parts.js";
import { discussionLink } from "./parts.js";

const WHAT_COUNTS = paragraph(
  msg("This counts finished games, and the first move in each position of a homework."),
  msg("Games against the computer during a bye are left out."),
  msg("Positions where no move could go wrong are left out, and so are those that the computer cannot judge."),
  msg("A move that is too close to the best to tell them apart counts as best."),
);

/** @type {Mount} */
export function mount(host, ask, id, token) {
  const body = html("div", { class: "stack class-report" });
  const head = html("div", { class: "class-head" }, html("h2", {}, msg("Who understood what")), discussionLink(id));
  fill(host, head, body, html("p", { class: "soft" }, WHAT_COUNTS));

  /** @param {Report} report */
  function draw({ pupils, class: whole, unread }) {
    const rows = pupils.map((one) => ({
      name: one.name,
      cells: [
        html("td", { "data-heading": one.moves ? msg("Best moves") : null }, share(one)),
        html("td", { "data-heading": one.mistake && msg("Commonest mistake") }, mistake(one)),
      ],
    }));
    fill(
      body,
      unreadNote(unread),
      whole.mistake && html("p", {}, html("b", {}, msg("Commonest mistake in the class")), html("br"), mistake(whole)),
      marksTable(msg("Who understood what"), [msg("Best moves"), msg("Commonest mistake")], rows),
    );
  }

  return { close: following({ id, token }, ["report", "class"], () => ask("report"), draw).stop };
}

/** @param {ReportFigures} figures */
export function share({ moves, best, is_few: isFew }) {
  if (!moves) return [html("span", { class: "soft" }, msg("No moves count yet."))];
  const percent = Math.round((100 * best) / moves);
  return [
    plural("{percent}% ({best} of {count} move)", "{percent}% ({best} of {count} moves)", moves, { percent, best }),
    isFew && html("small", { class: "soft" }, " ", msg("That is too few moves to say much.")),
  ];
}

/** @param {ReportFigures} figures */
export function mistake({ moves, mistake: kind }) {
  if (!kind) return [moves > 0 && msg("No mistake was found.")];
  const times = plural("It happened once.", "It happened {count} times.", kind.times);
  return [kind.text, html("small", { class: "soft" }, " ", kind.game && `${kind.game} · `, times)];
}
