// The way from a score sheet or an online table to the event that it reports to.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { site } from "../shared/site.js";

/** @param {string} event its id @param {boolean} [primary] */
export function backToEvent(event, primary = false) {
  const href = site(`event/#${new URLSearchParams({ event })}`);
  return h("a.button", { href, class: primary ? "primary" : null }, t("event-back"));
}
