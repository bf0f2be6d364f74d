// Form controls that are big enough for a thumb.

import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

let groups = 0;

/**
 * One choice from a few, as a row of radio buttons.
 * @template T
 * @param {string} legend
 * @param {[T, Child][]} choices each value with its label
 * @param {T} chosen
 * @param {(value: T) => void} onChange
 * @param {string} [help]
 */
export function segmented(legend, choices, chosen, onChange, help) {
  const name = `choice-${++groups}`;
  return h(
    "fieldset.field",
    null,
    h("legend", null, legend),
    help && h("p.help", null, help),
    h(
      "div.segmented",
      null,
      choices.map(([value, label]) =>
        h(
          "label",
          null,
          h("input", { type: "radio", name, checked: value === chosen, onchange: () => onChange(value) }),
          h("span", null, label),
        ),
      ),
    ),
  );
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} onChange
 * @param {string} [help]
 */
export function toggle(label, on, onChange, help) {
  const box = h("input", { type: "checkbox", role: "switch", checked: on });
  box.addEventListener("change", () => onChange(box.checked));
  return h(
    "label.field.toggle",
    null,
    h("span", null, h("b", null, label), help && h("span.help", null, help)),
    box,
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {string} [help]
 */
export function labelled(label, input, help) {
  return h("label.field", null, h("b", null, label), help && h("span.help", null, help), input);
}
