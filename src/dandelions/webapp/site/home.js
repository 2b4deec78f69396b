// What the site adds to Home.
import { pageAddress } from "../shared/addresses.js";
import { byId, html } from "../shared/dom.js";
import { msg } from "../shared/language.js";
import { quick, storageTrouble } from "./backend.js";
import { backupButtons } from "./backup.js";
import { readEntries } from "./database.js";
import { offlineSign } from "./offline.js";

/** Play needs no Python, and someone who presses it at once should not have to share the processor with it. */
const PYTHON_START_MS = 1500;

export function addToHome() {
  byId("extras").append(...backupButtons());
  byId("print-link").setAttribute("href", pageAddress("print"));
  byId("plans-link").setAttribute("href", pageAddress("plans"));
  byId("join-link").remove();
  byId("class-link").replaceWith(
    html("p", { class: "soft" }, msg("Classes, and friends by link, need the Dandelions server on a computer.")),
  );
  document.querySelector("footer")?.prepend(offlineSign);
  readEntries([]).catch((error) =>
    byId("games").before(html("p", { class: "card problem", role: "alert" }, storageTrouble(error))),
  );
  setTimeout(() => quick.start(), PYTHON_START_MS);
}
