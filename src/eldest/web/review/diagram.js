// Every hand in a row of its own, beside its card in the trick: a small screen has no room for them round a table.

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { colourOf, nameOf } from "../table/people.js";
import { phrase } from "../table/phrase.js";
import { speechBySeat } from "../table/speech.js";

/** @import {Scene} from "../table/types.js" */

/** @param {Scene["view"]} view @param {number} seat */
function tally({ table, scores }, seat) {
  if (!table.tricks)
    return table.in?.[seat] === false ? t("review-dropped") : t("review-score", { score: scores[seat] });
  const bid = table.bids?.[seat];
  return typeof bid === "number"
    ? t("review-bid-and-won", { bid, won: table.tricks[seat] })
    : t("review-tricks", { count: table.tricks[seat] });
}

export function createDiagram() {
  const element = h("div.diagram", { role: "group", "aria-label": t("review-all-hands"), tabindex: 0 });

  /**
   * @param {Scene} scene
   * @param {number | undefined} mover who has just moved
   * @param {string | undefined} better a card to point out in the mover's hand
   */
  function draw(scene, mover, better) {
    const { view, cards, bottom, hands = [] } = scene;
    const { trick = [], winning, melds, discard, card: drawn } = view.table;
    const speech = speechBySeat(scene);

    /** @param {number} seat */
    function row(seat) {
      const played = trick.find((play) => play.seat === seat);
      const marked = seat === mover && better ? hands[seat].indexOf(better) : -1;
      const led = seat === trick[0]?.seat;
      const note =
        seat === winning ? t(led ? "review-led-winning" : "review-winning") : led && t("review-led");
      return h(
        "div.diagram-row",
        {
          class: seat === mover ? "mover" : null,
          "data-side": view.sides.length < view.players ? colourOf(scene, seat) : null,
        },
        h(
          "div.who",
          null,
          h("b", null, nameOf(scene, seat)),
          tally(view, seat),
          seat === view.dealer && h("i", null, t("review-dealer")),
        ),
        h(
          "div.chips",
          null,
          hands[seat].map((card, place) =>
            h("span", { class: place === marked ? "better" : null }, cards.chip(card)),
          ),
          melds?.[seat].map((/** @type {{cards: string[]}} */ meld) =>
            h(
              "span.laid",
              { role: "group", "aria-label": t("review-meld") },
              meld.cards.map((card) => cards.chip(card)),
            ),
          ),
        ),
        h("div.played", null, played ? [cards.face(played.card), h("span", null, note)] : speech.get(seat)),
      );
    }

    fill(
      element,
      melds &&
        h(
          "p.diagram-piles",
          null,
          discard ? phrase("review-discard", { card: cards.chip(discard) }) : t("review-no-discard"),
          drawn && [" · ", phrase("review-to-use", { card: cards.chip(drawn) })],
        ),
      hands.map((_, place) => row((bottom + 1 + place) % hands.length)),
    );
    const shown = /** @type {HTMLElement | null} */ (element.querySelector(".mover"));
    // The last row, the chosen player's, sticks to the bottom.
    const below = shown?.nextElementSibling ? (element.lastElementChild?.clientHeight ?? 0) + 8 : 0;
    if (shown && below)
      element.scrollTop = shown.offsetTop + shown.offsetHeight + below - element.clientHeight;
  }

  return { element, draw };
}
