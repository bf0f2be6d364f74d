// A service worker: when the server does not answer, the sheet's page comes from the copy that main.js keeps.

const PATIENCE_MS = 4000;
/** After a failure, the rest of the page need not wait to find out the same. */
const OUTAGE_MS = 10_000;
let failedAt = 0;

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(new URL(request.url).pathname, {
    cacheName: "eldest-sheet",
    ignoreVary: true,
  });
  if (!kept) return fetch(request);
  if (request.mode !== "navigate" && Date.now() - failedAt < OUTAGE_MS) return kept;
  const trying = new AbortController();
  setTimeout(() => trying.abort(), PATIENCE_MS);
  const fresh = await fetch(request, { signal: trying.signal }).catch(() => null);
  failedAt = fresh?.ok ? 0 : Date.now();
  return fresh?.ok ? fresh : kept;
}

addEventListener("install", () => /** @type {any} */ (self).skipWaiting());
addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && !new URL(url).pathname.includes("/api/")) event.respondWith(answer(event.request));
});
