// The Lab's Python, off the main thread so that long work never freezes the page.

import { startInWorker } from "../start/in-worker.js";

/** @type {(request: string) => void} */
let handle;

/** @param {Record<string, Blob>} blobs */
async function start(blobs) {
  const python = await startInWorker(blobs);
  python.FS.writeFile("/lab.marshal", new Uint8Array(await blobs.lablibrary.arrayBuffer()));
  python.pyimport("sitecustomize").add_lab("/lab.marshal");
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
