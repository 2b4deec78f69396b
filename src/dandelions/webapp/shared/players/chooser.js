// Choosing, adding, changing and removing players.
/** @import { Player } from "./roster.js" */
import { icon } from "../../board/icons.js";
import { pageAddress, tableInAddress } from "../addresses.js";
import { fill, html, verbatim } from "../dom.js";
import { msg } from "../language.js";
import { announce, button, openDialog } from "../page.js";
import { confirmed } from "../questions.js";
import { forget, recall, rememberedKeys } from "../storage.js";
import { allKept, forgetTables } from "../tables.js";
import { deleteResults } from "./database.js";
import { pictureOf } from "./pictures.js";
import { addPlayer, changePlayer, choosePlayer, hasPlayers, nameOf, player, players, storePlayers } from "./players.js";
import { freePicture, isSameName, PICTURES } from "./roster.js";
import { loadStandings } from "./store.js";

const LONGEST_NAME = 20;

/** @type {Record<string, string>} */
const PICTURE_NAMES = {
  fox: msg("Fox"),
  frog: msg("Frog"),
  cat: msg("Cat"),
  rabbit: msg("Rabbit"),
  owl: msg("Owl"),
  fish: msg("Fish"),
  bee: msg("Bee"),
  bear: msg("Bear"),
  ladybird: msg("Ladybird"),
  pig: msg("Pig"),
};

export async function openChooser() {
  // An earlier release's counters must have found their players before anyone is added or removed.
  await loadStandings();
  const body = html("div", { class: "stack" });
  const dialog = openDialog(msg("Who is playing?"), body);
  dialog.classList.add("narrow");

  function draw() {
    const change = hasPlayers() ? msg("Change name or picture") : msg("Choose a name and picture");
    fill(
      body,
      html("div", { class: "player-tiles" }, players().map(tile)),
      !hasPlayers() && html("p", { class: "soft" }, msg("Each player has their own levels, stars and games.")),
      html(
        "div",
        { class: "stack" },
        button(msg("New player"), () => openForm(null, () => dialog.close()), { picture: "plus" }),
        button(change, () => openForm(player(), draw), { picture: "pencil" }),
        html("a", { class: "button", href: pageAddress("progress") }, icon("star"), msg("Progress")),
      ),
    );
    /** @type {HTMLElement} */ (body.querySelector('[aria-pressed="true"]')).focus();
  }

  /** @param {Player} one */
  function tile(one) {
    const choose = () => {
      dialog.close();
      switchTo(one);
    };
    return button([pictureOf(one), verbatim(nameOf(one))], choose, { "aria-pressed": one.id === player().id });
  }

  draw();
}

/** @param {Player} one */
function switchTo(one) {
  choosePlayer(one.id);
  announce(msg("{name} is playing.", { name: nameOf(one) }));
}

/**
 * @param {Player | null} old Null for a new player.
 * @param {() => void} onDone
 */
function openForm(old, onDone) {
  const others = () => players().filter(({ id }) => id !== old?.id);
  let picture = old?.picture ?? freePicture(players());
  const value = old && (old.name || recall("name", "").slice(0, LONGEST_NAME));
  const field = html("input", { value, maxlength: LONGEST_NAME, autocomplete: "off", autofocus: true, dir: "auto" });
  const problem = html("p", { class: "problem", role: "alert" });
  const free = PICTURES.filter((one) => one === picture || others().every((other) => other.picture !== one));
  const pictures = (others().length < PICTURES.length ? free : PICTURES).map((one) => {
    const onchange = () => {
      picture = one;
    };
    const radio = { type: "radio", name: "picture", checked: one === picture, "aria-label": PICTURE_NAMES[one] };
    return html("label", {}, html("input", { ...radio, onchange }), pictureOf({ picture: one }));
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    // A child who cannot write yet is called after their picture.
    const name = field.value.trim() || PICTURE_NAMES[picture];
    if (others().some((one) => isSameName(nameOf(one), name)))
      return fill(problem, msg("Somebody here has that name already."));
    if (old) changePlayer(old.id, { name, picture });
    else addPlayer(name, picture);
    finish();
  }

  function finish() {
    dialog.close();
    onDone();
  }

  const remove = old && hasPlayers() && (async () => (await removed(old)) && finish());
  const dialog = openDialog(
    old ? msg("Change name or picture") : msg("New player"),
    html(
      "form",
      { class: "stack", onsubmit },
      html("div", { class: "picture-choice", role: "radiogroup", "aria-label": msg("Picture") }, pictures),
      html("label", { class: "stack" }, msg("Name"), field),
      problem,
      html(
        "div",
        { class: "row" },
        html("button", { class: "primary" }, icon("check"), msg("Save")),
        remove && button(msg("Remove"), remove, { class: "quiet" }),
      ),
    ),
  );
  dialog.classList.add("narrow");
}

/**
 * Ask, and then remove a player with their results. A game that another player sat in stays.
 * @param {Player} gone
 */
async function removed({ id, name }) {
  const warning = msg("Their levels, stars and games will be erased from this device.");
  if (!(await confirmed(msg("Remove {name}?", { name: nameOf({ name }) }), warning, msg("Remove")))) return false;
  const others = players().filter((one) => one.id !== id);
  const theirs = Object.entries(allKept()).filter(([, kept]) => {
    const seated = kept.players ?? (kept.seats.length === 1 ? [kept.player] : []);
    return seated.includes(id) && !others.some((one) => seated.includes(one.id));
  });
  await deleteResults(id);
  await forgetTables(theirs.map(([table]) => table));
  for (const key of rememberedKeys()) if (key.startsWith("hand.") && key.endsWith(`.${id}`)) forget(key);
  storePlayers(others, others[0]?.id ?? "");
  // The game on this page may be one of those that were erased.
  if (theirs.some(([table]) => table === tableInAddress(location))) location.replace(pageAddress(""));
  return true;
}
