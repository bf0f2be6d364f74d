// The sheets that this browser has opened, latest first, with the tokens of those that it keeps.

import { keep, kept, unkeep } from "../shared/kept.js";
import { forgetAll, recall, remember } from "../shared/storage.js";
import { figure } from "../shared/words.js";

/**
 * @typedef {{id: string, token?: string, proven?: boolean, title?: string, title_message?: unknown,
 *   standing?: string, at: number}} Saved
 *   A token is `proven` once the server has taken it.
 */

const COPIES_KEPT = 5;
/** Older sheets are not added to the cookie beyond this, as they would crowd out seats at tables. */
const MOST_IN_COOKIE = 10;

/** @returns {Saved[]} */
export const savedSheets = () => recall("sheets", []);

/** @param {string} id */
export const savedSheet = (id) => savedSheets().find((sheet) => sheet.id === id);

/** @param {string} id @param {Partial<Saved>} about */
export function saveSheet(id, about) {
  const others = savedSheets().filter((sheet) => sheet.id !== id);
  remember("sheets", [{ ...savedSheet(id), ...about, id, at: Date.now() }, ...others]);
  // A copy only serves while there is no signal, and must not crowd unsent entries out of storage.
  if (others[COPIES_KEPT]) remember(`sheet.${others[COPIES_KEPT].id}.copy`, null);
}

/** Remember a token that the server has given or taken. @param {string} id @param {string} token */
export function saveToken(id, token) {
  const known = savedSheet(id)?.proven;
  saveSheet(id, { token, proven: true });
  if (!known) keep("sheet", id, token);
}

/** Take back from the cookie the tokens that storage has lost, and give it those that it lacks. */
export async function restoreTokens() {
  const copies = await kept("sheet");
  if (!copies) return;
  for (const { id, token } of copies) if (!savedSheet(id)?.proven) saveSheet(id, { token, proven: true });
  if (copies.length >= MOST_IN_COOKIE) return;
  const lacking = savedSheets().filter(({ id, proven }) => proven && !copies.some((copy) => copy.id === id));
  for (const { id, token = "" } of lacking.slice(0, MOST_IN_COOKIE - copies.length)) keep("sheet", id, token);
}

/** @param {string} id @returns {import("./types.js").Sheet | null} */
export const copyOf = (id) => recall(`sheet.${id}.copy`, null);

/** @param {import("./types.js").Sheet} sheet */
export function saveCopy(sheet) {
  remember(`sheet.${sheet.id}.copy`, sheet);
  const standing = sheet.sides.map(({ name }, side) => `${name} ${figure(sheet.scores[side])}`).join(", ");
  saveSheet(sheet.id, { title: sheet.title, title_message: sheet.title_message, standing });
}

/** @param {string} id */
export function forgetSheet(id) {
  remember(
    "sheets",
    savedSheets().filter((sheet) => sheet.id !== id),
  );
  unkeep("sheet", id);
  forgetAll(`sheet.${id}.`);
}
