// Tells a browser that is too old which one it needs. A classic script in ES5, since such a browser may parse no other.

function isRecentBrowser() {
  try {
    // Of what the pages need, lookbehind came last to Safari, `color-mix` to Chrome, and `:has` to Firefox.
    return (
      /(?<=a)b/.test("ab") &&
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      CSS.supports("selector(:has(a))")
    );
  } catch (_unknownToThisBrowser) {
    return false;
  }
}

/** The static site runs Python as WebAssembly, which Lockdown Mode and some schools' settings turn off. */
function lacksWebAssembly() {
  return document.documentElement.hasAttribute("data-site") && typeof WebAssembly !== "object";
}

/**
 * What `language.js` does, as far as these browsers can follow.
 * @param {string} id
 * @returns {string}
 */
function msg(id) {
  var script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src$='old-browser.js']"));
  var tag = (location.search.match(/[?&]lang=(\w+)/) || [])[1] || navigator.language;
  var request = new XMLHttpRequest();
  request.open(
    "GET",
    script.src.replace(/webapp\/shared\/[^/]*$/, "languages/".concat(tag.split("-")[0], ".json")),
    false
  );
  try {
    request.send();
    return JSON.parse(request.responseText)[id][0];
  } catch (_notTranslated) {
    return id;
  }
}

/** @param {string} text */
function warn(text) {
  var warning = document.createElement("p");
  warning.className = "card old-browser";
  warning.setAttribute("role", "alert");
  warning.textContent = text;
  document.body.insertBefore(warning, document.body.firstChild);
}

if (!isRecentBrowser()) {
  warn(
    msg(
      "This browser is too old for Dandelions, which needs Safari 16.5, Chrome 112 or Firefox 121, or a later one. " +
        "On an iPad or iPhone, every browser needs the system itself to be version 16.5 or later."
    )
  );
} else if (lacksWebAssembly()) {
  warn(msg("Dandelions needs WebAssembly, which is turned off in this browser. Lockdown Mode is one cause."));
}
