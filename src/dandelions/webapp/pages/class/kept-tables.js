// Tables with a printed code each, which version 0.1.0 made and listed in the browser alone, under the key `class`.
/** @import { Server } from "../../shared/table-types.js" */
import { byId, fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { closedNote, fetchServer, watchServer } from "../../shared/network.js";
import { button, notify } from "../../shared/page.js";
import { confirmed } from "../../shared/questions.js";
import { recall, remember } from "../../shared/storage.js";
import { forgetTable } from "../../shared/tables.js";
import { handout } from "./handouts.js";
import { createTile } from "./tile.js";

/** A table in one of these states gets no card. */
const UNPLAYABLE = ["gone", "damaged"];

export async function showKeptTables() {
  /** @type {Server | null} Null while it does not answer. */
  let server = await fetchServer();
  /** @type {{id: string, title: string}[]} */
  const tables = recall("class", []);
  const tiles = tables.map((table, index) => createTile(table, index + 1));
  const printButton = button(msg("Print the codes"), printCodes, { picture: "print" });
  const reach = html("div", { id: "reach" });
  const section = html(
    "section",
    { class: "stack kept" },
    html(
      "div",
      { class: "class-head" },
      html("h2", {}, msg("Tables kept in this browser")),
      html("div", { class: "row" }, printButton, button(msg("Forget the tables"), forget)),
    ),
    reach,
    html(
      "ul",
      { class: "tiles", "aria-label": msg("Tables") },
      tiles.map(({ element }) => element),
    ),
  );
  const handouts = html("div", { class: "handouts" });
  byId("classes").after(section, handouts);
  showReach();
  const stopWatching = watchServer(server, (now) => {
    server = now;
    showReach();
  });

  /** Codes are shown and printed only while they lead somewhere. */
  function showReach() {
    const url = server?.url ?? null;
    for (const tile of tiles) tile.reachAt(url);
    printButton.disabled = !url;
    fill(reach, reachNote());
  }

  function reachNote() {
    if (!server) return null;
    if (!server.url) return closedNote(server, () => printButton.focus());
    if (["", server.url].includes(recall("class.printed", ""))) return null;
    const words = msg(
      "This computer’s address has changed, so the cards that you printed will not work. Print them again.",
    );
    return html("p", { class: "closed-note" }, words);
  }

  async function printCodes() {
    const { url } = await fetchServer();
    if (!url) return;
    fill(
      handouts,
      tiles.map(
        (tile, at) =>
          !UNPLAYABLE.includes(tile.state()) && handout({ ...tables[at], title: tile.title() }, at + 1, url),
      ),
    );
    const codes = await Promise.allSettled([...handouts.querySelectorAll("img")].map((image) => image.decode()));
    if (codes.some(({ status }) => status === "rejected"))
      return notify(msg("The codes could not be fetched. Check that the server is running, and try again."));
    remember("class.printed", url);
    fill(reach, reachNote());
    window.print();
  }

  async function forget() {
    const consequence = msg("These tables will leave this page. Pupils can still finish their games.");
    if (!(await confirmed(msg("Forget the tables?"), consequence, msg("Clear the page")))) return;
    stopWatching();
    for (const tile of tiles) {
      tile.close();
      tile.ids().forEach(forgetTable);
    }
    remember("class", []);
    remember("class.printed", "");
    section.remove();
    handouts.remove();
    byId("new-class").querySelector("input")?.focus();
  }
}
