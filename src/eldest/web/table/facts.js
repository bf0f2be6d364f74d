// What must always be in sight: trumps, the bid, doubles and the like, from whichever facts the game gives.

import { h } from "../shared/dom.js";
import { capital } from "../shared/words.js";
import { dealtTo } from "./cards.js";
import { nameOf } from "./people.js";
import { plugins } from "./plugins.js";
import { noTrumps } from "./speech.js";

/** @import {Scene} from "./types.js" */
/** @import {Child} from "../shared/dom.js" */

const FAMILIAR = "AKQNJT98765432";

/** @param {Child[]} content */
export const fact = (...content) => h("span.fact", null, content);

/** @param {Scene} scene @returns {Child} */
export function facts(scene) {
  const { table } = scene.view;
  /** @type {number[]} */
  const bids = table.bids?.filter((/** @type {number | null} */ bid) => bid !== null) ?? [];
  return [
    trumps(scene),
    contract(scene),
    bids.length > 0 && fact(`${bids.reduce((a, b) => a + b)} of ${dealtTo(scene.view, 0)} bid`),
    table.multiplier > 1 && fact(h("b", null, table.doubles?.at(-1), ` ×${table.multiplier}`)),
    table.carry > 0 && fact(`${table.carry} carried`),
    !table.trump &&
      table.widow > 0 &&
      table.widow_up &&
      fact(
        "Widow ",
        table.widow_up.map((/** @type {string} */ card) => scene.cards.chip(card)),
      ),
    plugins.map((plugin) => plugin.facts?.(scene)),
  ];
}

/** @param {Scene} scene */
function trumps(scene) {
  const { view, cards } = scene;
  const { trump } = view.table;
  if (trump === undefined) return null;
  if (trump === null) return h("span.fact.pending", null, "No trumps yet");
  if (trump === "none") return h("span.fact.trumps", null, h("b", null, noTrumps(scene)));
  const order = unusualOrder(scene);
  const name = capital(cards.suitName(trump));
  if (!order) return h("span.fact.trumps", null, cards.sign(trump), h("b", null, `${name} are trumps`));
  return h(
    "span.fact.trumps",
    null,
    h("b", null, "Trumps"),
    cards.sign(trump),
    h("span.unseen", null, trump === "T" ? " rank " : ` are ${cards.suitName(trump)}, ranking `),
    h("span.order", null, order),
  );
}

/**
 * As much of the order of trumps as would surprise someone who expects Ace, King, Queen.
 * @param {Scene} scene
 * @returns {Child}
 */
function unusualOrder({ view, cards }) {
  const { trump, trump_order: order = [] } = view.table;
  if (trump === "T") return `${order.slice(0, 4).map(cards.index).join(" ")} …`;
  const stranger = order.findIndex((card) => cards.suitOf(card) !== trump);
  if (stranger > 0) {
    const next = order[stranger + 1];
    return [
      `… ${cards.index(order[stranger - 1])} `,
      cards.chip(order[stranger]),
      next && ` ${cards.index(next)} …`,
    ];
  }
  const places = order.map((card) => FAMILIAR.indexOf(card[0]));
  const settled = places.findLastIndex((place, at) => at > 0 && place < places[at - 1]);
  return (
    settled > 0 &&
    `${order
      .slice(0, settled + 2)
      .map(cards.index)
      .join(" ")} …`
  );
}

/** @param {Scene} scene */
function contract(scene) {
  const { bidder, bid, needs, stake, maker, forced } = scene.view.table;
  if (typeof maker === "number") return fact(`by ${nameOf(scene, maker).replace(/^You$/, "you")}`);
  if (typeof bidder !== "number") return null;
  const who = nameOf(scene, bidder);
  if (needs) return fact(`${who}: `, h("b", null, needs), ` to make, for ${stake}`);
  return fact(
    `${who} ${forced ? "had to bid" : "bid"} `,
    h("b", null, bid === "all" ? "all the tricks" : bid),
  );
}
