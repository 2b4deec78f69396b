// The lesson plans, one at a time. A plan's id is its game, which the class plays with the default options.
import { pageAddress } from "../../shared/addresses.js";
import { chooseNextRound, classAddress, taughtClasses } from "../../shared/classes.js";
import { byId, fill, html } from "../../shared/dom.js";
import { msg } from "../../shared/language.js";
import { linkFields } from "../../shared/links.js";
import { makeClass } from "../../shared/new-class.js";
import { openPage } from "../../shared/open-page.js";
import { field } from "../../shared/options-form.js";
import { button, openDialog, setTitle } from "../../shared/page.js";
import { formOf, nameInput } from "../../shared/questions.js";

openPage();
const plans = [...document.querySelectorAll("article")];
const tabs = [...byId("tabs").querySelectorAll("a")];

for (const plan of plans) {
  for (const link of plan.querySelectorAll("a")) link.href = pageAddress(link.pathname.replace(/.*\//, "")) + link.hash;
  fill(
    /** @type {Element} */ (plan.querySelector(".plan-tools")),
    button(msg("Set up the class"), () => setUp(plan), { class: "primary" }),
    button(msg("Print"), () => print(), { picture: "print" }),
  );
}
addEventListener("hashchange", show);
show();

function show() {
  const chosen = plans.find(({ id }) => id === linkFields().get("plan")) ?? plans[0];
  for (const [at, plan] of plans.entries()) {
    plan.hidden = plan !== chosen;
    tabs[at].ariaCurrent = plan === chosen ? "page" : null;
  }
  setTitle(chosen.querySelector("h2")?.textContent ?? "");
}

/**
 * Go to a class whose next round is the plan's. A teacher who has classes is asked which, or names a new one.
 * @param {HTMLElement} plan
 */
async function setUp(plan) {
  /** @param {{id: string, token: string}} taught */
  async function teach(taught) {
    await chooseNextRound(taught, { game: plan.id });
    document.querySelector("dialog")?.close();
    location.assign(classAddress(taught.id));
  }

  const name = nameInput(msg("Name of the class"), "");
  Object.assign(name, { className: "wide", placeholder: msg("Year 7 maths") });
  const teachNew = async () => teach(await makeClass(name.value.trim() || msg("My class")));
  if (!taughtClasses().length) return teachNew();
  const known = taughtClasses().map((taught) => button(taught.title, () => teach(taught), { translate: "no" }));
  const another = formOf([field(msg("New class"), "", name)], msg("Make the class"), teachNew);
  const choices = html("div", { class: "stack" }, known, another);
  openDialog(msg("Which class?"), choices).classList.add("narrow");
}
