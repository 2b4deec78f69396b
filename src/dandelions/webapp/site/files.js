// Fetching the site's own files, for the workers that run Python.

const ROOT = new URL("../../", import.meta.url);
export const PYODIDE = new URL("pyodide/", ROOT);
/** Where Python looks for translations. */
const CATALOGUES = "dandelions/language/catalogues";

/** @param {string} path */
export async function fetched(path) {
  const reply = await fetch(new URL(path, ROOT));
  if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
  return reply;
}

/** @param {string} path */
export async function bytesOf(path) {
  return (await fetched(path)).arrayBuffer();
}

/**
 * Give Python a language's translations. English needs none.
 * @param {any} python
 * @param {string} language
 */
export async function addCatalogue(python, language) {
  python.FS.mkdirTree(`${python.FS.cwd()}/${CATALOGUES}`);
  if (language !== "en")
    python.FS.writeFile(`${CATALOGUES}/${language}.po`, await (await fetched(`languages/${language}.po`)).text());
}
