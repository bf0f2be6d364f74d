// What a player may look back at in a game of tricks.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { markTrump } from "../cards.js";
import { section, transcript } from "../dialogs/sections.js";
import { nameOf, sideName, sideOf, sidesInOrder, who } from "../people.js";
import { phrase } from "../phrase.js";
import { sayings } from "./words.js";

/** @import {Scene} from "../types.js" */

const LATEST = 8;

/** @param {Scene} scene */
export function thisDeal(scene) {
  const { view, cards } = scene;
  const { trump, trump_order: order = [], captured } = view.table;
  const said = sayings(scene);
  const opening = said.filter((saying) => saying.opening);
  const later = said.filter((saying) => !saying.opening);
  const turned = view.history.filter((event) => event.type === "turn_up").map((event) => event.card);
  return [
    lastTrick(scene),
    later.length > 0 && section(t("table-what-was-said"), transcript(later, scene, true)),
    opening.length > 0 && section(t("table-before-play"), transcript(opening, scene)),
    view.discards.length > 0 && section(t("table-your-discards"), cards.row(view.discards)),
    turned.length > 0 && section(t("table-turned-up"), cards.row(turned)),
    captured && section(t("table-captured"), captures(scene)),
    trump && order.length > 0 && section(t("table-trump-order"), cards.row(order)),
  ];
}

/** Where the screen has room, the last trick and the latest words stay beside the table. @param {Scene} scene */
export function margin(scene) {
  const said = sayings(scene).slice(-LATEST);
  return [
    Boolean(scene.view.table.last_trick?.length) && lastTrick(scene),
    said.length > 0 && section(t("table-latest-words"), transcript(said, scene)),
  ];
}

/** @param {Scene} scene */
function lastTrick(scene) {
  const plays = scene.view.table.last_trick ?? [];
  const count = (scene.view.table.tricks ?? []).reduce((a, b) => a + b, 0);
  const taker = scene.view.history.filter((event) => event.type === "trick")[count - 1]?.seat;
  if (!plays.length || taker === undefined)
    return section(t("table-last-trick"), h("p.help", null, t("table-no-trick-yet")));
  return section(
    t("table-last-trick-by", who(scene, [taker])),
    h(
      "div.last-trick",
      null,
      plays.map(({ seat, card }) => {
        const face = scene.cards.face(card);
        markTrump(face, card, scene);
        face.classList.toggle("winning", seat === taker);
        return h("figure", null, face, h("figcaption", null, nameOf(scene, seat)));
      }),
    ),
  );
}

/** @param {Scene} scene */
function captures(scene) {
  const { table } = scene.view;
  const line = table.bids
    ? "table-captures-tricks"
    : table.for_game
      ? "table-captures-game"
      : "table-captures";
  return sidesInOrder(scene).map((side) => {
    const index = sideOf(scene, side[0]);
    const { points, counters } = table.captured?.[index] ?? { points: 0, counters: [] };
    const tricks = side.reduce((sum, seat) => sum + (table.tricks?.[seat] ?? 0), 0);
    const name = h("b", null, sideName(scene, side));
    return h(
      "p.captures",
      null,
      phrase(line, { name }, { tricks, points, game: table.for_game?.[index] ?? 0 }),
      h(
        "span.chips",
        null,
        counters.map((card) => scene.cards.chip(card)),
      ),
    );
  });
}
