// Offers a review under each deal's result, and of the last deal in the menu.

import { t } from "../shared/messages.js";
import { reviewButton } from "./button.js";

/** @param {string} label @param {import("../table/table.js").Table} table @param {number} deal */
function offer(label, { id, state }, deal) {
  const { game, seats, seat } = state;
  return reviewButton(label, { source: { table: id, deal }, game, seats, you: seat });
}

/** @type {import("../table/types.js").Plugin} */
export default {
  afterDeal: (finished, table) => offer(t("review-open"), table, finished.deal),
  menu(table) {
    const deal = table.state.deal_number - (table.state.over ? 0 : 1);
    return deal > 0 && offer(t("review-open-deal", { deal }), table, deal);
  },
};
