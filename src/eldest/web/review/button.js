// A button that opens a review, whose code is fetched only then.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";

/**
 * @param {string} label
 * @param {Parameters<typeof import("./review.js").openReview>[0]} wanted
 */
export function reviewButton(label, wanted) {
  const button = h("button.button", { onclick }, label);
  async function onclick() {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    await import("./review.js").then(({ openReview }) => openReview(wanted)).catch(complain);
    button.ariaBusy = null;
  }
  return button;
}
