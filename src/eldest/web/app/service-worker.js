// Serves one version of the app from the cache. The build puts it at the site's root, after a line that sets FILES.
//
// A file is kept under its path and its hash, so two versions share a cache, and an update fetches only what differs.

/** Each file's SHA-256, in Base64. @type {Record<string, string>} */
const files = /** @type {any} */ (globalThis).FILES;
const worker = /** @type {any} */ (globalThis);
const ROOT = new URL("./", location.href).href;
const CACHE = `eldest-app ${ROOT}`;
const AT_ONCE = 6;
/**
 * A version that takes over leaves its files' hashes here, and the worker before it serves them until every tab has
 * closed. With `skipWaiting`, Chromium may hold up a page that opens during the change for five minutes.
 */
const TAKEN = `${ROOT}?taken`;
/** It is in the cache while the version that has taken over is the newest. */
const NEWEST = `${ROOT}?newest`;

/** The version that was current when a page was last opened. @type {Promise<typeof files> | undefined} */
let served;

/** @param {string} path */
const keyOf = (path, version = files) => `${ROOT}${path}?${version[path]}`;

/** It fails if the host has moved on to another version, or something else answers in its place. @param {string} path */
async function fetchWhole(path) {
  const response = await fetch(ROOT + path, { cache: "no-cache", integrity: `sha256-${files[path]}` });
  // A host may redirect from index.html to its folder, and a page cannot be answered with a redirected response.
  return new Response(await response.blob(), {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}

async function install() {
  const cache = await caches.open(CACHE);
  const have = new Set((await cache.keys()).map((request) => request.url));
  const wanted = Object.keys(files).filter((path) => !have.has(keyOf(path)));
  async function fetchSome() {
    for (let path = wanted.pop(); path; path = wanted.pop())
      await cache.put(keyOf(path), await fetchWhole(path));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
  await cache.delete(NEWEST);
}

async function activate() {
  const cache = await caches.open(CACHE);
  await cache.delete(TAKEN);
  await worker.clients.claim();
  // A still newer version may be filling the cache. It will clear up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  const current = new Set(Object.keys(files).map((path) => keyOf(path)));
  for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request);
}

/** @param {string} key */
const kept = (key) => caches.match(key, { cacheName: CACHE }).catch(() => undefined);

/** @param {Request} request */
async function serve(request) {
  if (!served || request.mode === "navigate") served = kept(TAKEN).then((taken) => taken?.json() ?? files);
  const version = await served;
  const path = request.url
    .slice(ROOT.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(version, path)) return (await kept(keyOf(path, version))) ?? fetch(ROOT + path);
  return Object.hasOwn(version, `${path}/index.html`) ? Response.redirect(`${ROOT}${path}/`) : fetch(request);
}

/** Another tab may be in the middle of a deal, and would go on with a mixture of the two versions. @param {MessagePort} asker */
async function takeOver(asker) {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(ROOT)).length <= 1;
  if (alone) {
    const cache = await caches.open(CACHE);
    await cache.put(TAKEN, new Response(JSON.stringify(files)));
    await cache.put(NEWEST, new Response());
  }
  asker.postMessage(alone);
}

addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
addEventListener("message", (/** @type {any} */ event) => event.waitUntil(takeOver(event.ports[0])));
addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(serve(event.request));
});
