// Installs the wheel in Pyodide with micropip, and has a fresh Pyodide cut the library down.
// Usage: node pack-library.mjs WHEELS OUT

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [wheels, out] = process.argv.slice(2);
/** @param {string} name */
const wheel = (name) => readdirSync(wheels).find((file) => file.startsWith(`${name}-`)) ?? name;

const installer = await loadPyodide();
installer.mountNodeFS("/wheels", wheels);
installer.mountNodeFS("/out", out);
installer.unpackArchive(new Uint8Array(readFileSync(join(wheels, wheel("micropip")))), "wheel");
await installer.runPythonAsync(`
import micropip, shutil, site
await micropip.install("emfs:/wheels/${wheel("cardwar")}")
shutil.copytree(site.getsitepackages()[0] + "/cardwar", "/out/installed/cardwar")
`);

// Fresh, so that what micropip imported is not taken for something the page needs.
/** @param {string} name */
const script = (name) => readFileSync(join(out, "installed/cardwar/site", name), "utf8");
const packer = await loadPyodide({
  fsInit: async (files, { sitePackages }) =>
    files.writeFile(`${sitePackages}/sitecustomize.py`, script("startup.py")),
});
packer.mountNodeFS("/out", out);
packer.runPython(script("library.py"));
