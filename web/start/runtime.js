// The asset "runtime": Pyodide's two scripts as one classic script, which a page or a worker can
// run from a blob. It defines the global `cardwarRuntime`.

import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { handOver } from "./handover.js";

/**
 * Start Python. Its parts may still be on their way.
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<ArrayBuffer>} library
 * @param {object} [options] more for loadPyodide
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export function start(wasm, library, options) {
  return new Promise((resolve, fail) => {
    handOver({ wasm, library, fail });
    library.catch(fail);
    loadPyodide({
      indexURL: "cardwar:/",
      createPyodideModule,
      lockFileContents: { info: BUILD.pyodide, packages: {} },
      ...options,
    }).then(resolve, fail);
  });
}
