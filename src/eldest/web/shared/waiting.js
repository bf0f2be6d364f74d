// Shows that a request is under way: on the button that made it, and in a notice if it takes long.

import { h, topLayer } from "./dom.js";
import { t } from "./messages.js";
import { pressed } from "./taps.js";

/** A quicker answer needs no notice. */
const SLOW_MS = 600;

/** @type {Set<{slow: boolean, fault: string}>} */
const waits = new Set();
const notice = h("p.waiting", { role: "status" });

function show() {
  const all = [...waits];
  const fault = all.find((wait) => wait.fault)?.fault;
  if (!fault && !all.some((wait) => wait.slow)) return notice.remove();
  const text = fault ? t("shared-trying-again", { fault }) : t("shared-sending");
  if (notice.textContent !== text) notice.textContent = text;
  const place = topLayer().querySelector("[data-notices]") ?? topLayer();
  if (notice.parentNode !== place) place.append(notice);
}

// A dialog that opens or closes would hide the notice, or take it away.
new MutationObserver(() => waits.size && show()).observe(document.body, { childList: true });

/** @param {HTMLElement | null} [button] by default the one that has just been pressed */
export function beginWaiting(button = pressed()) {
  const wait = { slow: false, fault: "" };
  waits.add(wait);
  button?.setAttribute("aria-busy", "true");
  const timer = setTimeout(() => {
    wait.slow = true;
    show();
  }, SLOW_MS);
  return {
    /** @param {string} fault */
    failed(fault) {
      wait.fault = fault;
      show();
    },
    end() {
      clearTimeout(timer);
      if (waits.delete(wait)) button?.removeAttribute("aria-busy");
      show();
    },
  };
}
