// Redraws only what has changed, so that a result from another table does not take a button from under a finger.

import { h } from "../shared/dom.js";

/** Plain boxes, which have no listeners of their own. */
const BOXES = new Set(["DIV", "SECTION", "HEADER", "UL", "OL", "LI", "TABLE", "TBODY", "TR"]);

/** @param {Node} old @param {Node} drawn */
function patchChildren(old, drawn) {
  const [before, after] = [[...old.childNodes], [...drawn.childNodes]];
  for (const [place, child] of after.entries()) {
    const was = before[place];
    if (!was) old.appendChild(child);
    else if (was.isEqualNode(child)) continue;
    else if (BOXES.has(was.nodeName) && was.cloneNode().isEqualNode(child.cloneNode()))
      patchChildren(was, child);
    else {
      const focused = was === document.activeElement;
      was.replaceWith(child);
      if (focused && child instanceof HTMLElement) child.focus({ preventScroll: true });
    }
  }
  for (const extra of before.slice(after.length)) extra.remove();
}

/**
 * An element that looks the same is kept with its listeners, so what they act on must show in its attributes.
 * @param {HTMLElement} element
 * @param {import("../shared/dom.js").Child} children
 */
export function patch(element, children) {
  patchChildren(element, h("div", null, children));
}
