// The sheets that this browser has opened, latest first, with the tokens of those that it keeps.

import { recall, remember } from "../shared/storage.js";

/** @typedef {{id: string, token?: string, proven?: boolean, title?: string, standing?: string, at: number}} Shelved */

const COPIES_KEPT = 5;

/** @returns {Shelved[]} */
export const shelved = () => recall("sheets", []);

/** @param {string} id @param {Partial<Shelved>} about */
export function shelve(id, about) {
  const all = shelved();
  const others = all.filter((sheet) => sheet.id !== id);
  remember("sheets", [{ ...all.find((sheet) => sheet.id === id), ...about, id, at: Date.now() }, ...others]);
  // A copy only serves while there is no signal, and must not crowd unsent entries out of storage.
  if (others[COPIES_KEPT]) remember(`sheet.${others[COPIES_KEPT].id}.copy`, null);
}

/** @param {string} id */
export function unshelve(id) {
  remember(
    "sheets",
    shelved().filter((sheet) => sheet.id !== id),
  );
  remember(`sheet.${id}.copy`, null);
}
