/**
 * Start Python in a worker that `pythonWorker` made.
 * @param {Record<string, ArrayBuffer>} files
 * @param {object} [options] more for loadPyodide
 */
export function startInWorker({ wasm, library }, options) {
  return cardwarRuntime.start(WebAssembly.compile(wasm), Promise.resolve(library), options);
}
