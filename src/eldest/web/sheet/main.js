// The score sheet's page. `#sheet=ID` opens one, `&token=…` makes this browser its scorer, and `#game=NAME` starts one.

import { siteHeader } from "../shared/header.js";
import { restoreTokens, savedSheet, saveSheet } from "./saved.js";
import { showStart } from "./start.js";
import { openSheet } from "./view.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const header = siteHeader();
let leave = () => {};

/** Keep what this page is made of, so that it opens with no signal. Only a secure context can. */
async function keepPage() {
  // The app keeps all of its pages itself.
  if (!("serviceWorker" in navigator) || !navigator.onLine || "app" in document.documentElement.dataset)
    return;
  const loaded = performance.getEntriesByType("resource").map((entry) => new URL(entry.name).pathname);
  const cache = await caches.open("eldest-sheet");
  await cache.addAll([...new Set([location.pathname, ...loaded.filter((path) => !path.includes("/api/"))])]);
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
  if (!id) {
    leave = showStart(main, link);
    return;
  }
  if (token) {
    // A link that was cut short must not replace a token that has worked.
    if (!savedSheet(id)?.proven) saveSheet(id, { token });
    // The address bar is what people share, and the token must not go with it.
    history.replaceState(null, "", `#${new URLSearchParams({ sheet: id })}`);
  }
  const known = savedSheet(id)?.token;
  const close = openSheet(main, id, known, () => keepPage().catch(() => {}));
  leave = close;
  restoreTokens().then(() => leave === close && savedSheet(id)?.token !== known && route());
}

document.body.prepend(header);
addEventListener("hashchange", route);
// The signal may have gone before the page was kept.
addEventListener("online", () => main.querySelector(".sheet") && keepPage().catch(() => {}));
route();
