// The small dialogs that an event's pages share.

import { openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Connection} from "./connection.js" */

const SEARCH_FROM = 13;
let forms = 0;

/**
 * A dialog that closes when its work is done. A refusal is shown in it, and what was typed is kept.
 * @param {string} title
 * @param {(attempt: (work: () => Promise<unknown>) => () => void) => {fields?: Child, save?: () => Promise<unknown>,
 *   verb?: string, more?: Child}} build `attempt` makes the listener of another button
 */
export function formDialog(title, build) {
  const fault = h("p.error", { role: "alert" });
  let busy = false;
  /** @param {() => Promise<unknown>} work */
  const attempt = (work) => async () => {
    if (busy) return;
    busy = true;
    fault.textContent = "";
    try {
      await work();
      dialog.close();
    } catch (error) {
      fault.textContent = /** @type {Error} */ (error).message;
      fault.scrollIntoView({ block: "nearest" });
    }
    busy = false;
  };
  const { fields, save, verb, more } = build(attempt);
  const form = h("form", { id: `event-form-${++forms}`, novalidate: true }, fields);
  form.addEventListener("submit", (submitted) => {
    submitted.preventDefault();
    if (save) attempt(save)();
  });
  const dialog = openDialog({
    title,
    kind: "event",
    body: [form, fault, more],
    actions: save && h("button.button.primary", { type: "submit", form: form.id }, verb ?? t("event-save")),
  });
  return dialog;
}

/** @param {string} label @param {() => unknown} onclick @param {string} [kind] */
export const button = (label, onclick, kind) =>
  h("button.button", { type: "button", class: kind, onclick }, label);

/** @param {number | null | undefined} value @param {import("../shared/dom.js").Props} [props] */
export const numberBox = (value, props) =>
  h("input.number", { inputmode: "numeric", autocomplete: "off", maxlength: 7, value, ...props });

/** The whole number in a box, or null if it is empty. @param {HTMLInputElement} box @param {string} label */
export function numberIn(box, label) {
  const text = box.value.normalize("NFKC").replace(/[−–]/, "-").trim();
  if (!text) return null;
  if (/^[-+]?\d+$/.test(text)) return Number(text);
  box.focus();
  throw new Error(t("event-not-a-number", { label }));
}

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {Connection} event
 * @param {string} title
 * @param {number[]} entrants
 * @param {(entrant: number) => Promise<unknown>} choose
 */
export function pickEntrant(event, title, entrants, choose) {
  const sorted = [...entrants].sort((a, b) =>
    event.name(a).localeCompare(event.name(b), undefined, { numeric: true }),
  );
  formDialog(title, (attempt) => {
    const list = h("div.choices");
    const search = h("input", {
      type: "search",
      "aria-label": t("event-find"),
      placeholder: t("event-find"),
    });
    function draw() {
      const found = sorted.filter((entrant) =>
        plain(event.name(entrant)).includes(plain(search.value.trim())),
      );
      const buttons = found.map((entrant) =>
        button(
          event.name(entrant),
          attempt(() => choose(entrant)),
        ),
      );
      fill(list, buttons.length ? buttons : h("p.help", null, t("event-none-found")));
    }
    search.addEventListener("input", draw);
    draw();
    return { fields: entrants.length >= SEARCH_FROM && h("div.field", null, search), more: list };
  });
}
