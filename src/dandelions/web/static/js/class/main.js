// A teacher's page: many tables at once, their QR codes on paper, and all their boards on one screen.
/** @import { Server } from "../table/types.js" */
/** @import { Desk } from "./form.js" */
import { fetchCatalog } from "../api.js";
import { byId, fill, html } from "../dom.js";
import { closedNote, fetchServer } from "../network.js";
import { button, notify, openDialog, openPage } from "../page.js";
import { confirmed } from "../questions.js";
import { recall, remember } from "../storage.js";
import { forgetTable } from "../tables.js";
import { counted } from "../wording.js";
import { classForm } from "./form.js";
import { handout } from "./handouts.js";
import { createTile } from "./tile.js";

/** A browser allows a page only so many sockets. */
const MOST_TABLES = 100;

openPage();

const [{ games }, firstServer] = await Promise.all([fetchCatalog(), fetchServer()]);
let server = firstServer;
/** @type {Desk[]} */
let desks = [];
/** @type {ReturnType<typeof createTile>[]} */
let tiles = [];

const printButton = button("Print the codes", printCodes, { picture: "print", class: "primary" });
const addButton = button("Add tables", openAdding);
fill(byId("tools"), printButton, addButton, button("New class", clear));
const introduction = byId("summary").textContent;
show(recall("class", []));

/** @param {Desk[]} all */
function show(all) {
  desks = all;
  for (const tile of tiles) tile.close();
  tiles = desks.map((desk, index) => createTile(desk.id, index + 1, server, summarise));
  fill(
    byId("tiles"),
    tiles.map(({ element }) => element),
  );
  showHandouts();
  fill(byId("reach"), desks.length > 0 && !server.url && closedNote(server, reach));
  fill(byId("form"), !desks.length && classForm(games, MOST_TABLES, add));
  byId("form").hidden = desks.length > 0;
  byId("tiles").hidden = byId("tools").hidden = !desks.length;
  addButton.hidden = desks.length >= MOST_TABLES;
  // Codes that lead nowhere would only waste paper.
  printButton.disabled = !server.url;
  summarise();
}

function showHandouts() {
  fill(
    byId("handouts"),
    server.url
      ? desks.map((desk, index) => handout(desk, index + 1, server))
      : html("p", { class: "handout" }, "Open the app to the local network, and then print the codes."),
  );
}

function summarise() {
  const states = tiles.map((tile) => tile.state());
  const counts = ["waiting", "playing", "finished"].map((state) => [states.filter((s) => s === state).length, state]);
  const tally = counts.flatMap(([count, state]) => (count ? [`${count}\u00a0${state}`] : []));
  const titles = [...new Set(desks.map(({ title }) => title))].join("; ");
  const words = states.includes("offline")
    ? "The connection is lost. Reconnecting…"
    : [titles, counted(desks.length, "table"), ...tally].join(" · ");
  byId("summary").textContent = desks.length ? words : introduction;
  byId("summary").classList.toggle("problem", states.includes("offline"));
}

/** @param {Server} opened */
function reach(opened) {
  server = opened;
  show(desks);
  printButton.focus();
}

/** @param {Desk[]} made */
function add(made) {
  remember("class", [...recall("class", []), ...made]);
  document.querySelector("dialog")?.close();
  show(recall("class", []));
  (byId("reach").querySelector("button") ?? printButton).focus();
  scrollTo(0, 0);
}

async function printCodes() {
  // A code that failed to load is asked for again, so that no card comes out blank.
  showHandouts();
  const codes = await Promise.allSettled([...byId("handouts").querySelectorAll("img")].map((image) => image.decode()));
  if (codes.every(({ status }) => status === "fulfilled")) window.print();
  else notify("The codes could not be fetched. Check that the server is running, and try again.");
}

function openAdding() {
  openDialog("Add tables", classForm(games, MOST_TABLES - desks.length, add));
}

async function clear() {
  const consequence = "These tables will leave this page. Pupils can still finish their games.";
  if (!(await confirmed("Start a new class?", consequence, "Clear the page"))) return;
  for (const tile of tiles) tile.ids().forEach(forgetTable);
  remember("class", []);
  show([]);
  byId("form").querySelector("input")?.focus();
}
