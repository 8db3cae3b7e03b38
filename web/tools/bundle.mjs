// Bundles the scripts and styles into out/.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));

await build({
  entryPoints: { main: "js/main.js" },
  bundle: true,
  minify: true,
  outdir: "out",
  format: "iife",
  define: { BUILD: JSON.stringify({ pyodide: info }) },
});
await build({
  entryPoints: ["css/main.css"],
  bundle: true,
  minify: true,
  outdir: "out",
  target: "safari16", // spells out nested rules for older tablets
});
