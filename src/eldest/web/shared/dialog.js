// Modal dialogs, and passing notices.

import { dismissible } from "./back.js";
import { h, topLayer } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./messages.js";
import "./taps.js";

export { dismissible };

/** @typedef {import("./dom.js").Child} Child */

let opened = 0;

/**
 * Open a dialog, which leaves the page when it closes. On a phone it is a sheet at the bottom.
 * @param {{title: string, body: Child, actions?: Child, kind?: string, onClose?: () => void}} parts
 *   `kind` is a class, such as "wide"
 */
export function openDialog({ title, body, actions, kind, onClose }) {
  const id = `dialog-title-${++opened}`;
  const dialog = h(
    "dialog.dialog",
    { class: kind, "aria-labelledby": id },
    h(
      "div.dialog-head",
      null,
      h("h2", { id, tabindex: -1 }, title),
      h(
        "button.icon-button",
        { "aria-label": t("shared-close"), onclick: () => dialog.close() },
        icon("close"),
      ),
    ),
    h("div.dialog-body", { tabindex: 0 }, body),
    actions ? h("div.dialog-actions", null, actions) : null,
  );
  // Only a press that starts on the backdrop closes it, so that a drag out of a field does not.
  let outside = false;
  dialog.addEventListener("pointerdown", (event) => {
    outside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => outside && event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose?.();
  });
  document.body.append(dialog);
  if (!dialog.querySelector("[autofocus]")) dialog.querySelector("h2")?.setAttribute("autofocus", "");
  dialog.showModal();
  dismissible(dialog, () => dialog.close());
  return dialog;
}

/**
 * Ask before something that cannot be undone.
 * @param {{title: string, body: Child, yes: string, no?: string}} question `yes` names the action
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, body, yes, no = t("shared-cancel") }) {
  return new Promise((answer) => {
    const dialog = openDialog({
      title,
      body: typeof body === "string" ? h("p", null, body) : body,
      actions: [
        h("button.button", { autofocus: true, onclick: () => dialog.close() }, no),
        h("button.button.primary", { onclick: () => dialog.close("yes") }, yes),
      ],
      onClose: () => answer(dialog.returnValue === "yes"),
    });
  });
}

const TOAST_MS = 5000;

/**
 * Show a sentence for a few seconds, above any open dialog.
 * @param {string} text
 */
export function toast(text) {
  clearToast();
  const note = h("div.toast", { role: "alert", onclick: () => note.remove() }, text);
  (topLayer().querySelector("[data-notices]") ?? topLayer()).append(note);
  setTimeout(() => note.remove(), TOAST_MS + 30 * text.length);
}

/** @type {Map<string, string>} */
const held = new Map();

/** Keep a sentence until a page has been drawn, which would sweep it away. @param {string} page @param {string} text */
export const holdToast = (page, text) => held.set(page, text);

/** @param {string} page */
export function releaseToast(page) {
  const text = held.get(page);
  held.delete(page);
  if (text) toast(text);
}

/** @param {unknown} error */
export function complain(error) {
  toast(error instanceof Error ? error.message : String(error));
}

export function clearToast() {
  document.querySelector(".toast")?.remove();
}
