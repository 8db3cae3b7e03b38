/** Filled in by the bundler. */
declare const BUILD: { pyodide: object };
