// The worker: it runs `eldest.browser`, and keeps nothing that the page has not stored.

import { built } from "./built.js";
import { fetchPack } from "./packs.js";
import { startPython } from "./python.js";

/** @type {((order: string) => string) | undefined} */
let perform;

/** @param {unknown} error */
function die(error) {
  const tooOld = !perform && (error instanceof WebAssembly.CompileError || error instanceof SyntaxError);
  postMessage({ type: "dead", tooOld, reason: String(error) });
}

async function start() {
  const total = built.packs.reduce((sum, pack) => sum + pack.size, 0);
  const come = built.packs.map(() => 0);
  /** @param {import("./built.js").Pack} pack @param {number} index */
  async function obtain(pack, index) {
    const content = await fetchPack(pack, (sofar) => {
      come[index] = sofar ?? 0;
      const bytes = come.reduce((sum, part) => sum + part);
      postMessage({ type: "progress", bytes, total, stalled: sofar === null });
    });
    come[index] = pack.size;
    return content;
  }
  const [wasm, ...files] = await Promise.all(built.packs.map(obtain));
  postMessage({ type: "fetched" });
  const python = await startPython(wasm, files);
  const adapter = python.pyimport("eldest.browser").Adapter();
  perform = (order) => adapter.perform(order);
  // For the browser's console, and for tests.
  Object.assign(globalThis, { python, adapter });
  postMessage({ type: "ready" });
}

addEventListener("message", ({ data }) => {
  try {
    postMessage(data === "ping" ? { type: "pong" } : { type: "done", outcome: perform?.(data) });
  } catch (error) {
    die(error);
  }
});

start().catch(die);
