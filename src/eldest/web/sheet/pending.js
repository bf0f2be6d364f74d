// The sheet with its unsent edits. Only the server scores, so the total is unknown until they arrive, unless
// each is a peg: an entry whose choices come from the server with their points.

import { say, t } from "../shared/messages.js";

/**
 * @import {Choice, Edit, Entry, Facts, Form, Sheet} from "./types.js"
 * @typedef {object} Pending
 * @property {Entry[]} entries
 * @property {number[] | null} scores by side, or null if they cannot be known here
 * @property {boolean} legEnded whether the pegs have certainly ended the leg
 * @property {number} leg
 * @property {(value: unknown) => number} pegged how often a counter has been pegged in this deal
 */

/** @param {Sheet} sheet @param {string | undefined} name */
export const formOf = (sheet, name) => sheet.forms.find((form) => form.name === name);

/** @param {Sheet} sheet @param {{form?: string}} entry */
export const startsLeg = (sheet, { form }) => formOf(sheet, form)?.style === "leg";

/** @param {Form | undefined} form @param {Facts} facts @returns {Choice[]} */
const chosen = (form, facts) =>
  (form?.fields ?? []).flatMap((field) =>
    field.type === "choice" ? field.choices.filter(({ value }) => value === facts[field.name]) : [],
  );

/** An entry in words, until the server has given its own. @param {Sheet} sheet @param {Edit} edit */
export function describeEdit(sheet, { do: verb, form: name, facts = {} }) {
  const form = formOf(sheet, name);
  if (!form) return verb === "heading" ? t("sheet-heading") : t("sheet-removing-entry");
  const answers = form.fields.flatMap((field) => {
    const value = facts[field.name];
    if (value === undefined || value === null || value === "" || field.type === "order") return [];
    if (field.type === "choice")
      return field.choices.filter((choice) => choice.value === value).map((choice) => say(choice, "label"));
    return Array.isArray(value) ? value.map((item) => item ?? t("sheet-the-rest")).join(" / ") : value;
  });
  const title = say(form, "title");
  return answers.length ? t("sheet-entry-answers", { title, answers: answers.join(", ") }) : title;
}

/**
 * What an entry pegs for each side, if it says. A choice's points go to the side that it names, or else to
 * the side that the form's first answer does.
 * @param {Sheet} sheet @param {Form | undefined} form @param {Facts} facts
 */
function pegsOf(sheet, form, facts) {
  const choices = chosen(form, facts);
  if (!(form?.pegged || form?.style === "pad") || choices.length < form.fields.length) return null;
  const change = sheet.sides.map(() => 0);
  for (const { value, points } of choices)
    if (points) change[Number(typeof value === "number" ? value : choices[0].value)] += points;
  return change;
}

/** @param {Sheet} sheet @param {Entry[]} stored @param {Edit[]} edits */
function edited(sheet, stored, edits) {
  const entries = [...stored];
  for (const edit of edits) {
    const { form = "", facts = {} } = edit;
    const id = edit.entry ?? edit.id;
    const change = pegsOf(sheet, formOf(sheet, form), facts) ?? sheet.sides.map(() => 0);
    const text = describeEdit(sheet, edit);
    const entry = { id, form, facts, text, change, items: [], fault: null, unsent: true };
    const place = entries.findIndex((other) => other.id === id);
    const next = entries.findIndex((other) => other.id === edit.before);
    if (edit.do === "add" && place < 0) entries.splice(next < 0 ? entries.length : next, 0, entry);
    else if (edit.do === "change" && place >= 0) entries[place] = entry;
    else if (edit.do === "remove" && place >= 0) entries.splice(place, 1);
  }
  return entries;
}

/** @param {Sheet} sheet @param {Entry[]} entries @param {unknown} value */
function timesPegged(sheet, entries, value) {
  let times = 0;
  for (const entry of entries) {
    const form = formOf(sheet, entry.form);
    if (form?.ends_deal || form?.style === "leg") times = 0;
    else if (form?.style === "pad" && chosen(form, entry.facts)[1]?.value === value) times += 1;
  }
  return times;
}

/**
 * The score after the last entry: the server's as far as the entries are still the server's, and then the pegs.
 * @param {Sheet} sheet @param {Entry[]} stored @param {Entry[]} entries
 * @returns {Pick<Pending, "scores" | "legEnded">}
 */
function addUp(sheet, stored, entries) {
  const unknown = { scores: null, legEnded: false };
  const zero = sheet.sides.map(() => 0);
  let scores = sheet.sides.map((_, side) => Number(sheet.heading.scores[side]));
  let kept = 0;
  for (; kept < stored.length && entries[kept] === stored[kept]; kept++) {
    const { change } = stored[kept];
    scores = startsLeg(sheet, stored[kept]) ? zero : scores.map((score, side) => score + change[side]);
  }
  const next = sheet.deals.find((deal) => deal.entries.includes(stored[kept]));
  let deal = (next ?? sheet.deals[sheet.deals.length - 1]).number;
  const reached = () => sheet.board && scores.some((score) => score >= (sheet.target ?? Infinity));
  let legEnded = reached() || (!next && sheet.legs[sheet.legs.length - 1].winners.length > 0);
  for (const [index, entry] of entries.slice(kept).entries()) {
    const form = formOf(sheet, entry.form);
    if (!entry.unsent || legEnded !== startsLeg(sheet, entry)) return unknown;
    if (legEnded) {
      [scores, deal, legEnded] = [zero, 1, false];
      continue;
    }
    const choices = chosen(form, entry.facts);
    const upTo = entries.slice(0, kept + index + 1);
    const tooOften = choices.some(({ value, most }) => most && timesPegged(sheet, upTo, value) > most);
    if (tooOften || !pegsOf(sheet, form, entry.facts)) return unknown;
    scores = scores.map((score, side) => score + entry.change[side]);
    // With several pegs in one entry, those after the winning one do not count.
    if (reached() && choices.filter(({ points }) => points).length > 1) return unknown;
    if (form?.ends_deal) deal += 1;
    legEnded = reached() || deal > (sheet.length ?? Infinity);
  }
  return { scores, legEnded };
}

/** @param {Sheet} sheet @param {Edit[]} edits @returns {Pending} */
export function withPending(sheet, edits) {
  const stored = sheet.deals.flatMap((deal) => deal.entries);
  const entries = edited(sheet, stored, edits);
  const sum = edits.some((edit) => edit.do === "heading")
    ? { scores: null, legEnded: false }
    : addUp(sheet, stored, entries);
  return {
    entries,
    ...(edits.length ? sum : { scores: sheet.scores, legEnded: false }),
    leg: 1 + entries.filter((entry) => startsLeg(sheet, entry) && !entry.fault).length,
    pegged: (value) => timesPegged(sheet, entries, value),
  };
}
