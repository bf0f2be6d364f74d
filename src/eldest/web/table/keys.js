// The keyboard at the table: it follows the turn, and the arrows move between the hand and the panel.

/** @import {Felt} from "./felt.js" */

// The key that opened the table was pressed before this module was there to see it.
let byKeyboard = !matchMedia("(pointer: coarse)").matches;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (byKeyboard = type === "keydown"), { capture: true });
}

/** @param {Felt} felt @param {string[]} selectors */
function focusFirst(felt, selectors) {
  const first = selectors.map((selector) => felt.element.querySelector(selector)).find(Boolean);
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

const IN_PANEL = ".decision button:enabled:not([hidden])";

/** Take the keyboard to the first thing to choose, unless it is busy elsewhere. @param {Felt} felt */
export function focusChoice(felt) {
  const busy =
    document.activeElement?.matches("input, textarea, select") || document.querySelector("dialog[open]");
  if (byKeyboard && !busy)
    focusFirst(felt, [".decision [data-first]", ".hand .legal", IN_PANEL, ".prompt button"]);
}

/** @param {Felt} felt */
export function useArrowKeys(felt) {
  felt.element.addEventListener("keydown", ({ key, target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (key === "ArrowUp" && target.closest(".hand"))
      focusFirst(felt, [".decision .primary:enabled", IN_PANEL]);
    if (!target.closest(".decision")) return;
    if (key === "ArrowDown") focusFirst(felt, [".hand .legal", ".hand .card"]);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const buttons = /** @type {HTMLElement[]} */ ([...felt.element.querySelectorAll(IN_PANEL)]);
    if (step) buttons.at((buttons.indexOf(target) + step) % buttons.length)?.focus();
  });
}
