// How a deal's score came about, side by side and item by item.

import { h } from "../../shared/dom.js";
import { say, t } from "../../shared/messages.js";
import { figure, signed } from "../../shared/words.js";
import { answerOf } from "../hooks.js";
import { colourOf, sideName, sidesInOrder } from "../people.js";
import { section } from "./sections.js";

/** @import {Finished, Item, Scene} from "../types.js" */

/**
 * @param {Finished} finished
 * @param {Scene} scene of the finished deal
 */
export function count(finished, scene) {
  const { result } = finished;
  const lines = answerOf(scene.parts, (part) => part.count?.(finished, scene)) ?? itemised(finished, scene);
  const nothing = !result.items.length && !result.working.length;
  return [
    totals(finished, scene),
    nothing && h("p", null, t("table-nothing-scored")),
    lines,
    orderOfCount(finished, scene),
  ];
}

/** @param {Finished} finished @param {Scene} scene */
function totals({ result, view }, scene) {
  const sides = sidesInOrder(scene);
  if (view.over) sides.sort((a, b) => standing(view, b[0]) - standing(view, a[0]));
  return h(
    "table.totals",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("td"),
        [t("table-column-deal"), t("table-score")].map((title) => h("th", { scope: "col" }, title)),
      ),
    ),
    h(
      "tbody",
      null,
      sides.map((side) =>
        h(
          "tr",
          { class: view.winners.includes(side[0]) && view.winners.length < view.players ? "won" : null },
          h(
            "th",
            { scope: "row", "data-side": sides.length < view.players ? colourOf(scene, side[0]) : null },
            sideName(scene, side),
          ),
          h("td", null, signed(result.change[side[0]])),
          h("td", null, figure(result.scores[side[0]])),
        ),
      ),
    ),
  );
}

/** Winners stand first, even where another side ended with more. @param {Finished["view"]} view @param {number} seat */
const standing = (view, seat) => view.scores[seat] + (view.winners.includes(seat) ? 1e13 : 0);

/**
 * One line of a count.
 * @param {Item} item
 * @param {Scene} scene
 * @param {boolean} scored false for working, which is not itself added to the score
 * @param {string} [who]
 */
export function countLine(item, scene, scored, who) {
  return h(
    "li",
    { class: scored ? null : "working" },
    h(
      "span.reason",
      null,
      who && h("b", null, `${who}: `),
      `${say(item, "text")} `,
      item.cards.map((card) => scene.cards.chip(card)),
    ),
    h("span.points", null, scored ? signed(item.points) : item.points ? `(${figure(item.points)})` : ""),
  );
}

/** @param {Finished} finished @param {Scene} scene */
export function itemised({ result }, scene) {
  return sidesInOrder(scene).map((side) => {
    const own = (/** @type {Item} */ item) => item.seats.includes(side[0]);
    const working = result.working.filter(own).map((item) => countLine(item, scene, false));
    const items = result.items.filter(own).map((item) => countLine(item, scene, true));
    // What is pegged in play comes before any count at the end.
    const lines = result.table.pegged ? [...items, ...working] : [...working, ...items];
    return lines.length > 0 && section(sideName(scene, side), h("ul.count", null, lines));
  });
}

/**
 * Where one card put a side out before the others could count, the order in which the counters fell.
 * @param {Finished} finished
 * @param {Scene} scene
 */
function orderOfCount({ result, view }, scene) {
  const decisive = view.over && result.working.some((item) => !item.points && item.cards.length === 1);
  if (!decisive || !view.target) return null;
  const target = view.target;
  const running = [...view.scores_before];
  let out = 0;
  const lines = result.items.map((item) => {
    const before = running[item.seats[0]];
    running[item.seats[0]] += item.points;
    const now = running[item.seats[0]];
    const place = before < target && now >= target ? ++out : 0;
    const text = t("table-count-making", { reason: say(item, "text"), score: figure(now), place });
    const line = countLine({ ...item, text, text_message: null }, scene, true, sideName(scene, item.seats));
    line.classList.toggle("won", place === 1);
    return line;
  });
  return section(t("table-going-out"), h("ol.count", null, lines));
}
