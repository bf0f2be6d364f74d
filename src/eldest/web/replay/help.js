// How to write a record, for someone who has played with real cards.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";

/** Each key as it is typed, and what it holds. */
const KEYS = [
  ["game", "replay-key-game"],
  ["names", "replay-key-names"],
  ["language", "replay-key-language"],
  ["[[deal]]", "replay-key-deal"],
  ["dealer", "replay-key-dealer"],
  ["hands", "replay-key-hands"],
  ["stock", "replay-key-stock"],
  ["moves", "replay-key-moves"],
];

/** @param {string} example */
export function howToWrite(example) {
  const keys = KEYS.map(([key, about]) => [
    h("dt", null, h("code", { translate: "no" }, key)),
    h("dd", null, t(about)),
  ]);
  return h(
    "details.panel.how-to",
    null,
    h("summary", null, t("replay-how")),
    h("p", null, t("replay-how-intro")),
    h("pre", null, h("code", { translate: "no" }, example)),
    h("dl", null, keys),
    h("p", null, t("replay-how-cards")),
    h("p", null, t("replay-how-saved")),
  );
}
