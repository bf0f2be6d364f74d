// Tells the player how the engine's loading goes, and what has gone wrong on this device.

import { fill, h, stylesheet, topLayer } from "../shared/dom.js";
import { t } from "../shared/messages.js";

/** @import {Progress} from "./engine.js" */

const MEGABYTE = 1e6;
const QUICK_MS = 300;

const words = h("span");
const bar = h("progress", { "aria-label": t("app-loading") });
const loading = h("div.app-loading", { hidden: true }, words, bar);
const troubles = h("div", { role: "alert" });
const strip = h("div.app-status", null, loading, troubles);
const styled = stylesheet(new URL("app.css", import.meta.url));

/** @type {Map<string, {text: string, note: HTMLElement}>} */
const shown = new Map();
let started = false;

/** The page redraws its whole body, and a dialog puts all else out of reach. */
function place() {
  const layer = topLayer();
  const home = layer.querySelector("[data-notices]") ?? layer;
  if (loading.hidden && !troubles.firstChild) {
    watcher.disconnect();
    strip.remove();
    return;
  }
  if (strip.parentNode !== home) home.append(strip);
  watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ["open"] });
}
const watcher = new MutationObserver(place);

function showStarting() {
  words.textContent = t("app-starting");
  bar.removeAttribute("value");
  loading.hidden = started;
  styled.then(place);
}

/** @param {Progress | null} progress null once there is no more to wait for */
export function showLoading(progress) {
  started = !progress;
  if (!progress || progress.type === "fetched") return loading.hidden || showStarting();
  const sizes = { done: progress.bytes / MEGABYTE, total: progress.total / MEGABYTE };
  words.textContent = progress.stalled ? t("app-download-stalled") : t("app-downloading", sizes);
  bar.value = progress.bytes / progress.total;
  loading.hidden = false;
  return styled.then(place);
}

/**
 * An engine that starts from the cache does so unseen, unless something has to wait for it.
 * @template T
 * @param {Promise<T>} answer
 */
export function whileWaiting(answer) {
  if (started) return answer;
  const timer = setTimeout(() => loading.hidden && showStarting(), QUICK_MS);
  return answer.finally(() => clearTimeout(timer));
}

/**
 * A sentence that stays until it is withdrawn, or the player puts it away.
 * @param {"engine" | "store"} about
 * @param {string | null} text
 * @param {{reload?: boolean}} [offer]
 */
export function showTrouble(about, text, { reload } = {}) {
  if ((shown.get(about)?.text ?? null) === text) return;
  shown.get(about)?.note.remove();
  shown.delete(about);
  if (text) {
    const note = h("div.app-trouble");
    const button = reload
      ? h("button.button", { onclick: () => location.reload() }, t("app-try-again"))
      : h("button.button", { onclick: () => note.remove() }, t("app-understood"));
    fill(note, h("span", null, text), button);
    troubles.append(note);
    shown.set(about, { text, note });
  }
  styled.then(place);
}
