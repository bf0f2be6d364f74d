// The dialogs in which an entry is written, corrected or removed.

import { openDialog, toast } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { formView } from "./form.js";
import { formOf } from "./pencil.js";

/**
 * @import {Edit, Entry, Facts, Fault, Form, Sheet, Wish} from "./types.js"
 * @typedef {{book: import("./book.js").Book, sheet: Sheet, pack: import("../cards/index.js").Pack | null}} Desk
 */

let forms = 0;

/**
 * @param {Desk} desk
 * @param {Form} form
 * @param {{title: string, facts: Facts, fault?: Fault | null, save: (facts: Facts) => Promise<Fault | null>,
 *   onChange?: (facts: Facts) => void, more?: (close: () => void) => import("../shared/dom.js").Child}} how
 */
function formDialog({ sheet, pack }, form, { title, facts, fault, save, onChange, more }) {
  const game = { game: sheet.heading.game, players: sheet.heading.names.length };
  const view = formView(form, facts, { pack, game }, onChange ?? (() => {}));
  const id = `entry-${++forms}`;
  const reason = h("p.error.reason", { role: "alert" });
  const button = h("button.button.primary", { form: id }, "Save");
  /** @param {Fault} found */
  const explain = (found) => {
    fill(reason, found.detail);
    view.mark(found);
  };
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.disabled) return;
    button.disabled = true;
    const refusal = await save(view.answers());
    button.disabled = false;
    if (!refusal) dialog.close();
    else if (dialog.open) explain(refusal);
    else toast(`Not saved. ${refusal.detail}`);
  }
  const dialog = openDialog({
    title,
    kind: form.fields.some(({ type }) => type === "cards") ? "wide" : undefined,
    body: [h("form", { id, onsubmit }, view.element), more?.(() => dialog.close())],
    actions: [reason, button],
  });
  if (fault) explain(fault);
}

/**
 * A new entry. What has been filled in is kept until it is saved, so bids can go in before the play.
 * @param {Desk} desk
 * @param {Form} form
 * @param {string} [before] the entry that it goes before
 */
export function addEntry(desk, form, before) {
  const key = `sheet.${desk.book.id}.draft.${form.name}${before ?? ""}`;
  formDialog(desk, form, {
    title: form.title,
    facts: recall(key, {}),
    onChange: (facts) => remember(key, facts),
    save: async (facts) => {
      // Once it is in the outbox a reload must not offer it again.
      remember(key, null);
      const fault = await desk.book.write({ do: "add", form: form.name, facts, before });
      if (fault) remember(key, facts);
      return fault;
    },
  });
}

/** An edit with no form. @param {Desk} desk @param {Wish} wish */
export async function writeAtOnce({ book }, wish) {
  const fault = await book.write(wish);
  if (fault) toast(fault.detail);
  return !fault;
}

/**
 * @param {Desk} desk
 * @param {Entry} entry
 * @param {Form} [form] another form to turn it into
 */
export function correctEntry(desk, entry, form = formOf(desk.sheet, entry.form)) {
  const { book, sheet } = desk;
  const remove = () => writeAtOnce(desk, { do: "remove", entry: entry.id });
  if (!form) {
    const dialog = openDialog({
      title: "Correct an entry",
      body: h("p", null, entry.fault?.detail),
      actions: h(
        "button.button",
        { onclick: () => remove().then(() => dialog.close()) },
        "Remove this entry",
      ),
    });
    return;
  }
  const insertable = sheet.forms.filter(
    (other) =>
      other.style !== "leg" && (!other.ends_deal || form.style === "leg" || sheet.forms.length === 1),
  );
  const alike = sheet.forms.filter((other) => other !== form && other.ends_deal && form.ends_deal);
  formDialog(desk, form, {
    title: `Correct: ${form.title}`,
    facts: form.name === entry.form ? entry.facts : {},
    fault: entry.fault,
    save: (facts) => book.write({ do: "change", entry: entry.id, form: form.name, facts }),
    more: (close) => {
      /** @param {string} label @param {() => void} act */
      const instead = (label, act) => h("button.button", { onclick: () => [close(), act()] }, label);
      const removal = h("button.button.danger", { onclick: confirm }, "Remove this entry");
      async function confirm() {
        if (!removal.classList.contains("sure")) {
          removal.classList.add("sure");
          fill(removal, "Tap again to remove it");
        } else if (await remove()) close();
      }
      return h(
        "div.row.instead",
        null,
        removal,
        alike.map((other) => instead(`Change to: ${other.title}`, () => correctEntry(desk, entry, other))),
        insertable.map((other) =>
          instead(`Insert before: ${other.title}`, () => addEntry(desk, other, entry.id)),
        ),
      );
    },
  });
}

/** An edit that was refused after the signal came back. @param {Desk} desk @param {Edit} edit @param {Fault} fault */
export function mendEdit(desk, edit, fault) {
  const form = formOf(desk.sheet, edit.form);
  if (!form) return desk.book.rewrite(edit);
  formDialog(desk, form, {
    title: `Correct: ${form.title}`,
    facts: edit.facts ?? {},
    fault,
    save: async (facts) => {
      desk.book.rewrite({ ...edit, facts });
      return null;
    },
  });
}
