// The score sheet's page. `#sheet=ID` opens one, `&token=…` makes this browser its scorer, and `#game=NAME` starts one.

import { siteHeader } from "../shared/header.js";
import { shelve, shelved } from "./shelf.js";
import { showStart } from "./start.js";
import { openSheet } from "./view.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const header = siteHeader();
let leave = () => {};

/** Keep what this page is made of, so that it opens with no signal. Only a secure context can. */
async function keepPage() {
  if (!("serviceWorker" in navigator) || !navigator.onLine) return;
  const loaded = performance.getEntriesByType("resource").map((entry) => new URL(entry.name).pathname);
  const cache = await caches.open("eldest-sheet");
  await cache.addAll([...new Set(["/sheet/", ...loaded.filter((path) => !path.startsWith("/api/"))])]);
  await navigator.serviceWorker.register("worker.js");
}

function route() {
  leave();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const link = new URLSearchParams(location.hash.slice(1));
  const [id, token] = [link.get("sheet"), link.get("token")];
  // On a phone, the pad needs the room.
  header.classList.toggle("beside-sheet", Boolean(id));
  scrollTo(0, 0);
  if (!id) return showStart(main, link);
  const known = () => shelved().find((sheet) => sheet.id === id)?.token;
  if (token) {
    // A link that was cut short must not replace a token that has worked.
    if (!shelved().find((sheet) => sheet.id === id)?.proven) shelve(id, { token });
    // The address bar is what people share, and the token must not go with it.
    history.replaceState(null, "", `#${new URLSearchParams({ sheet: id })}`);
  }
  leave = openSheet(main, id, known(), () => keepPage().catch(() => {}));
}

document.body.prepend(header);
addEventListener("hashchange", route);
route();
