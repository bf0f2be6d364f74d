// What must always be in sight in a game of tricks: trumps, the bid, doubles, and what each has taken.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { capital } from "../../shared/words.js";
import { dealtTo } from "../cards.js";
import { sideOf, who } from "../people.js";
import { phrase } from "../phrase.js";
import { chips } from "../speech.js";
import { doubleName, noTrumps } from "./words.js";

/** @import {Scene} from "../types.js" */
/** @import {Child} from "../../shared/dom.js" */

const FAMILIAR = "AKQNJT98765432";
/** How many small cards fit in a side's box. */
const CHIPS = { upright: 3, sideways: 2, roomy: 12 };

/** @param {Child[]} content */
const fact = (...content) => h("span.fact", null, h("span", null, content));
/** @param {Child} content */
const bold = (content) => h("b", null, content);

/** @param {Scene} scene @returns {Child} */
export function facts(scene) {
  const { table } = scene.view;
  const { multiplier = 1, doubles = [], carry = 0, widow_up: up = [] } = table;
  /** @type {number[]} */
  const bids = table.bids?.filter((/** @type {number | null} */ bid) => bid !== null) ?? [];
  const total = bids.reduce((a, b) => a + b, 0);
  return [
    trumps(scene),
    contract(scene),
    bids.length > 0 && fact(t("table-bids-so-far", { total, tricks: dealtTo(scene.view, 0) })),
    multiplier > 1 &&
      fact(bold([doubles.length > 0 && `${doubleName(table, doubles.length - 1)} `, `×${multiplier}`])),
    carry > 0 && fact(t("table-carried", { points: carry })),
    !table.trump &&
      (table.widow ?? 0) > 0 &&
      up.length > 0 &&
      fact(phrase("table-widow-shows", { cards: chips(up, scene) })),
  ];
}

/** @param {Scene} scene */
function trumps(scene) {
  const { view, cards } = scene;
  const { trump } = view.table;
  if (trump === undefined) return null;
  if (trump === null) return h("span.fact.pending", null, t("table-no-trumps-yet"));
  if (trump === "none") return h("span.fact.trumps", null, bold(noTrumps(scene)));
  const order = unusualOrder(scene);
  const suit = cards.suitMessage(trump);
  if (!order)
    return h("span.fact.trumps", null, cards.sign(trump), bold(capital(t("table-trumps-are", { suit }))));
  return h(
    "span.fact.trumps",
    null,
    h("b", { "aria-hidden": true }, t("table-trumps")),
    cards.sign(trump),
    h("span.unseen", null, trump === "T" ? t("table-trumps-rank") : t("table-trumps-are-ranking", { suit })),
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
  /** @param {number} count */
  const highest = (count) => `${order.slice(0, count).map(cards.index).join(" ")} …`;
  if (trump === "T") return highest(4);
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
  return settled > 0 && highest(settled + 2);
}

/** @param {Scene} scene */
function contract(scene) {
  const { bidder, bid, needs, stake, maker, forced } = scene.view.table;
  if (typeof maker === "number") return fact(t("table-made-by", who(scene, [maker])));
  if (typeof bidder !== "number") return null;
  const subject = who(scene, [bidder]);
  if (needs) return fact(phrase("table-needs", { points: bold(needs) }, { ...subject, stake }));
  if (bid === "all") return fact(t("table-bid-all-by", subject));
  return fact(phrase(forced ? "table-forced-bid-by" : "table-bid-by", { bid: bold(bid) }, subject));
}

/** What a side has captured, in its box on the scoreboard. @type {NonNullable<import("../types.js").Part["side"]>} */
export function captured(scene, side, shape) {
  const { view, cards } = scene;
  const taken = view.table.captured?.[sideOf(scene, side[0])];
  if (!taken) return null;
  const all = taken.counters;
  // Where only trumps count, the rank is enough, and twice as many fit.
  const bare = Boolean(view.table.counters_are_trumps);
  const fit = CHIPS[shape] * (bare ? 2 : 1);
  const shown = all.length > fit ? all.slice(0, fit - 1) : all;
  return h(
    "span.captured",
    null,
    h("span.taken", null, t("table-took", { points: taken.points })),
    shown.map((card) => cards.chip(card, bare && cards.suitOf(card) === view.table.trump)),
    all.length > shown.length && h("span.more", null, `+${all.length - shown.length}`),
  );
}

/** The line under a name. @param {Scene} scene @param {number} seat */
export function tally(scene, seat) {
  const { table, sides } = scene.view;
  const count = table.tricks?.[seat] ?? 0;
  const bid = table.bids?.[seat];
  if (table.folded?.[seat]) return t("table-folded");
  if (typeof bid === "number") return t("table-bid-and-won", { bid, won: count });
  const points = table.captured?.[sideOf(scene, seat)]?.points;
  if (sides.length > 2 && points !== undefined && !table.bids) return t("table-took", { points });
  return t("table-tricks", { count });
}

/**
 * Under a name: a blind packet, and the counters of a side that has no box. Where every suit has them they are too many.
 * @param {Scene} scene
 * @param {number} seat
 */
export function underSeat(scene, seat) {
  const { view, cards } = scene;
  const { captured, counters_are_trumps: few, packets, trump } = view.table;
  const side = sideOf(scene, seat);
  /** @type {string[]} */
  const taken =
    (few && view.sides.length > 2 && view.sides[side][0] === seat && captured?.[side]?.counters) || [];
  return [
    taken.length > 0 &&
      h(
        "span.chips",
        null,
        taken.map((card) => cards.chip(card, cards.suitOf(card) === trump)),
      ),
    packets && packets[seat] > 0 && h("span.note", null, t("table-blind-packet", { count: packets[seat] })),
  ];
}
