// All that this device keeps, as one file. Reading one adds to what is here, and replaces nothing.

import { t } from "../shared/messages.js";
import { storeChanged } from "./service.js";
import { openStore } from "./store.js";

/** @import {Stored} from "./store.js" */

const FORMAT = "eldest-device";
const VERSION = 1;
const OURS = "eldest.";
const MOST_MEGABYTES = 200;

function remembered() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(OURS)));
  } catch {
    return {};
  }
}

export async function exportAll() {
  const store = await openStore();
  const documents = [];
  for (const id of (await store.revisions()).keys()) documents.push(await store.read(id));
  const all = {
    format: FORMAT,
    version: VERSION,
    storage: remembered(),
    documents: documents.filter(Boolean),
  };
  const day = new Date().toISOString().slice(0, 10);
  return new File([JSON.stringify(all)], `eldest-${day}.json`, { type: "application/json" });
}

/** @param {unknown} value @returns {value is Record<string, any>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} text */
function parsed(text) {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {any} stored */
const isDocument = (stored) =>
  typeof stored?.id === "string" &&
  typeof stored.kind === "string" &&
  Array.isArray(stored.entries) &&
  [stored.header, ...stored.entries].every((line) => isObject(parsed(line)));

/** @param {File} file @returns {Promise<{storage: Record<string, string>, documents: Stored[]}>} */
async function read(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(t("app-import-too-large", { most: MOST_MEGABYTES }));
  const text = await file.text();
  const all = parsed(text);
  if (all?.format !== FORMAT)
    throw new Error(text.slice(0, 100).includes(FORMAT) ? t("app-import-damaged") : t("app-import-not-ours"));
  if (all.version > VERSION) throw new Error(t("app-import-newer"));
  const sound =
    Array.isArray(all.documents) &&
    all.documents.every(isDocument) &&
    isObject(all.storage) &&
    Object.values(all.storage).every((value) => typeof value === "string");
  if (!sound) throw new Error(t("app-import-damaged"));
  return all;
}

/** Lists are joined and objects are merged. Where the two disagree, this device is right. @param {any} here @param {any} there @returns {any} */
function merged(here, there) {
  if (isObject(here) && isObject(there)) {
    const keys = Object.keys({ ...here, ...there });
    return Object.fromEntries(keys.map((key) => [key, merged(here[key], there[key])]));
  }
  // A list of plain values, such as the scores of each side, is one value.
  if (!Array.isArray(here) || !Array.isArray(there) || ![...here, ...there].every(isObject))
    return here ?? there;
  /** @param {any} item */
  const identity = (item) => item.id ?? JSON.stringify(item);
  const known = new Set(here.map(identity));
  return [...here, ...there.filter((item) => !known.has(identity(item)))];
}

/** @param {Stored} there @returns {Promise<"added" | "same" | "differs">} */
async function bringIn(there) {
  const store = await openStore();
  for (;;) {
    const here = await store.read(there.id);
    const after = here?.entries.length ?? null;
    const agree = here?.entries
      .slice(0, there.entries.length)
      .every((entry, at) => entry === there.entries[at]);
    if (here && !(agree && here.header === there.header)) return "differs";
    if (after !== null && after >= there.entries.length) return "same";
    if (await store.commit([{ ...there, after, entries: there.entries.slice(after ?? 0) }])) return "added";
  }
}

/**
 * A match that was played further on the other device is brought up to date.
 * One that went on differently on the two stays as it is here.
 * @param {File} file
 */
export async function importAll(file) {
  const { storage, documents } = await read(file);
  const counts = { added: 0, same: 0, differs: 0 };
  try {
    for (const stored of documents) counts[await bringIn(stored)]++;
    for (const [key, there] of Object.entries(storage).filter(([key]) => key.startsWith(OURS))) {
      const here = parsed(localStorage.getItem(key));
      localStorage.setItem(key, here === undefined ? there : JSON.stringify(merged(here, parsed(there))));
    }
  } catch {
    throw new Error(t("app-import-not-stored"));
  } finally {
    storeChanged();
  }
  return counts;
}
