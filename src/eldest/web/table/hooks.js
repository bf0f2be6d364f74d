// Asking a table's parts.

/** @import {Part} from "./types.js" */

/**
 * The answer of the last part that gives one, since a game names its most particular part last.
 * @template T
 * @param {Part[]} parts
 * @param {(part: Part) => T} ask
 * @returns {Exclude<T, false | null> | undefined}
 */
export function answerOf(parts, ask) {
  for (const part of [...parts].reverse()) {
    const answer = ask(part);
    if (answer !== undefined && answer !== null && answer !== false)
      return /** @type {Exclude<T, false | null>} */ (answer);
  }
  return undefined;
}
