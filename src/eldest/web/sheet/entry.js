// The dialogs in which an entry is written, corrected or removed.

import { openDialog, toast } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { recall, remember } from "../shared/storage.js";
import { formView } from "./form.js";
import { isOwn } from "./outbox.js";
import { formOf } from "./pending.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Change, Context, Edit, Entry, Facts, Fault, Form} from "./types.js"
 * @typedef {object} FormUse
 * @property {string} title
 * @property {Facts} facts
 * @property {(facts: Facts) => Promise<Fault | null>} save
 * @property {Fault | null} [fault]
 * @property {(facts: Facts) => string} [doubt] what to ask before these answers are saved, if anything
 * @property {(facts: Facts) => void} [onChange]
 * @property {(close: () => void) => Child} [more]
 */

let forms = 0;

/** The question that a form has for a pile which was left empty. @param {Form} form @param {Facts} facts */
function emptyPile(form, facts) {
  const field = form.fields.find(
    ({ type, name }) => type === "cards" && name in facts && !String(facts[name] ?? "").trim(),
  );
  return field?.type === "cards" && field.if_empty ? say(field, "if_empty") : "";
}

/** @param {Context} context @param {Form} form @param {FormUse} use */
function formDialog({ sheet, pack }, form, { title, facts, fault, save, doubt, onChange, more }) {
  const game = { game: sheet.heading.game, players: sheet.heading.names.length };
  const id = `entry-${++forms}`;
  const reason = h("p.error.reason", { role: "alert" });
  const button = h("button.button.primary", { form: id }, t("sheet-save"));
  let asked = "";
  const view = formView(form, facts, { pack, game }, (answers) => {
    if (asked) ask("");
    onChange?.(answers);
  });
  /** @param {string} question */
  function ask(question) {
    asked = question;
    fill(reason, question);
    fill(button, question ? t("sheet-save-anyway") : t("sheet-save"));
  }
  /** @param {Fault} found */
  function explain(found) {
    fill(reason, say(found, "detail"));
    view.mark(found);
  }
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.disabled) return;
    const answers = view.answers();
    const question = emptyPile(form, answers) || doubt?.(answers);
    if (question && question !== asked) return ask(question);
    button.disabled = true;
    fill(button, t("sheet-saving"));
    const refusal = await save(answers);
    button.disabled = false;
    ask("");
    if (!refusal) dialog.close();
    else if (dialog.open) explain(refusal);
    else toast(t("sheet-not-saved", { reason: say(refusal, "detail") }));
  }
  const dialog = openDialog({
    title,
    kind: form.fields.some(({ type }) => type === "cards") ? "wide" : undefined,
    body: [h("form", { id, onsubmit }, view.element), more?.(() => dialog.close())],
    actions: [reason, button],
  });
  if (fault) explain(fault);
}

/** @param {Form} form @param {Facts} facts */
function comparable(form, facts) {
  return JSON.stringify(
    form.fields.map((field) => {
      const value = facts[field.name] ?? field.default;
      if (field.type !== "numbers" || !Array.isArray(value)) return value;
      const rest = value.reduce((left, number) => left - Number(number), field.total ?? 0);
      return value.map((number) => number ?? rest);
    }),
  );
}

/**
 * Whether these answers repeat a last entry that the scorer may not have noticed.
 * @param {Context} context @param {Form} form @param {Facts} facts
 */
function repeatsLast({ store }, form, facts) {
  const last = store.entries.pop();
  if (last?.form !== form.name || !form.fields.length) return false;
  return (last.unsent || !isOwn(last)) && comparable(form, last.facts) === comparable(form, facts);
}

/**
 * A new entry. What has been filled in for a deal is kept until it is saved, so bids can go in before the play.
 * @param {Context} context
 * @param {Form} form
 * @param {string} [before] the entry that it goes before
 */
