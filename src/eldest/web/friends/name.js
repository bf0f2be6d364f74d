// Asking who is there.

import { h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { t } from "../shared/messages.js";
import { changeSettings, settings } from "../shared/settings.js";

/** A field for the player's name. `take()` remembers it and gives it, or points at the field if it is empty. */
export function nameField() {
  const input = h("input", {
    value: settings().name,
    required: true,
    maxlength: 30,
    autocomplete: "nickname",
  });
  // The browser's own complaint would be in the browser's language.
  const fault = h("p.error", { role: "alert", hidden: true }, t("friends-name-needed"));
  function take() {
    const name = input.value.trim();
    fault.hidden = Boolean(name);
    if (name) changeSettings({ name });
    else input.focus();
    return name || null;
  }
  return { element: h("div", null, labelled(t("friends-your-name"), input), fault), take };
}
