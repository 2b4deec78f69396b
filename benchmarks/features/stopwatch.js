// Runs in every page before its own scripts, and times a wait as the player sees it.

/** Progress is a visible bar, or visible words such as “Thinking…”. */
function showsProgress() {
  const isSign = (element) => element.matches("progress") || element.textContent.endsWith("…");
  return [...document.querySelectorAll("progress, p, h1")].some(
    (element) => isSign(element) && element.checkVisibility() && element.getBoundingClientRect().height > 1,
  );
}

/**
 * Resolves to the times of the last click, of the frame that first shows `wanted` elements that match `selector`, and of
 * the first frame that showed progress. With no click, the wait began when the page began to load.
 */
window.stopwatch = (selector, wanted, text = "") =>
  new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} did not appear`)), 120_000);
    const now = () => (performance.timeOrigin + performance.now()) / 1000;
    let [began, sign, isDue] = [performance.timeOrigin / 1000, null, false];
    const observer = new MutationObserver(lookAtNextFrame);
    observer.observe(document, { childList: true, subtree: true, attributes: true });
    addEventListener("click", restart, true);

    function restart({ timeStamp }) {
      [began, sign] = [(performance.timeOrigin + timeStamp) / 1000, null];
    }

    function lookAtNextFrame() {
      if (!isDue) requestAnimationFrame(look);
      isDue = true;
    }

    // A task that is queued during a frame runs once that frame has been painted.
    function look() {
      isDue = false;
      const found = [...document.querySelectorAll(selector)].filter((one) => !text || one.textContent.includes(text));
      if (found.length >= wanted) {
        observer.disconnect();
        removeEventListener("click", restart, true);
        setTimeout(() => resolve([began, now(), sign]));
      } else if (!sign && showsProgress()) setTimeout(() => (sign ??= now()));
    }
  });

if (sessionStorage.awaited) window.timing = stopwatch(sessionStorage.awaited, 1);
sessionStorage.removeItem("awaited");
