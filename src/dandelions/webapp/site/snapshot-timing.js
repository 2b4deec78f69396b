// Decides when a page has the snapshot made, so that the making holds up neither a download nor a move.
import { savedBuild } from "./channel.js";
import { findSnapshot } from "./snapshot-store.js";

/** Python must have had nothing to do for this long. It is longer than the gap between two turns of the computer. */
const QUIET_MS = 400;
const LOOK_MS = 50;
/** In `sessionStorage`, the build whose snapshot this tab has made, or has failed to make. */
const TRIED = "dandelions-snapshot";

/**
 * Make the snapshot, unless there is one. A tab tries only once, so a browser that cannot keep one loses little time.
 * @param {() => boolean} isBusy Whether Python is at work for the player.
 */
export async function keepSnapshot(isBusy) {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  if (!savedBuild()) await new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
  const build = savedBuild();
  for (let quiet = 0; quiet < QUIET_MS; quiet = isBusy() ? 0 : quiet + LOOK_MS)
    await new Promise((done) => setTimeout(done, LOOK_MS));
  if (!build || sessionStorage.getItem(TRIED) === build || (await findSnapshot(build))) return;
  const maker = new Worker(new URL("snapshot-maker.js", import.meta.url), { type: "module" });
  // A page that the Back button keeps would otherwise keep the maker's memory too.
  addEventListener("pagehide", () => maker.terminate());
  // Leaving a page can fail the maker's own loading, so that does not count as a try.
  maker.onerror = () => maker.terminate();
  maker.onmessage = () => {
    maker.terminate();
    sessionStorage.setItem(TRIED, build);
  };
  maker.postMessage(build);
}
