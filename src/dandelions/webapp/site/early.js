// Starts Python before the page's modules have loaded, for `python.js` to take over. It waits for a visit on which the
// service worker has every file, since a first visit's downloads would hold the page up.
if (navigator.serviceWorker?.controller) {
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const address = new URL(`worker.js?snapshot=${document.documentElement.dataset.site}`, src);
  const worker = new Worker(address, { type: "module" });
  /** @type {Event[]} */
  const events = [];
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => events.push(event);
  Object.assign(self, { earlyPython: { worker, events } });
}
