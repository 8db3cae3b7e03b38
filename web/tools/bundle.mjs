// Bundles the scripts and styles into out/.

import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const OLDEST = ["safari16.4", "ios16.4", "chrome112", "firefox115"];

const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: OLDEST,
    loader: { ".woff2": "dataurl", ".svg": "dataurl" },
    ...options,
    write: false,
  });
  return built.outputFiles[0].text;
}

/**
 * @param {string} entry
 * @param {"iife" | "esm"} format
 * @param {object} [parts] more of BUILD
 */
function script(entry, format, parts) {
  return bundle(entry, { format, define: { BUILD: JSON.stringify({ pyodide: info, ...parts }) } });
}

/** @param {string} entry */
const style = (entry) => bundle(entry, {});

writeFileSync("out/main.js", script("js/main.js", "iife"));
writeFileSync("out/main.css", style("css/main.css"));
writeFileSync(
  "out/lab.js",
  script("lab/main.js", "esm", {
    labWorker: script("lab/worker.js", "esm"),
    labStyle: style("lab/lab.css"),
    labPage: readFileSync("lab/lab.html", "utf8"),
  }),
);
