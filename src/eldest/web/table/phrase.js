// Sentences with elements in them, such as a small card.

import { t } from "../shared/messages.js";

/** Stands round an element's name while its sentence is put together. No keyboard types it. */
const MARK = "\uF8F0";

/**
 * As `t`, but each language puts the given elements where it wants them.
 * @param {string} id
 * @param {Record<string, import("../shared/dom.js").Child>} elements
 * @param {Parameters<typeof t>[1]} [others] the message's other arguments
 */
export function phrase(id, elements, others) {
  const marks = Object.fromEntries(Object.keys(elements).map((name) => [name, MARK + name + MARK]));
  return t(id, { ...others, ...marks })
    .split(MARK)
    .map((piece, place) => (place % 2 && Object.hasOwn(elements, piece) ? elements[piece] : piece));
}
