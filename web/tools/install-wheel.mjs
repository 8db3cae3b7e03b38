// Installs the wheel in Pyodide with micropip, and copies the result to OUT/installed.
// Usage: node install-wheel.mjs WHEELS OUT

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
