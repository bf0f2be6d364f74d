// The end of a deal, laid out as on the table: Scarto's threes, and Ottocento's combinations.

import { h } from "../shared/dom.js";
import { signed } from "../shared/words.js";
import { countLine } from "../table/dialogs/count.js";
import { section } from "../table/dialogs/thisdeal.js";
import { sideName, sidesInOrder } from "../table/people.js";

/** @import {Finished, Item, Scene} from "../table/types.js" */

const WILDS = ["Begato", "Matto"];
const DECLARED = "Declared: ";

/** @param {Finished} finished @param {Scene} scene */
export function count({ result }, scene) {
  const stakes = result.working.filter((item) => !item.cards.length);
  const sides = sidesInOrder(scene).map((side) => {
    const own = (/** @type {Item} */ item) => item.seats.includes(side[0]);
    const threes = result.working.filter((item) => own(item) && item.cards.length);
    const items = result.items.filter(own);
    const declared = items.filter((item) => item.text.startsWith(DECLARED));
    const won = items.filter((item) => !declared.includes(item));
    return (
      items.length > 0 &&
      section(
        sideName(scene, side),
        threes.length > 0 &&
          h(
            "ul.threes",
            null,
            threes.map((item) => three(item, scene)),
          ),
        declared.length > 0 && [h("h4", null, "Declared"), lines(declared, scene)],
        won.length > 0 && [declared.length > 0 && h("h4", null, "Won in tricks"), lines(won, scene)],
      )
    );
  });
  return h(
    "div.tarot-count",
    null,
    stakes.map((item) =>
      h("p.stake", null, h("b", null, `${sideName(scene, item.seats)}: `), item.text, "."),
    ),
    result.working.length > stakes.length &&
      h("p.help", null, "Cards count in threes: their values, less 2. The Fool counts by itself."),
    sides,
  );
}

/** @param {Item} item @param {Scene} scene */
function three({ cards, points, text }, scene) {
  const blank = cards.length === 2 && h("span.card.imagined", { role: "img", "aria-label": text });
  return h("li", null, h("span.fanned", null, cards.map(scene.cards.face), blank), h("b", null, points));
}

/** @param {Item[]} items @param {Scene} scene */
function lines(items, scene) {
  return h(
    "ul.count",
    null,
    items.map((item) => {
      const text = item.text.replace(DECLARED, "");
      if (item.cards.length) return combination({ ...item, text }, scene);
      const line = countLine({ ...item, text }, scene, true);
      line.classList.toggle("doubling", text.includes("doubled"));
      return line;
    }),
  );
}

/** @param {Item} item @param {Scene} scene */
function combination({ text, points, cards }, scene) {
  const order = scene.view.table.trump_order ?? [];
  const isWild = (/** @type {string} */ card) => WILDS.includes(card) && !text.startsWith("Cricca");
  const faces = cards.map((card, at) => {
    if (!isWild(card)) return h("span.placed", null, scene.cards.face(card));
    // The count puts a wild in the gap that it fills, and those that fill none at the end.
    const next = cards.slice(at + 1).find((later) => !isWild(later));
    const place = next ? `for ${scene.cards.index(order[order.indexOf(next) - 1])}` : "wild";
    return h("span.placed.wild", null, scene.cards.face(card), h("small", null, place));
  });
  return h(
    "li.laid-out",
    null,
    h("span", null, text),
    h("span.points", null, signed(points)),
    h("span.spread", null, faces),
  );
}
