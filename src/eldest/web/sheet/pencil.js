// The sheet with its unsent edits pencilled in. Only the server scores; a peg alone carries its points with it.

/** @import {Edit, Entry, Facts, Form, Sheet} from "./types.js" */

/** @param {Sheet} sheet @param {string | undefined} name */
export const formOf = (sheet, name) => sheet.forms.find((form) => form.name === name);

/** The chosen choices of a form's fields. @param {Form | undefined} form @param {Facts} facts */
const chosen = (form, facts) =>
  (form?.fields ?? []).flatMap((field) =>
    field.type === "choice" ? field.choices.filter(({ value }) => value === facts[field.name]) : [],
  );

/** An entry in words, until the server has given its own. @param {Sheet} sheet @param {Edit} edit */
export function wording(sheet, { do: verb, form: name, facts = {} }) {
  const form = formOf(sheet, name);
  if (!form) return verb === "heading" ? "Names and house rules" : "Removing an entry";
  const answers = form.fields.flatMap((field) => {
    const value = facts[field.name];
    if (value === undefined || value === null || field.type === "order") return [];
    if (field.type === "choice") return field.choices.find((choice) => choice.value === value)?.label ?? [];
    return Array.isArray(value) ? value.map((item) => item ?? "the rest").join(" / ") : value;
  });
  return answers.length ? `${form.title}: ${answers.join(", ")}` : form.title;
}

/**
 * @param {Sheet} sheet
 * @param {Edit[]} edits
 * @returns {{entries: Entry[], scores: number[], spent: (value: unknown) => number}} `spent` says how often a
 *   counter has been pegged in this deal
 */
export function pencilIn(sheet, edits) {
  const stored = sheet.deals.flatMap((deal) => deal.entries);
  let entries = stored;
  for (const edit of edits) {
    const { form = "", facts = {} } = edit;
    const [side, counter] = chosen(formOf(sheet, form), facts);
    const change = sheet.sides.map((_, index) => (index === side?.value && counter?.points) || 0);
    const id = edit.entry ?? edit.id;
    const entry = {
      id,
      form,
      facts,
      text: wording(sheet, edit),
      change,
      items: [],
      fault: null,
      unsent: true,
    };
    if (edit.do === "remove") entries = entries.filter((other) => other.id !== id);
    else if (edit.do === "change")
      entries = entries.map((other) =>
        other.id === id ? { ...entry, change: counter?.points ? change : other.change } : other,
      );
    else if (edit.do === "add" && !entries.some((other) => other.id === id)) {
      const place = entries.findIndex((other) => other.id === edit.before);
      entries = [...entries];
      entries.splice(place < 0 ? entries.length : place, 0, entry);
    }
  }
  /** @param {(form: Form) => boolean} starts */
  const since = (starts) =>
    entries.findLastIndex((entry) => {
      const form = formOf(sheet, entry.form);
      return form && starts(form);
    }) + 1;
  const leg = since((form) => form.style === "leg");
  const scores = sheet.sides.map((_, side) =>
    entries
      .slice(leg)
      .reduce((sum, entry) => sum + entry.change[side], leg ? 0 : Number(sheet.heading.scores[side])),
  );
  const deal = entries.slice(since((form) => form.ends_deal || form.style === "leg"));
  /** @param {unknown} value */
  const spent = (value) =>
    deal.filter((entry) => chosen(formOf(sheet, entry.form), entry.facts)[1]?.value === value).length;
  return { entries, scores: edits.length ? scores : sheet.scores, spent };
}
