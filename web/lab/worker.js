// The Lab's Python, off the main thread so that long work never freezes the page.

import { startPython } from "../js/python.js";

/** @type {(request: string) => void} */
let handle;

/** @param {Record<string, Blob>} blobs */
async function start(blobs) {
  const python = await startPython(blobs);
  python.unpackArchive(await blobs.lablibrary.arrayBuffer(), "zip", { extractDir: "/lab" });
  // The Lab's modules join packages that the game's library has begun.
  python.runPython(`
import sys, cardwar.page
sys.path.append("/lab")
for name, module in list(sys.modules.items()):
    if isinstance(getattr(module, "__path__", None), list):
        module.__path__.append("/lab/" + name.replace(".", "/"))`);
  const post = (/** @type {string} */ frame) => postMessage({ frame });
  handle = python.pyimport("cardwar.page.lab.app").LabApp(post).handle;
}

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") handle(data);
    else await start(data);
    postMessage({ done: true });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
