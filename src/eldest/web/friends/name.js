// Asking who is there.

import { h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { changeSettings, settings } from "../shared/settings.js";

/** A field for the player's name. `take()` remembers it and gives it, or points at the field if it is empty. */
export function nameField() {
  const input = h("input", {
    value: settings().name,
    required: true,
    maxlength: 30,
    autocomplete: "nickname",
  });
  function take() {
    input.value = input.value.trim();
    if (!input.reportValidity()) return null;
    changeSettings({ name: input.value });
    return input.value;
  }
  return { element: labelled("Your name", input), take };
}
