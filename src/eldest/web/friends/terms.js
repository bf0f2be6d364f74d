// What a guest should know before sitting down: the time for a move, hints, and the house rules.

import { catalog } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { choiceTitle, optionTitle } from "../shared/houserules.js";
import { say, t } from "../shared/messages.js";
import { persist } from "../shared/requests.js";

/** @import {State} from "../table/types.js" */

/** @type {[number, string][]} */
const UNITS = [
  [86_400, "friends-days-each"],
  [3600, "friends-hours-each"],
  [60, "friends-minutes-each"],
  [1, "friends-seconds-each"],
];

/** @param {number} seconds */
function timeAllowed(seconds) {
  const [unit, sentence] = UNITS.find(([size]) => seconds % size === 0) ?? UNITS[UNITS.length - 1];
  return t(sentence, { count: seconds / unit });
}

/** @param {State} state @param {AbortSignal} signal */
function houseRules(state, signal) {
  const element = h("div.house-terms");
  persist(catalog, { signal, quiet: true }).then((games) => {
    const options = games.find(({ name }) => name === state.game)?.options ?? [];
    const lines = options.flatMap((one) => {
      const [option, value] = [optionTitle(one), state.house_rules[one.name]];
      if (value === undefined) return [];
      if (one.type === "flag")
        return [value ? t("friends-rule-on", { option }) : t("friends-rule-off", { option })];
      return [t("friends-house-rule", { option, value: choiceTitle(one, value) })];
    });
    if (!lines.length) return;
    const items = lines.map((line) => h("li", null, line));
    fill(element, h("b", null, t("friends-house-rules")), h("ul", null, items));
  }, complain);
  return element;
}

/** The rules as set for this table. @param {State} state */
async function openRules({ game, players, options, ...state }) {
  const closed = new AbortController();
  const body = h("div");
  openDialog({ title: say(state, "title"), kind: "wide", body, onClose: () => closed.abort() });
  const { renderRules } = await import("../rules/rules.js");
  const { signal } = closed;
  await persist(() => renderRules(body, game, { players, options, signal }), { signal, button: null });
}

/** @param {State} state @param {AbortSignal} signal */
export function terms(state, signal) {
  const sentences = [
    state.timer && timeAllowed(state.timer),
    state.hints && t("friends-hints-allowed"),
    state.from_record && t("friends-known-deal"),
    state.shared_deals && t("friends-shared-deals"),
  ].filter(Boolean);
  const onclick = () => openRules(state).catch(complain);
  return h(
    "div.terms",
    null,
    sentences.length > 0 && h("p", null, sentences.join(" ")),
    houseRules(state, signal),
    h("button.button", { onclick }, t("friends-read-rules")),
  );
}
