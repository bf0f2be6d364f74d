// Draws any form that the server describes.

import { cardPicker } from "../count/picker.js";
import { fill, h } from "../shared/dom.js";
import { labelled, segmented } from "../shared/fields.js";
import { say, t } from "../shared/messages.js";

/**
 * @import {Facts, Fault, Field, Form} from "./types.js"
 * @typedef {{pack: import("../cards/index.js").Pack | null, game: object}} Cards what a field of cards needs
 * @typedef {(value: any) => void} Setter
 */

/** Up to this many numbers are buttons; more are typed. */
const MOST_BUTTONS = 22;

/** @param {number} least @param {number} most @returns {[number, number][]} */
const range = (least, most) => Array.from({ length: most - least + 1 }, (_, n) => [least + n, least + n]);

/**
 * A box for a whole number. What is no number is passed on as text, for the server to explain.
 * @param {unknown} value
 * @param {Setter} set
 * @param {boolean} [signed] whether it can be below zero, for which a phone's keypad has no key
 */
export function numberBox(value, set, signed = false) {
  const box = h("input.number", {
    inputmode: signed ? "text" : "numeric",
    autocomplete: "off",
    maxlength: 9,
    value: value ?? null,
    oninput: () => {
      const text = box.value.normalize("NFKC").trim().replace(/[−–]/, "-");
      set(text === "" ? null : /^[-+]?\d+$/.test(text) ? Number(text) : text);
    },
  });
  return box;
}

/** @param {Field} field @param {import("../shared/dom.js").Child[]} parts */
const group = (field, ...parts) =>
  h(
    "fieldset.field",
    null,
    h("legend", null, say(field, "label")),
    field.hint ? h("p.help", null, say(field, "hint")) : null,
    parts,
  );

/** @param {Field & {type: "numbers"}} field @param {unknown[] | undefined} value @param {Setter} set */
function numbers(field, value, set) {
  const values = field.labels.map((_, index) => value?.[index] ?? null);
  const boxes = values.map((number, index) =>
    numberBox(
      number,
      (next) => {
        values[index] = next;
        set([...values]);
        suggest();
      },
      field.least < 0,
    ),
  );
  const sum = h("p.help");
  function suggest() {
    if (field.total === null) return;
    const left = field.total - values.map(Number).reduce((a, b) => a + (b || 0), 0);
    const blanks = values.filter((number) => number === null).length;
    for (const box of boxes) box.placeholder = blanks === 1 && left >= 0 ? String(left) : "";
    sum.textContent = t("sheet-leave-one-blank", { total: field.total });
  }
  suggest();
  return group(
    field,
    field.labels.map((label, index) => h("label.named-number", null, h("span", null, label), boxes[index])),
    sum,
  );
}

/** @param {Field & {type: "choice" | "order"}} field @param {unknown[] | undefined} value @param {Setter} set */
function order(field, value, set) {
  let tapped = value ?? [];
  const buttons = field.choices.map((choice) =>
    h("button.button", {
      type: "button",
      onclick: () => {
        const others = tapped.filter((item) => item !== choice.value);
        tapped = others.length < tapped.length ? others : [...tapped, choice.value];
        set(tapped);
        show();
      },
    }),
  );
  function show() {
    field.choices.forEach((choice, index) => {
      const place = tapped.indexOf(choice.value) + 1;
      buttons[index].setAttribute("aria-pressed", String(place > 0));
      fill(buttons[index], place ? `${place}. ` : "", say(choice, "label"));
    });
  }
  show();
  return group(field, h("div.row", null, buttons));
}

/** @param {Field} field @param {any} value @param {Setter} set @param {Cards} cards */
function control(field, value, set, { pack, game }) {
  const [label, hint] = [say(field, "label"), say(field, "hint")];
  switch (field.type) {
    case "choice":
      return segmented(
        label,
        field.choices.map((choice) => [choice.value, say(choice, "label")]),
        value,
        set,
        hint,
      );
    case "number":
      return field.most - field.least < MOST_BUTTONS
        ? segmented(label, range(field.least, field.most), value, set, hint)
        : labelled(
            label,
            numberBox(value, set),
            hint || t("sheet-from-to", { least: field.least, most: field.most }),
          );
    case "numbers":
      return numbers(field, value, set);
    case "order":
      return order(field, value, set);
    case "cards": {
      const text = Array.isArray(value) ? value.join(" ") : (value ?? "");
      return group(
        field,
        pack
          ? cardPicker({ layout: field.pack, pack, game, text, onChange: set, onRead: set })
          : labelled(
              t("sheet-type-the-cards"),
              h("textarea", { oninput: (/** @type {any} */ e) => set(e.target.value) }, text),
            ),
      );
    }
  }
}

/**
 * @param {Form} form
 * @param {Facts} given
 * @param {Cards} cards
 * @param {(facts: Facts) => void} onChange
 */
export function formView(form, given, cards, onChange) {
  /** @type {Facts} */
  const facts = Object.fromEntries(
    form.fields.map(({ name, default: usual }) => [name, given[name] ?? usual]),
  );
  /** An order is asked only when the server needs it. */
  const unasked = new Set(form.fields.filter(({ type, name }) => type === "order" && !facts[name]));
  const controls = form.fields.map((field) => {
    /** @type {Setter} */
    const set = (value) => {
      facts[field.name] = value;
      reveal();
      onChange(answers());
    };
    return h(
      "div.answer",
      { "data-type": field.type, "data-field": field.name },
      control(field, facts[field.name], set, cards),
    );
  });

  /** The answers to the fields that are showing. */
  function answers() {
    /** @type {Facts} */
    const shown = {};
    for (const field of form.fields) {
      const applies = Object.entries(field.when).every(([name, values]) => values.includes(shown[name]));
      if (applies && !unasked.has(field)) shown[field.name] = facts[field.name];
    }
    return shown;
  }

  function reveal() {
    const shown = answers();
    form.fields.forEach((field, index) => {
      const settled = field.type === "choice" && field.choices.length === 1 && field.default !== null;
      controls[index].hidden = !(field.name in shown) || settled;
    });
  }

  /** Point to the answer that the server found at fault. @param {Fault} fault */
  function mark(fault) {
    const index = form.fields.findIndex(({ name }) => name === fault.field);
    unasked.delete(form.fields[index]);
    reveal();
    for (const element of controls) element.classList.toggle("at-fault", element === controls[index]);
    controls[index]?.scrollIntoView({ block: "nearest" });
  }

  reveal();
  return {
    element: h(
      "div",
      null,
      form.hint && form.style !== "pad" ? h("p.form-hint", null, say(form, "hint")) : null,
      controls,
    ),
    answers,
    mark,
  };
}
