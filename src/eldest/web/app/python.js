// Starts Pyodide, in a worker, from the packs.

import { site } from "../shared/site.js";
import { built } from "./built.js";

/** A zip file with nothing in it. The standard library is with the other files. */
const NO_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/**
 * A pack of files is a line of JSON with each one's path and size, and then their bytes.
 * @param {any} FS Emscripten's file system
 * @param {Uint8Array} pack
 */
function mount(FS, pack) {
  let at = pack.indexOf(10) + 1;
  const folders = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/**
 * @param {ArrayBuffer} wasm
 * @param {ArrayBuffer[]} files
 * @returns {Promise<any>} Pyodide
 */
export async function startPython(wasm, files) {
  const indexURL = site("engine/");
  const [{ loadPyodide }, module] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    WebAssembly.compile(wasm),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  return new Promise((started, failed) => {
    // Pyodide insists on fetching its WebAssembly and its library, and hangs if the first cannot be used.
    globalThis.fetch = async () => new Response(NO_ZIP);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(failed);
      return { module, instance: await instance };
    };
    loadPyodide({
      indexURL,
      lockFileContents: { info: built.pyodide, packages: {} },
      fsInit: async (/** @type {any} */ FS) => {
        for (const pack of files) mount(FS, new Uint8Array(pack));
      },
    }).then(started, failed);
  });
}
