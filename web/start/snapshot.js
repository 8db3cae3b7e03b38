// Keeps a started Python on the device, with its files unpacked, so that a return visit need not
// start one. It is only ever a saving of time: whatever is wrong with it, the page starts without.

import { assets, isHosted } from "../js/assets.js";
import { PYTHON_ASSETS, pythonWorker, sendFiles } from "../js/python.js";
import { shelve, takeDown } from "./shelf.js";

const PATIENCE = 5000; // milliseconds, for storage that never answers

const label = {
  // One for each copy of the site on a host, and one for all the files on a device.
  site: isHosted ? new URL(".", location.href).pathname : "file",
  version: JSON.stringify([
    PYTHON_ASSETS.map((name) => assets[name].integrity),
    // Pyodide's memory holds what it has found out about the browser.
    navigator.userAgent,
    navigator.maxTouchPoints > 1,
  ]),
};

/**
 * @param {string} name "memory", or one of Python's assets
 * @returns {Promise<ArrayBuffer>}
 */
export function readSnapshot(name) {
  return new Promise((resolve, reject) => {
    takeDown(label, name).then(resolve, reject);
    setTimeout(reject, PATIENCE);
  });
}

/** @param {Record<string, Blob>} blobs */
export async function keepSnapshot(blobs) {
  await shelve(label, { order: new ArrayBuffer(0) });
  const worker = pythonWorker(BUILD.snapshotWorker, blobs.runtime);
  worker.onmessage = ({ data }) => {
    worker.terminate();
    if (data.failure) console.warn(data.failure);
    else performance.mark("cardwar-kept");
  };
  await sendFiles(worker, blobs, { label });
}
