/** Filled in by the bundler. */
declare const BUILD: { pyodide: object; labWorker: string; labStyle: string; labPage: string };
