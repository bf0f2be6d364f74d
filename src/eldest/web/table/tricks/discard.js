// Choosing several discards, and confirming once.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { choices, moveButton, movesOf } from "../buttons.js";

/** @import {Control, View} from "../types.js" */

/** With fewer to throw, choosing by hand is as quick. */
const WORTH_A_BUTTON = 2;

/**
 * How many cards to ask for at once. If too few may go as yet, the engine offers more when those have gone.
 * @param {View} view
 * @param {number} offered
 */
function range({ hand, table, legal_moves }, offered) {
  const over = table.keep !== undefined ? hand.length - table.keep : 1;
  const spare = table.keep_at_least !== undefined ? hand.length - table.keep_at_least : over;
  return {
    least: Math.min(offered, legal_moves.includes("done") ? 0 : over),
    most: Math.min(offered, spare),
  };
}

/**
 * The plain cards among those offered; if they are too many, the lowest.
 * @param {View} view
 * @param {string[]} offered
 * @param {number} most
 */
function plainCards({ table }, offered, most) {
  const trumps = table.trump_order ?? [];
  const height = (/** @type {string} */ card) => trumps.findIndex((trump) => trump[0] === card[0]);
  const plain = offered.filter((card) => !trumps.includes(card));
  return {
    all: plain.length <= most,
    cards: [...plain].sort((a, b) => height(b) - height(a)).slice(0, most),
  };
}

/** @param {number} count how many are chosen @param {number} least @param {number} most */
function advice(count, least, most) {
  if (count > most) return t("table-too-many", { count: count - most });
  if (count >= least) return count ? t("table-chosen", { count }) : t("table-choose-any");
  if (count) return t("table-choose-more", { count: least - count });
  return t(least < most ? "table-choose-at-least" : "table-choose", { count: least });
}

/** @type {Control} */
export const discarding = {
  suits: (view) => movesOf(view, "discard").length > 0,
  mount(desk) {
    const { view } = desk;
    const legal = movesOf(view, "discard");
    const offered = view.hand.filter((card) => legal.includes(card));
    const { least, most } = range(view, offered.length);
    const plain = plainCards(view, offered, most);
    const others = view.legal_moves.filter((move) => !move.startsWith("discard ") && move !== "done");
    /** @type {string[]} */
    let chosen = [];

    // Where the number is free, the last discard may end the turn by itself. The store then drops the "done".
    const ending = "keep_at_least" in view.table ? ["done"] : [];
    const confirm = h("button.button.primary", {
      onclick: () => desk.play(...chosen.map((card) => `discard ${card}`), ...ending),
    });

    /** @param {string[]} cards */
    function onChange(cards) {
      chosen = cards;
      const count = cards.length;
      confirm.disabled = count < least || count > most;
      confirm.textContent = count
        ? t("table-discard-number", { count })
        : t(least ? "table-discard" : "table-keep-all");
      desk.prompt(advice(count, least, most));
    }

    const suited = view.table.trump && view.table.trump !== "T" && view.table.trump !== "none";
    const shortcut =
      suited &&
      plain.cards.length >= Math.min(WORTH_A_BUTTON, most) &&
      h(
        "button.button",
        { onclick: () => desk.select(plain.cards) },
        t(plain.all ? "table-all-plain" : "table-lowest-plain"),
      );
    desk.choose({ cards: offered, many: true, onChange });
    desk.panel(
      choices(
        shortcut,
        others.map((move) => moveButton(desk, move)),
        confirm,
      ),
    );
    onChange([]);
  },
};
