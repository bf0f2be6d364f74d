// A button among the facts, which opens a dialog.

import { h } from "../shared/dom.js";

/** @param {string} label @param {() => unknown} onclick */
export const opener = (label, onclick) =>
  h("button.fact.opens", { onclick, "aria-haspopup": "dialog" }, label);
