// What this browser remembers. Where storage is refused, as in some private windows, it lasts for the visit.

const PREFIX = "eldest.v1.";
/** @type {Map<string, string>} */
const unsaved = new Map();

/** @typedef {"browser" | "tab"} Scope */

/** @param {Scope} scope */
const storage = (scope) => (scope === "tab" ? sessionStorage : localStorage);

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @param {Scope} [scope]
 * @returns {T}
 */
export function recall(key, otherwise, scope = "browser") {
  try {
    return JSON.parse(unsaved.get(key) ?? storage(scope).getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null to forget it
 * @param {Scope} [scope]
 */
export function remember(key, value, scope = "browser") {
  const text = JSON.stringify(value);
  try {
    if (value === null) storage(scope).removeItem(PREFIX + key);
    else storage(scope).setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** Forget every key that starts with this. @param {string} start */
export function forgetAll(start) {
  for (const key of unsaved.keys()) if (key.startsWith(start)) unsaved.delete(key);
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
  } catch {
    // Storage that is refused holds nothing.
  }
}
