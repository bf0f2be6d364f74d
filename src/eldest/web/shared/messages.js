// The page's words, from the same Fluent catalogues as Python's. Only the reader's language is loaded.

import { FluentBundle, FluentNumber, FluentResource } from "../vendor/fluent-bundle.js";
import { h } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @typedef {{id: string, arguments?: Record<string, any>}} Message */
/** @typedef {{items: Argument[], joint: "and" | "or" | ", " | " "}} Listing */
/** An array is a list with "and". @typedef {string | number | boolean | Date | Message | Listing | Argument[]} Argument */
/** @typedef {Record<string, Argument | null | undefined>} Arguments */

/** Each language's own name for itself. @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  ca: "Català",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
};

/** For tests: English in accented letters, with Greek's lists and dates. */
const PSEUDO = "el-XA";

function preferred() {
  const picked = recall("language", /** @type {string} */ (""));
  if (picked === PSEUDO) return picked;
  const codes = [picked, ...navigator.languages].map((tag) => String(tag).toLowerCase().split("-")[0]);
  return codes.find((code) => Object.keys(LANGUAGES).includes(code)) ?? "en";
}

/** The reader's language, which `Intl` takes too. */
export const language = preferred();
document.documentElement.lang = language;

/** Nothing can be shown without the catalogue, so a poor signal is waited out. */
async function catalogue() {
  const address = new URL(`../messages/${language}.ftl`, import.meta.url);
  for (let wait = 250; ; wait = Math.min(wait * 2, 4000)) {
    const response = await fetch(address).catch(() => null);
    if (response?.status === 404) throw new Error(`There is no catalogue at ${address}.`);
    const text = response?.ok && (await response.text().catch(() => null));
    if (text) return text;
    await new Promise((done) => setTimeout(done, wait));
  }
}

/** @param {unknown[]} given */
const CAPITAL = ([text]) => (typeof text === "string" ? text.charAt(0).toUpperCase() + text.slice(1) : text);

const bundle = new FluentBundle(language, { useIsolating: false, functions: { CAPITAL } });
bundle.addResource(new FluentResource(await catalogue()));

// British lists have no comma before their "and".
const listsIn = language === "en" ? "en-GB" : language;
const LISTS = {
  and: new Intl.ListFormat(listsIn, { type: "conjunction" }),
  or: new Intl.ListFormat(listsIn, { type: "disjunction" }),
};

/** @param {unknown} value @returns {value is Message} */
const isMessage = (value) => typeof value === "object" && value !== null && "id" in value;

/** @param {Arguments} given */
function values(given) {
  /** @type {Record<string, unknown>} */
  const found = {};
  for (const [name, value] of Object.entries(given)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "number")
      found[name] = new FluentNumber(value, language === "en" ? { useGrouping: false } : {});
    else found[name] = value instanceof Date ? value : render(value);
    if (!isMessage(value)) continue;
    for (const [key, form] of Object.entries(attributes(value))) found[`${name}_${key}`] ??= form;
  }
  return found;
}

/**
 * A message in the reader's language. One that the catalogue lacks is shown as its id.
 * @param {string} id
 * @param {Arguments} [given]
 * @returns {string}
 */
export function t(id, given = {}) {
  const pattern = bundle.getMessage(id)?.value;
  if (pattern) return bundle.formatPattern(pattern, values(given), []);
  console.error(`There is no message "${id}".`);
  return id;
}

/**
 * A message's other forms, such as a rank's `index` or a suit's `of`.
 * @param {Message} nested
 * @returns {Record<string, string>}
 */
export function attributes(nested) {
  const forms = Object.entries(bundle.getMessage(nested.id)?.attributes ?? {});
  const given = forms.length ? values(nested.arguments ?? {}) : {};
  return Object.fromEntries(forms.map(([name, form]) => [name, bundle.formatPattern(form, given, [])]));
}

/**
 * A message not yet in words: to store, or to put within another, which then knows its gender and forms.
 * @param {string} id
 * @param {Arguments} [given]
 * @returns {Message}
 */
export const message = (id, given = {}) => ({ id, arguments: given });

/**
 * @param {Argument[]} items
 * @param {Listing["joint"]} [joint]
 * @returns {Listing}
 */
export const listing = (items, joint = "and") => ({ items, joint });

/**
 * A message, a list or a number in words. A string is a user's own text, and stays as it is.
 * @param {Argument} value
 * @returns {string}
 */
export function render(value) {
  if (typeof value === "number") return t("common-number", { number: value });
  if (typeof value !== "object") return String(value);
  if (value instanceof Date) return value.toLocaleDateString(language);
  if (Array.isArray(value)) return render(listing(value));
  if (isMessage(value)) return t(value.id, value.arguments);
  const items = value.items.map(render);
  return value.joint === "and" || value.joint === "or"
    ? LISTS[value.joint].format(items)
    : items.join(value.joint);
}

/**
 * A field of the API's JSON in the reader's language: `say(refusal, "detail")` words `detail_message`.
 * @param {any} object
 * @param {string} field
 * @returns {string}
 */
export function say(object, field) {
  const given = object?.[`${field}_message`];
  return given && bundle.hasMessage(given.id) ? render(given) : (object?.[field] ?? "");
}

/** Remembers a language, and opens the page again in it. @param {string} code */
export function setLanguage(code) {
  remember("language", code);
  location.reload();
}

/** A menu of the languages, each by its own name. */
export function languagePicker() {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language }, name),
  );
  const menu = h("select.language-picker", { "aria-label": t("common-language"), translate: "no" }, options);
  menu.addEventListener("change", () => setLanguage(menu.value));
  return menu;
}
