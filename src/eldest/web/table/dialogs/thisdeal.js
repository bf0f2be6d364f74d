// What a player may look back at in a deal: the last trick, what was said, their discards, and the captures.

import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { plural } from "../../shared/words.js";
import { markTrump } from "../cards.js";
import { nameOf, sideName, sideOf, sidesInOrder } from "../people.js";
import { plugins } from "../plugins.js";
import { sayings } from "../speech.js";

/** @import {Scene} from "../types.js" */
/** @import {Child} from "../../shared/dom.js" */

/** @param {string} title @param {Child[]} content */
export const section = (title, ...content) => h("section.look-back", null, h("h3", null, title), content);

/** @param {Scene} scene */
export function openThisDeal(scene) {
  const { view, cards } = scene;
  const { table } = view;
  const said = sayings(scene);
  const opening = said.filter((saying) => saying.opening);
  const later = said.filter((saying) => !saying.opening);
  const turned = view.history.filter((event) => event.type === "turn_up").map((event) => event.card);

  openDialog({
    title: "This deal",
    body: [
      table.trick && lastTrick(scene),
      later.length > 0 && section("What was said", transcript(later, scene, Boolean(table.trick))),
      opening.length > 0 && section(table.trick ? "Before the play" : "Moves", transcript(opening, scene)),
      view.discards.length > 0 && section("Your discards", cards.row(view.discards)),
      turned.length > 0 && section("Turned up", cards.row(turned)),
      plugins.map((plugin) => plugin.thisDeal?.(scene)),
      table.captured && section("Captured so far", captures(scene)),
      table.trump &&
        Boolean(table.trump_order?.length) &&
        section("Trumps, from the top", cards.row(table.trump_order ?? [])),
    ],
  });
}

/**
 * @param {import("../speech.js").Saying[]} lines
 * @param {Scene} scene
 * @param {boolean} [byTrick]
 */
export function transcript(lines, scene, byTrick = false) {
  return h(
    "ol.transcript",
    null,
    lines.map(({ seat, text, trick }, place) =>
      h(
        "li",
        null,
        byTrick && trick !== lines[place - 1]?.trick && h("span.help", null, `Trick ${trick + 1}`),
        h("b", null, nameOf(scene, seat)),
        h("span", null, text),
      ),
    ),
  );
}

/** @param {Scene} scene */
export function lastTrick(scene) {
  const plays = scene.view.table.last_trick ?? [];
  const count = (scene.view.table.tricks ?? []).reduce((a, b) => a + b, 0);
  const taker = scene.view.history.filter((event) => event.type === "trick")[count - 1]?.seat;
  if (!plays.length || taker === undefined)
    return section("Last trick", h("p.help", null, "None has been played yet."));
  return section(
    `Last trick: ${nameOf(scene, taker)} took it`,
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
  return sidesInOrder(scene).map((side) => {
    const index = sideOf(scene, side[0]);
    const { points, counters } = table.captured?.[index] ?? { points: 0, counters: [] };
    const tricks = side.reduce((sum, seat) => sum + (table.tricks?.[seat] ?? 0), 0);
    const forGame = table.for_game ? `, ${table.for_game[index]} towards game` : "";
    return h(
      "p.captures",
      null,
      h("b", null, sideName(scene, side)),
      `: ${plural(tricks, "trick")}${table.bids ? "" : `, ${plural(points, "point")}`}${forGame} `,
      h(
        "span.chips",
        null,
        counters.map((card) => scene.cards.chip(card)),
      ),
    );
  });
}
