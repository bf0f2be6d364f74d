// The table's notices. They have a place of their own in the layout, so they cover nothing.

import { fill, h, stylesheet } from "../shared/dom.js";

/** @import {Child} from "../shared/dom.js" */

/** @param {AbortSignal} signal */
export async function createNotices(signal) {
  await stylesheet(new URL("styles/notices.css", import.meta.url));
  const pressing = h("div.urgent-notices");
  // Refusals and "Sending…" find their way here by the attribute.
  const element = h("div.table-notices", { "data-notices": true }, pressing);
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();

  function followDialogs() {
    const head = [...document.querySelectorAll("dialog[open] > .dialog-head")].at(-1);
    if (head && head.nextSibling !== pressing) head.after(pressing);
    if (!head && pressing.parentNode !== element) element.prepend(pressing);
  }
  const dialogs = new MutationObserver(followDialogs);
  dialogs.observe(document.body, { childList: true });
  signal.addEventListener("abort", () => dialogs.disconnect());

  /**
   * @param {string} key a class name; a later notice with the same key takes this one's place
   * @param {Child} content
   * @param {{urgent?: boolean, tone?: "bad"}} [how] an urgent notice stays in sight when a dialog opens
   */
  function notify(key, content, { urgent, tone } = {}) {
    const notice = shown.get(key) ?? h("div.table-notice", { class: key, role: "status" });
    shown.set(key, notice);
    if (content !== notice.firstChild) fill(notice, content);
    notice.classList.toggle("bad", tone === "bad");
    const place = urgent ? pressing : element;
    if (!content) notice.remove();
    else if (notice.parentNode !== place) place.append(notice);
    return notice;
  }

  return { element, notify };
}
