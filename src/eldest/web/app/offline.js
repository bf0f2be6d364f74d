// Keeps the app for when there is no signal, and takes a new version at a moment when nothing is under way.

import { pageFolder, site } from "../shared/site.js";

const RETRY_MS = 30_000;
const { serviceWorker } = navigator;

/** Says "change" when `offlineState` may have. */
export const offline = new EventTarget();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let registering = false;
let refused = !serviceWorker;
/** Whether this page is of the version that is waiting: see service-worker.js. It is assumed until it is known. */
let taken = true;

/** @returns {"impossible" | "saving" | "saved" | "outdated"} */
export function offlineState() {
  if (refused) return "impossible";
  if (!serviceWorker.controller && !registration?.active) return "saving";
  return registration?.waiting && serviceWorker.controller && !taken ? "outdated" : "saved";
}

const changed = () => offline.dispatchEvent(new Event("change"));

/** It also looks for a new version. The service worker's install fetches all of one, or fails. */
export async function keepForOffline() {
  if (refused || registering) return;
  registering = true;
  try {
    registration = await serviceWorker.register(site("service-worker.js"), { updateViaCache: "none" });
    registration.onupdatefound = watchInstall;
    watchInstall();
  } catch (error) {
    // A TypeError is a failure of the network.
    refused = !(error instanceof TypeError);
    tryLater();
  }
  changed();
}

function tryLater() {
  registering = false;
  setTimeout(keepForOffline, RETRY_MS);
}

function watchInstall() {
  const worker = registration?.installing;
  if (!worker) return;
  worker.onstatechange = () => {
    if (worker.state === "redundant" && !registration?.active) tryLater();
    if (worker.state === "installed") taken = false;
    changed();
  };
}

/** Opens the page again in the new version. @returns {Promise<boolean>} false if another tab still needs the old */
export function update() {
  return new Promise((answer) => {
    if (!registration?.waiting) return answer(false);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      answer(data);
      if (data) location.reload();
    };
    registration.waiting.postMessage("take over", [port2]);
  });
}

function updateAtFrontPage() {
  if (!location.hash && !pageFolder() && offlineState() === "outdated") update();
}

async function lookForWaiting() {
  const found = await serviceWorker.getRegistration(site(""));
  registration ??= found;
  taken = Boolean(await caches.match(`${site("")}?newest`));
  changed();
  updateAtFrontPage();
}

serviceWorker?.addEventListener("controllerchange", changed);
if (serviceWorker) lookForWaiting().catch(() => {});
addEventListener("hashchange", updateAtFrontPage);
addEventListener("online", keepForOffline);
// An installed app may go for weeks without being loaded afresh.
document.addEventListener(
  "visibilitychange",
  () => document.hidden || registration?.update().catch(() => {}),
);
