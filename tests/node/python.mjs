// Runs a Python program in Pyodide, with folders of this machine mounted.
// Usage: node python.mjs '{"code": ..., "mounts": {INSIDE: OUTSIDE}, "library": ZIP or absent}'

import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const { code, mounts, library } = JSON.parse(process.argv[2]);
const python = await loadPyodide(library ? { stdLibURL: library } : {});
for (const [inside, outside] of Object.entries(mounts)) python.mountNodeFS(inside, outside);
try {
  // The library that ships has no event loop.
  await (library ? python.runPython(code) : python.runPythonAsync(code));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
