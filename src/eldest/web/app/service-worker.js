// Serves one version of the app from the cache. The build puts it at the site's root, after a line that sets FILES.
//
// A file is kept under its path and its hash, so two versions share a cache, and an update fetches only what differs.

/** Each file's SHA-256, in Base64. @type {Record<string, string>} */
const files = /** @type {any} */ (globalThis).FILES;
const worker = /** @type {any} */ (globalThis);
const ROOT = new URL("./", location.href).href;
const CACHE = `eldest-app ${ROOT}`;
const AT_ONCE = 6;

/** @param {string} path */
const keyOf = (path) => `${ROOT}${path}?${files[path]}`;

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
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const wanted = Object.keys(files).filter((path) => !kept.has(keyOf(path)));
  async function fetchSome() {
    for (let path = wanted.pop(); path; path = wanted.pop())
      await cache.put(keyOf(path), await fetchWhole(path));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
}

async function activate() {
  await worker.clients.claim();
  // A still newer version may be filling the cache. It will clear up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const current = new Set(Object.keys(files).map(keyOf));
  for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request);
}

/** @param {string} path */
async function serve(path) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE });
  return kept ?? fetch(ROOT + path);
}

/** Another tab may be in the middle of a deal, and would go on with a mixture of the two versions. @param {MessagePort} asker */
async function takeOver(asker) {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(ROOT)).length <= 1;
  asker.postMessage(alone);
  if (alone) await worker.skipWaiting();
}

addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
addEventListener("message", (/** @type {any} */ event) => event.waitUntil(takeOver(event.ports[0])));
addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url
    .slice(ROOT.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(files, path)) event.respondWith(serve(path));
  else if (Object.hasOwn(files, `${path}/index.html`))
    event.respondWith(Response.redirect(`${ROOT}${path}/`));
});
