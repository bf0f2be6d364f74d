// Every hand in a row of its own, beside its card in the trick: a small screen has no room for them round a table.

import { fill, h } from "../shared/dom.js";
import { figure, plural } from "../shared/words.js";
import { colourOf, nameOf } from "../table/people.js";
import { speechBySeat } from "../table/speech.js";

/** @import {Scene} from "../table/types.js" */

/** @param {Scene["view"]} view @param {number} seat */
function tally({ table, scores }, seat) {
  if (!table.tricks) return table.in?.[seat] === false ? "dropped" : `score ${figure(scores[seat])}`;
  const bid = table.bids?.[seat];
  return typeof bid === "number"
    ? `bid ${bid}, won ${table.tricks[seat]}`
    : plural(table.tricks[seat], "trick");
}

export function createDiagram() {
  const element = h("div.diagram", { role: "group", "aria-label": "All the hands", tabindex: 0 });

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
      const notes = [seat === trick[0]?.seat && "led", seat === winning && "best"].filter(Boolean);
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
          seat === view.dealer && h("i", null, "dealer"),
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
              { role: "group", "aria-label": "Meld" },
              meld.cards.map((card) => cards.chip(card)),
            ),
          ),
        ),
        h(
          "div.played",
          null,
          played ? [cards.face(played.card), h("span", null, notes.join(", "))] : speech.get(seat),
        ),
      );
    }

    fill(
      element,
      melds &&
        h(
          "p.diagram-piles",
          null,
          "Discard: ",
          discard ? cards.chip(discard) : "none",
          drawn && [" · To use: ", cards.chip(drawn)],
        ),
      hands.map((_, place) => row((bottom + 1 + place) % hands.length)),
    );
    const shown = /** @type {HTMLElement | null} */ (element.querySelector(".mover"));
    if (shown) element.scrollTop = shown.offsetTop + shown.offsetHeight - element.clientHeight;
  }

  return { element, draw };
}
