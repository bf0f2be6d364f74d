// The end of a deal, laid out as on the table: Scarto's threes, and Ottocento's combinations.

import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { signed } from "../shared/words.js";
import { countLine } from "../table/dialogs/count.js";
import { section } from "../table/dialogs/sections.js";
import { sideName, sidesInOrder } from "../table/people.js";

/** @import {Finished, Item, Scene} from "../table/types.js" */

const WILDS = ["Begato", "Matto"];

/** @param {Item} item */
const isDeclared = (item) => item.text_message?.id === "tarot-declared";
/** What an item is for, without the word that its heading has. @param {Item} item @returns {Item["text_message"]} */
const lineOf = (item) =>
  isDeclared(item)
    ? /** @type {Item["text_message"]} */ (item.text_message?.arguments.line)
    : item.text_message;

/** @param {Finished} finished @param {Scene} scene */
export function count({ result }, scene) {
  const stakes = result.working.filter((item) => !item.cards.length);
  const sides = sidesInOrder(scene).map((side) => {
    const own = (/** @type {Item} */ item) => item.seats.includes(side[0]);
    const threes = result.working.filter((item) => own(item) && item.cards.length);
    const items = result.items.filter(own);
    const declared = items.filter(isDeclared);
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
        declared.length > 0 && [h("h4", null, t("tarot-table-declared")), lines(declared, scene)],
        won.length > 0 && [
          declared.length > 0 && h("h4", null, t("tarot-table-won-in-tricks")),
          lines(won, scene),
        ],
      )
    );
  });
  return h(
    "div.tarot-count",
    null,
    stakes.map((item) =>
      h("p.stake", null, h("b", null, `${sideName(scene, item.seats)}: `), say(item, "text")),
    ),
    result.working.length > stakes.length && h("p.help", null, t("tarot-table-threes")),
    sides,
  );
}

/** @param {Item} item @param {Scene} scene */
function three(item, scene) {
  const { cards, points } = item;
  const blank =
    cards.length === 2 && h("span.card.imagined", { role: "img", "aria-label": say(item, "text") });
  return h("li", null, h("span.fanned", null, cards.map(scene.cards.face), blank), h("b", null, points));
}

/** @param {Item[]} items @param {Scene} scene */
function lines(items, scene) {
  return h(
    "ul.count",
    null,
    items.map((item) => {
      const plain = { ...item, text_message: lineOf(item) };
      if (item.cards.length) return combination(plain, scene);
      const line = countLine(plain, scene, true);
      line.classList.toggle("doubling", Boolean(plain.text_message?.id.startsWith("tarot-doubled")));
      return line;
    }),
  );
}

/** @param {Item} item @param {Scene} scene */
function combination(item, scene) {
  const { points, cards, text_message } = item;
  const order = scene.view.table.trump_order ?? [];
  const isWild = (/** @type {string} */ card) =>
    WILDS.includes(card) && !text_message?.id.startsWith("tarot-cricca");
  const faces = cards.map((card, at) => {
    if (!isWild(card)) return h("span.placed", null, scene.cards.face(card));
    // The count puts a wild in the gap that it fills, and those that fill none at the end.
    const next = cards.slice(at + 1).find((later) => !isWild(later));
    const place = next
      ? t("tarot-table-wild-for", { card: scene.cards.index(order[order.indexOf(next) - 1]) })
      : t("tarot-table-wild");
    return h("span.placed.wild", null, scene.cards.face(card), h("small", null, place));
  });
  return h(
    "li.laid-out",
    null,
    h("span", null, say(item, "text")),
    h("span.points", null, signed(points)),
    h("span.spread", null, faces),
  );
}
