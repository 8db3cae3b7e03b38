// Has a fresh Pyodide cut the library down to what the page imports from OUT/installed.
// Usage: node pack-library.mjs OUT

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const out = process.argv[2];
/** @param {string} name */
const script = (name) => readFileSync(join(out, "installed/cardwar/site", name), "utf8");
const packer = await loadPyodide({
  fsInit: async (files, { sitePackages }) =>
    files.writeFile(`${sitePackages}/sitecustomize.py`, script("startup.py")),
});
packer.mountNodeFS("/out", out);
packer.runPython(script("library.py"));
