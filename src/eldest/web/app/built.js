// What the app's build knows. It writes its own file in this one's place.

/** @typedef {{path: string, hash: string, size: number}} Pack */

export const built = {
  version: "",
  /** The head of Pyodide's lock file. */
  pyodide: {},
  /** Pyodide's WebAssembly first, and then the files that Python needs. @type {Pack[]} */
  packs: [],
  /** For each request that needs no engine, the file that answers it, with * for a language. @type {Record<string, string>} */
  answers: {},
};
