// A Web Worker that makes the build's snapshot, and then says so. Its Python is given no storage and answers no request,
// so nothing of the player's can get into the snapshot.
import { addCatalogue, bytesOf, fetched, PYODIDE } from "./files.js";
import { FOR_SNAPSHOT, takeSnapshot } from "./snapshot.js";
import { storeSnapshot } from "./snapshot-store.js";
import { startPyodide } from "./start-pyodide.js";

async function make() {
  const python = await startPyodide(PYODIDE, () => {}, { options: FOR_SNAPSHOT, isSaved: true });
  python.unpackArchive(await bytesOf("dandelions.zip"), "zip");
  const archives = python.runPython("from dandelions.site.archives import ARCHIVES; ' '.join(ARCHIVES)");
  for (const name of archives.split(" ")) python.unpackArchive(await bytesOf(`archives/${name}.zip`), "zip");
  for (const language of await (await fetched("languages/index.json")).json()) await addCatalogue(python, language);
  python.runPython("from dandelions.site import snapshot; snapshot.prepare()");
  return takeSnapshot(python);
}

// Two tabs may each make one at the same time, and either will do.
addEventListener("message", ({ data: build }) =>
  storeSnapshot(build, make)
    .catch((error) => console.warn("No snapshot of Python could be kept:", error))
    .finally(() => postMessage("done")),
);
