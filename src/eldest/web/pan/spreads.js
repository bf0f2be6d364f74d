// A player's melds: as cards where there is room, and in shorthand where there is not.

import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";

/** @import {View} from "../table/types.js" */
/** @import {Cards} from "../table/cards.js" */
/** @typedef {{cards: string[], name: string | null, value: number, fault?: string | null}} Meld */

/** @param {View} view @param {number} seat @returns {Meld[]} */
export const meldsOf = (view, seat) => view.table.melds?.[seat] ?? [];

/** @param {Meld} meld @param {Cards} cards */
function spoken(meld, cards) {
  const names = meld.cards.map(cards.name).join(", ");
  return meld.value ? t("panguingue-table-meld-worth", { cards: names, value: meld.value }) : names;
}

/**
 * @param {Meld} meld
 * @param {Cards} cards
 */
export function fanned(meld, cards) {
  return h(
    "span.spread",
    { role: "img", "aria-label": spoken(meld, cards), title: say(meld, "name") },
    meld.cards.map(cards.face),
    meld.value > 0 && h("b.spread-value", null, meld.value),
  );
}

/**
 * What the cards share is written once: "5♠♥♦", or "4 5 6♣".
 * @param {Meld} meld
 * @param {Cards} cards
 */
export function shorthand(meld, cards) {
  const ranks = [...new Set(meld.cards.map(cards.index))];
  const signs = (ranks.length > 1 ? meld.cards.slice(0, 1) : meld.cards).map(cards.suitOf).map(cards.sign);
  return h(
    "span.chip.short-spread",
    {
      role: "img",
      "aria-label": spoken(meld, cards),
      title: say(meld, "name"),
      class: meld.value ? "pays" : null,
    },
    ranks.join("\u200a"),
    signs,
  );
}
