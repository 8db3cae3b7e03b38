// Starts Pyodide from blobs, which works the same from a host, a folder and a single file.

export const PYTHON_ASSETS = ["wasm", "runtime", "loader", "library"];

/**
 * Pyodide only logs a refusal of its WebAssembly, and then hangs; so listen in on that one call.
 * @returns {Promise<never>}
 */
function refusal() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      const attempt = instantiate(source, imports);
      attempt.catch(reject);
      return attempt;
    };
  });
}

/**
 * @param {Record<string, Blob>} blobs
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(blobs) {
  if (!globalThis.WebAssembly) throw new Error("this browser has WebAssembly turned off");
  const urls = PYTHON_ASSETS.map((name) => URL.createObjectURL(blobs[name]));
  const [wasm, runtime, loader, library] = urls;
  const [{ loadPyodide }, module] = await Promise.all([import(loader), import(runtime)]);
  const refused = refusal();
  const starting = loadPyodide({
    indexURL: `${wasm}#/`, // the file name that Pyodide appends falls into the fragment
    stdLibURL: library,
    createPyodideModule: module.default,
    lockFileContents: { info: BUILD.pyodide, packages: {} },
  });
  const python = await Promise.race([starting, refused]);
  urls.forEach(URL.revokeObjectURL);
  return python;
}
