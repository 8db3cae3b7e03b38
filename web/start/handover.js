// Pyodide's loader insists on fetching its files. The bundler gives it these two functions in place
// of the browser's, so that it takes what the page already has.

/**
 * @typedef {object} Parts
 * @property {Promise<WebAssembly.Module>} wasm
 * @property {Promise<ArrayBuffer>} library
 * @property {(error: unknown) => void} fail Pyodide would only log an error, and then hang
 */

/** @type {Parts} */
let parts;

/** @param {Parts} next */
export function handOver(next) {
  parts = next;
}

/** Only the library is read from the answer. */
const fetch = async () => ({ ok: true, arrayBuffer: () => parts.library });

/**
 * @param {unknown} _
 * @param {WebAssembly.Imports} imports
 */
function instantiate(_, imports) {
  const made = parts.wasm.then(async (module) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  }));
  made.catch(parts.fail);
  return made;
}

export { fetch, instantiate as "WebAssembly.instantiateStreaming" };
