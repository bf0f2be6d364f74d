// How the cards rank, in pictures.

import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { render, t } from "../shared/messages.js";
import { section } from "../table/dialogs/sections.js";

/** @import {Scene} from "../table/types.js" */

/** @type {Record<string, {fool: string, pips: string, trumps: string}>} */
const PACKS = {
  piedmontese: { fool: "Fool", pips: "T98765432A", trumps: "tarot-table-order-piedmontese" },
  bolognese: {
    fool: "Matto",
    pips: "T9876A",
    trumps: "tarot-table-order-bolognese",
  },
};

/** @param {Scene} scene */
export function openOrder({ view, cards }) {
  const { fool, pips, trumps } = PACKS[view.pack];
  /** A trump's name, without the number that its card shows. @param {string} card */
  function shortName(card) {
    const whole = cards.cardMessage(card);
    return render(typeof whole === "string" ? whole : (whole.arguments?.name ?? whole));
  }
  /** @param {string[]} order */
  const named = (order) =>
    h(
      "div.spread.named",
      null,
      order.map((card) =>
        h("span.placed", null, cards.face(card), h("small", { "aria-hidden": true }, shortName(card))),
      ),
    );
  /** @param {string} suits @param {string[]} ranks */
  const plain = (suits, ranks) =>
    [...suits].map((suit) =>
      h(
        "p.suit-order",
        null,
        cards.sign(suit),
        [..."KQNJ", ...ranks].map((rank) => cards.chip(rank + suit, true)),
      ),
    );

  openDialog({
    title: t("tarot-table-order-title"),
    kind: "wide",
    body: [
      section(t("tarot-table-order-long"), plain("SB", [...pips])),
      section(
        t("tarot-table-order-round"),
        plain("CD", [...pips].reverse()),
        h("p.help", null, t("tarot-table-order-round-help", { knight: cards.index("NC") })),
      ),
      section(t("table-trumps"), h("p.help", null, t(trumps)), named(view.table.trump_order ?? [])),
      section(
        t("tarot-table-order-fool", { card: cards.cardMessage(fool) }),
        h("div.beside", null, cards.face(fool), h("p", null, t("tarot-table-order-fool-help"))),
      ),
    ],
  });
}
