// Parts of the page that follow a table's state, and buttons that act on it.

import { complain, confirmed } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";

/** @import {Table} from "../table/table.js" */
/** @import {State} from "../table/types.js" */
/** @import {Argument} from "../shared/messages.js" */

/**
 * An element that `draw` fills again when, and only when, what it would show has changed, so that a button is
 * not replaced under a finger. The table's "friends" event says that something other than its state has changed.
 * @param {Table} table
 * @param {HTMLElement} element
 * @param {(state: State) => import("../shared/dom.js").Child} draw
 * @param {AbortSignal} [signal]
 */
export function live(table, element, draw, signal) {
  let drawn = "";
  function update() {
    const fresh = h("div", null, draw(table.state));
    if (fresh.innerHTML === drawn) return;
    drawn = fresh.innerHTML;
    /** @param {Element | null} button */
    const nameOf = (button) => button?.getAttribute("aria-label") ?? button?.textContent;
    const focused = element.contains(document.activeElement) && nameOf(document.activeElement);
    element.replaceChildren(...fresh.childNodes);
    [...element.querySelectorAll("button")].find((button) => nameOf(button) === focused)?.focus();
  }
  for (const type of ["state", "friends"]) table.addEventListener(type, update, { signal });
  update();
  return element;
}

/** Draw the live parts again. @param {Table} table */
export const refresh = (table) => table.dispatchEvent(new Event("friends"));

/**
 * @typedef {object} Action
 * @property {string} [method]
 * @property {unknown} [body]
 * @property {Parameters<typeof confirmed>[0]} [ask] a question to put first
 * @property {Argument} [about] whom it concerns, for a screen reader
 * @property {boolean} [primary]
 */

/**
 * A button that makes a request in the seat's name.
 * @param {Table} table
 * @param {string} label
 * @param {string} path
 * @param {Action} [how]
 */
export function action(table, label, path, { method = "POST", body, ask, about, primary } = {}) {
  async function onclick() {
    if (ask && !(await confirmed(ask))) return;
    await table.request(path, { method, body, button }).catch(complain);
  }
  const name = about && t("friends-about", { action: label, subject: about });
  const button = h("button.button", { onclick, class: primary && "primary", "aria-label": name }, label);
  return button;
}
