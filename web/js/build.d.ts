/** Filled in by the bundler. */
declare const BUILD: {
  pyodide: import("pyodide").Lockfile["info"];
  snapshotWorker: string;
  labWorker: string;
  labStyle: string;
  labPage: string;
};

/** Defined by the asset "runtime". */
declare const cardwarRuntime: typeof import("../start/runtime.js");
