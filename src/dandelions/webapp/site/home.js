// What the site adds to Home.
import { pageAddress } from "../shared/addresses.js";
import { byId, html } from "../shared/dom.js";
import { msg } from "../shared/language.js";
import { recall } from "../shared/storage.js";
import { python, reportTrouble } from "./backend.js";
import { readEntries } from "./database.js";
import { offlineSign } from "./offline-sign.js";

/** Play needs no Python, and someone who presses it at once should not have to share the processor with it. */
const PYTHON_START_MS = 1500;

export function addToHome() {
  byId("print-link").setAttribute("href", pageAddress("print"));
  byId("plans-link").setAttribute("href", pageAddress("plans"));
  byId("progress-link").setAttribute("href", pageAddress("progress"));
  if (recall("homework.begun", false))
    byId("join-link").after(html("a", { class: "button", href: pageAddress("homework") }, msg("Your homework")));
  byId("join-link").remove();
  byId("class-link").setAttribute("href", pageAddress("class"));
  document.querySelector("footer")?.prepend(offlineSign());
  readEntries([]).catch((error) =>
    byId("games").before(html("p", { class: "card problem", role: "alert" }, reportTrouble(error))),
  );
  if (isEmptyHomeScreenApp()) {
    const advice = msg(
      "This app keeps its games apart from Safari’s. To bring yours here, press “Save my games” in Safari, " +
        "and then “Restore my games” in this app.",
    );
    byId("extras").before(html("p", { class: "home-screen-advice" }, advice));
  }
  setTimeout(() => python.start(), PYTHON_START_MS);
}

/** An app on an iPad's or iPhone's Home Screen starts with empty storage. Only those devices have `standalone`. */
function isEmptyHomeScreenApp() {
  return "standalone" in navigator && navigator.standalone && !Object.keys(recall("tables", {})).length;
}
