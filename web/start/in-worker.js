/**
 * Start Python in a worker that `pythonWorker` made.
 * @param {Record<string, Blob>} blobs
 * @param {object} [options] more for loadPyodide
 */
export function startInWorker({ wasm, library }, options) {
  const compiled = wasm.arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
  return cardwarRuntime.start(compiled, library.arrayBuffer(), options);
}
