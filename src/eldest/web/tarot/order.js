// How the cards rank, in pictures.

import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { section } from "../table/dialogs/thisdeal.js";

/** @import {Scene} from "../table/types.js" */

/** @type {Record<string, {fool: string, pips: string, trumps: string}>} */
const PACKS = {
  piedmontese: { fool: "Fool", pips: "T98765432A", trumps: "The Angel, 20, beats the World, 21." },
  bolognese: {
    fool: "Matto",
    pips: "T9876A",
    trumps: "By tradition only 5 to 16 are numbered. Of the four Moors, the last played wins.",
  },
};

/** @param {Scene} scene */
export function openOrder({ view, cards }) {
  const { fool, pips, trumps } = PACKS[view.pack];
  /** @param {string[]} order */
  const named = (order) =>
    h(
      "div.spread.named",
      null,
      order.map((card) =>
        h(
          "span.placed",
          null,
          cards.face(card),
          h("small", { "aria-hidden": true }, cards.name(card).split(",")[0]),
        ),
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
    title: "Card order, from the top",
    kind: "wide",
    body: [
      section("Swords and batons", plain("SB", [...pips])),
      section(
        "Cups and coins run backwards",
        plain("CD", [...pips].reverse()),
        h("p.help", null, "Below the Jack, the smaller number wins. N is the Knight."),
      ),
      section("Trumps", h("p.help", null, trumps), named(view.table.trump_order ?? [])),
      section(
        `The ${fool}`,
        h(
          "div.beside",
          null,
          cards.face(fool),
          h("p", null, "It is no trump. Play it at any turn: it never wins the trick, but you keep it."),
        ),
      ),
    ],
  });
}
