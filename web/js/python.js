// Python in a worker, which works the same from a host, a folder and a single file.

export const PYTHON_ASSETS = ["wasm", "runtime", "library"];

/**
 * Start a worker that runs Pyodide's scripts and then `source`, which may call `startInWorker`.
 * @param {string} source
 * @param {Blob} runtime
 */
export function pythonWorker(source, runtime) {
  // Pyodide keeps iOS off wasm-gc, which crashes it. It knows an iPad from a Mac by its touch
  // points, which a worker is not told.
  const touch = `"use strict"; navigator.maxTouchPoints = ${navigator.maxTouchPoints};`;
  // One classic script in a blob: the only kind that every browser will start from file://.
  const script = new Blob([touch, runtime, source], { type: "text/javascript" });
  const url = URL.createObjectURL(script);
  const worker = new Worker(url);
  worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
  return worker;
}

/**
 * Give a worker Python's files, as bytes: on file://, WebKit lets no worker read a blob.
 * @param {Worker} worker
 * @param {Record<string, Blob>} blobs
 * @param {object} [more] of the same message
 */
export async function sendFiles(worker, blobs, more) {
  const buffers = await Promise.all(Object.values(blobs).map((blob) => blob.arrayBuffer()));
  const files = Object.fromEntries(Object.keys(blobs).map((name, place) => [name, buffers[place]]));
  worker.postMessage({ files, ...more }, buffers);
}