export function addEntry(context, form, before) {
  const { store } = context;
  const key = `sheet.${store.id}.draft.${form.name}${before ?? ""}`;
  const drafted = form.style === "main" && (form.fields.length > 1 || form.fields[0]?.type !== "choice");
  /** @param {Facts | null} facts */
  const keep = (facts) => drafted && remember(key, facts);
  const seen = store.lastId;
  /** @param {Facts} facts */
  const repeats = (facts) => !before && repeatsLast(context, form, facts);
  formDialog(context, form, {
    title: say(form, "title"),
    facts: drafted ? recall(key, {}) : {},
    onChange: keep,
    doubt: (facts) => (repeats(facts) ? t("sheet-same-as-last") : ""),
    save: async (facts) => {
      // Once it is in the outbox a reload must not offer it again.
      keep(null);
      const after = repeats(facts) ? store.lastId : seen;
      const fault = await store.write({
        do: "add",
        form: form.name,
        facts,
        ...(before ? { before } : { after }),
      });
      if (fault) keep(facts);
      return fault;
    },
  });
}

/** An edit with no form. @param {Context} context @param {Change} change */
export async function writeAtOnce({ store }, change) {
  const fault = await store.write(change);
  if (fault) toast(say(fault, "detail"));
  return !fault;
}

/**
 * A button that closes its dialog to open another.
 * @param {string} label @param {() => void} close @param {() => void} open
 */
const instead = (label, close, open) => h("button.button", { onclick: () => [close(), open()] }, label);

/** @param {Context} context @param {Entry} entry @param {() => void} close */
const insertions = (context, entry, close) =>
  context.sheet.forms
    .filter((form) => form.style !== "leg")
    .map((form) =>
      instead(t("sheet-insert-before", { title: say(form, "title") }), close, () =>
        addEntry(context, form, entry.id),
      ),
    );

/** Offer every kind of entry, to go before this one. @param {Context} context @param {Entry} entry */
export function insertEntry(context, entry) {
  const dialog = openDialog({
    title: t("sheet-insert-before-entry", { entry: say(entry, "text") }),
    body: h(
      "div.row.instead",
      null,
      insertions(context, entry, () => dialog.close()),
    ),
  });
}

/**
 * It takes two taps. Both labels lie in one place, so that the button stays under the finger.
 * @param {Context} context @param {Entry} entry @param {() => void} close
 */
function removeButton(context, entry, close) {
  const button = h(
    "button.button.danger.removal",
    { onclick },
    h("span.first-tap", null, t("sheet-remove-entry")),
    h("span.second-tap", null, t("sheet-tap-again")),
  );
  async function onclick() {
    if (!button.classList.contains("sure")) return button.classList.add("sure");
    button.disabled = true;
    if (await writeAtOnce(context, { do: "remove", entry: entry.id })) close();
    button.disabled = false;
  }
  return button;
}

/**
 * @param {Context} context
 * @param {Entry} entry
 * @param {Form} [form] another form to turn it into
 */
export function correctEntry(context, entry, form = formOf(context.sheet, entry.form)) {
  const { store, sheet } = context;
  if (!form) {
    const dialog = openDialog({
      title: t("sheet-correct-entry"),
      body: h("p", null, entry.fault && say(entry.fault, "detail")),
      actions: removeButton(context, entry, () => dialog.close()),
    });
    return;
  }
  const alike = sheet.forms.filter((other) => other.name !== form.name && other.ends_deal && form.ends_deal);
  formDialog(context, form, {
    title: t("sheet-correct-title", { title: say(form, "title") }),
    facts: form.name === entry.form ? entry.facts : {},
    fault: entry.fault,
    save: (facts) => store.write({ do: "change", entry: entry.id, form: form.name, facts }),
    more: (close) =>
      h(
        "div.row.instead",
        null,
        removeButton(context, entry, close),
        alike.map((other) =>
          instead(t("sheet-change-to", { title: say(other, "title") }), close, () =>
            correctEntry(context, entry, other),
          ),
        ),
        insertions(context, entry, close),
      ),
  });
}

/**
 * An edit that was refused after the signal came back.
 * @param {Context} context @param {Edit} edit @param {Fault} fault
 */
export function mendEdit(context, edit, fault) {
  const { outbox } = context.store;
  const form = formOf(context.sheet, edit.form);
  if (!form) return outbox.resend(edit);
  formDialog(context, form, {
    title: t("sheet-correct-title", { title: say(form, "title") }),
    facts: edit.facts ?? {},
    fault,
    save: async (facts) => {
      outbox.resend({ ...edit, facts });
      return null;
    },
  });
}
