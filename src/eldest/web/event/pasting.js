// A box for a list of entrants, which shows how it has been read.

import { fill, h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { listing, t } from "../shared/messages.js";
import { latest, send } from "../shared/requests.js";

const PAUSE_MS = 400;
const SKIPPED_SHOWN = 5;

/** @param {string} label @param {string} text @param {number} rows @param {AbortSignal} [signal] */
export function entrantsField(label, text, rows, signal) {
  const box = h("textarea", { rows, autocapitalize: "words", autocorrect: "off", spellcheck: "false" }, text);
  const preview = h("div.preview", { role: "status" });
  const ask = latest();
  let timer = 0;

  async function show() {
    if (!box.value.trim()) {
      ask.cancel();
      return fill(preview);
    }
    try {
      /** @type {{names: string[], skipped: string[]}} */
      const { names, skipped } = await ask("/api/entrants", {
        body: { text: box.value },
        quiet: true,
        signal,
      });
      const lines = listing(
        skipped.slice(0, SKIPPED_SHOWN).concat(skipped.length > SKIPPED_SHOWN ? "…" : []),
        ", ",
      );
      fill(
        preview,
        h("b", null, t("event-entrants-read", { count: names.length })),
        h(
          "ol",
          { tabindex: 0 },
          names.map((name) => h("li", null, name)),
        ),
        skipped.length > 0 && h("p.help", null, t("event-lines-skipped", { lines })),
      );
    } catch (error) {
      fill(preview, h("p.error", null, /** @type {Error} */ (error).message));
    }
  }

  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(show, PAUSE_MS);
  });
  show();
  return {
    box,
    element: [labelled(label, box, t("event-entrants-help")), preview],
    /** @returns {Promise<string[]>} */
    names: async () => (await send("/api/entrants", { body: { text: box.value }, signal })).names,
  };
}
