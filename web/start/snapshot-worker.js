// Starts a second Python, imports the game, and keeps its memory with the files that go with it.

import { startInWorker } from "./in-worker.js";
import { shelve, takeDown } from "./shelf.js";
import { withoutZeros } from "./sparse.js";

/** @param {{ label: import("./shelf.js").Label, files: Record<string, ArrayBuffer> }} order */
async function make({ label, files }) {
  await takeDown(label, "order"); // on file://, WebKit gives a worker storage that no page can read
  const python = await startInWorker(files, { _makeSnapshot: true });
  python.pyimport("cardwar.page.app");
  /** @type {Uint8Array<ArrayBuffer>} */
  // @ts-expect-error: snapshots are private to Pyodide
  const memory = python.makeMemorySnapshot();
  await shelve(label, { ...files, memory: withoutZeros(memory) });
}

self.onmessage = ({ data }) =>
  make(data).then(
    () => postMessage({}),
    (error) => postMessage({ failure: String(error) }),
  );
