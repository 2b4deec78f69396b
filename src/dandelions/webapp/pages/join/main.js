// The pupil's page: joining a class, and waiting between its rounds. `#CODE` gives the code, and `#CODE/NAME` the name too.
/** @import { Child } from "../../shared/dom.js" */
/** @import { Joined } from "../../shared/classes.js" */

import { choosePupil, currentPupil, forgetPupil, joinedPupils } from "../../shared/classes.js";
import { byId, fill } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { openPage } from "../../shared/page.js";
import { codeForm, findClass, nameForm } from "./forms.js";
import { createLobby } from "./lobby.js";

openPage();
const main = byId("main");
/** @type {ReturnType<typeof createLobby> | null} */
let lobby = null;
addEventListener("hashchange", () => location.reload());
// Another tab, or a later page of this one, may have changed pupil.
for (const event of ["storage", "pageshow"])
  addEventListener(event, () => lobby && lobby.token !== currentPupil()?.token && location.reload());
await start();

async function start() {
  // Read as a form's field is, a name with a stray percent sign raises no error.
  const [code, name] = location.hash
    .slice(1)
    .split("/", 2)
    .map((part) => new URLSearchParams(`=${part}`).get("") ?? "");
  const pupil = currentPupil();
  if (!code) return pupil ? enter(pupil) : askCode();
  const found = await findClass(code).catch((error) => askCode(error.message, code));
  if (!found) return;
  if (pupil?.id === found.class && !name) enter(pupil);
  else askName(found, name);
}

/** @param {...(Child | Child[])} children */
function show(...children) {
  lobby?.close();
  lobby = null;
  fill(main, ...children);
  /** @type {HTMLElement | null} */ (main.querySelector("[autofocus], h1"))?.focus();
}

/**
 * @param {string} [news] Why the pupil is asked.
 * @param {string} [code]
 */
function askCode(news = "", code = "") {
  show(codeForm({ news, code, onFound: askName, onChosen: enter }));
}

/**
 * @param {import("./forms.js").Found} found
 * @param {string} [name]
 */
function askName(found, name = "") {
  show(nameForm(found, { name, onJoined: enter, onBack: () => askCode() }));
}

/** @param {Joined} pupil */
function enter(pupil) {
  choosePupil(pupil);
  history.replaceState(null, "", location.pathname + location.search);
  const made = createLobby(pupil, {
    onLeave() {
      choosePupil(null);
      askCode("", pupil.code);
    },
    onGone({ status }) {
      const gone = status === 404 ? joinedPupils().filter(({ id }) => id === pupil.id) : [pupil];
      gone.forEach(forgetPupil);
      choosePupil(null);
      if (status === 404) return askCode(msg("This class has ended. Thank you for playing!"));
      const news = msg(
        "Your place in the class is not on this device any more. If that is a surprise, your teacher can help.",
      );
      askCode(news, pupil.code);
    },
  });
  show(made.elements);
  lobby = made;
}
