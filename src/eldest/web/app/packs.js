// Fetches the engine's large files. The build compresses them, with xz: a host would use gzip, or nothing.

import { site } from "../shared/site.js";
import { built } from "./built.js";

/** @import {Pack} from "./built.js" */

const STALLED_MS = 20_000;
const LONGEST_PAUSE_MS = 8_000;
/** The service worker's own cache, so that neither fetches what the other has. */
const PACKED = `eldest-app ${site("")}`;
/** Unpacking takes as long as starting Python, so it is done once. */
const UNPACKED = `eldest-engine ${site("")}`;

/** @param {Pack} pack */
const keyOf = (pack) => `${site(pack.path)}?${pack.hash}`;

/** Caches are missing over plain HTTP, and may be refused or full. The engine starts without them. */
const kept = {
  /** @param {string} cacheName @param {Pack} pack */
  get: async (cacheName, pack) => globalThis.caches?.match(keyOf(pack), { cacheName }).catch(() => undefined),
  /** @param {string} name @param {Pack} pack @param {BodyInit} content */
  async put(name, pack, content) {
    const response = new Response(content);
    try {
      const cache = await caches.open(name);
      const current = built.packs.map(keyOf);
      if (name === UNPACKED)
        for (const old of await cache.keys()) if (!current.includes(old.url)) await cache.delete(old);
      await cache.put(keyOf(pack), response);
    } catch {}
  },
};

/** @param {Pack} pack @param {Blob} packed */
async function unpack(pack, packed) {
  const { XzReadableStream } = await import(site("engine/xz.js"));
  const content = await new Response(new XzReadableStream(packed.stream())).arrayBuffer();
  await kept.put(UNPACKED, pack, content);
  return content;
}

/** @param {Pack} pack @param {(bytes: number) => void} onProgress @returns {Promise<Blob | null>} null if it is gone */
async function download({ path, size }, onProgress) {
  const trying = new AbortController();
  let timer = setTimeout(() => trying.abort(), STALLED_MS);
  const response = await fetch(site(path), { signal: trying.signal });
  if (response.status === 404) return null;
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let bytes = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => trying.abort(), STALLED_MS);
    chunks.push(next.value);
    bytes += next.value.length;
    onProgress(bytes);
  }
  clearTimeout(timer);
  if (bytes !== size) throw new Error(`${path} was cut short, or is a Wi-Fi's login page.`);
  return new Blob(chunks);
}

/**
 * A pack's content. A lost signal is waited out.
 * @param {Pack} pack
 * @param {(bytes: number | null) => void} onProgress how much has come, or null while nothing is coming
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchPack(pack, onProgress) {
  const ready = await kept.get(UNPACKED, pack);
  if (ready) return ready.arrayBuffer();
  /** @type {Blob | null | undefined} */
  let packed = await (await kept.get(PACKED, pack))?.blob();
  for (let pause = 500; !packed; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    packed = await download(pack, onProgress).catch(() => undefined);
    if (packed === null) throw new Error(`${pack.path} is not on the host.`);
    if (packed) await kept.put(PACKED, pack, packed);
    else {
      onProgress(null);
      await new Promise((done) => setTimeout(done, pause));
    }
  }
  return unpack(pack, packed);
}
