// The page's side of the service worker: a sign that the site works offline, and the offer of an update.
import { address } from "../shared/addresses.js";
import { fill, html } from "../shared/dom.js";
import { language, msg } from "../shared/language.js";
import { button, notify } from "../shared/page.js";

/** Stays empty until there is something to say. */
export const offlineSign = html("div", { class: "offline-sign soft row", role: "status" });

export async function keepForOffline() {
  if (language !== "en")
    document.querySelector("[rel=manifest]")?.setAttribute("href", address(`manifest.${language}.json`));
  if (!navigator.serviceWorker) {
    return fill(
      offlineSign,
      msg("This browser cannot keep the site for playing offline. That needs an https address."),
    );
  }
  const registration = await navigator.serviceWorker.register(address("service-worker.js")).catch(() => null);
  // Offline, registering again can fail although the site is kept.
  const kept = registration ?? (await navigator.serviceWorker.getRegistration().catch(() => null));
  if (!kept) return show(null);
  const follow = () => kept.installing?.addEventListener("statechange", () => show(kept));
  kept.addEventListener("updatefound", follow);
  follow();
  show(kept);
  const retry = () => (kept.active ? kept.update().catch(() => {}) : keepForOffline());
  addEventListener("online", retry, { once: true });
}

/** @param {ServiceWorkerRegistration | null} kept */
function show(kept) {
  if (kept?.active && kept.waiting) {
    fill(
      offlineSign,
      msg("A new version is ready."),
      button(msg("Update"), () => update(kept), { class: "quiet" }),
    );
  } else if (kept?.active) fill(offlineSign, msg("Ready to play offline."));
  else if (kept?.installing || kept?.waiting) fill(offlineSign, msg("Saving the site for playing offline…"));
  else fill(offlineSign, msg("The site could not be saved for playing offline. It will try again on your next visit."));
}

/** @param {ServiceWorkerRegistration} kept */
function update({ waiting }) {
  const { serviceWorker } = navigator;
  serviceWorker.oncontrollerchange = () => location.reload();
  serviceWorker.onmessage = () => notify(msg("Dandelions is open in another tab. Close that, and then update."));
  waiting?.postMessage("activate");
}
