// The score and the target, what two sides have captured, and the cribbage board.

import { cribbageBoard } from "../shared/cribbage.js";
import { fill, h } from "../shared/dom.js";
import { figure } from "../shared/words.js";
import { sideName, sideOf, sidesInOrder } from "./people.js";

/** @import {Scene} from "./types.js" */

export function createScoreboard() {
  const strip = h("div.score-strip");
  const element = h("section.scoreboard", { "aria-label": "Score" }, strip);
  /** @type {ReturnType<typeof cribbageBoard> | undefined} */
  let board;

  /** @param {Scene} scene @param {number} room how many chips fit in a side's box */
  function draw(scene, room) {
    const { view, game } = scene;
    const sides = sidesInOrder(scene);
    const goal = view.deals
      ? `Deal ${view.deal_number} of ${view.deals}`
      : view.target && `First to ${view.target}`;
    const title = h(
      "div.match",
      null,
      h("h1", null, game.title),
      h("span", null, goal ?? `Deal ${view.deal_number}`),
    );
    strip.classList.toggle("two-sides", sides.length === 2);
    fill(strip, title, sides.length === 2 && sides.map((side, colour) => sideBox(scene, side, colour, room)));

    if (!view.table.pegged || !view.target || sides.length !== 2) return;
    board ??= cribbageBoard(view.target);
    board.peg(
      sides.map((side) => view.scores[side[0]]),
      sides.map((side) => sideName(scene, side)),
    );
    if (!board.element.isConnected) element.append(board.element);
  }

  return { element, draw };
}

/**
 * @param {Scene} scene
 * @param {number[]} side
 * @param {number} colour
 * @param {number} room
 */
function sideBox(scene, side, colour, room) {
  const { view, cards } = scene;
  const captured = view.table.captured?.[sideOf(scene, side[0])];
  const all = captured?.counters ?? [];
  // Where only trumps count, the rank is enough, and twice as many fit.
  const bare = Boolean(view.table.counters_are_trumps);
  const fit = bare ? 2 * room : room;
  const shown = all.length > fit ? all.slice(0, fit - 1) : all;
  const pair = side.length > 1 && view.seat !== null;
  return h(
    "div.side",
    { "data-side": colour },
    h("b.side-name", null, pair ? ["Us", "Them"][colour] : sideName(scene, side)),
    h("b.side-score", null, figure(view.scores[side[0]])),
    captured &&
      h(
        "span.captured",
        null,
        h("span.taken", null, `took ${captured.points}`),
        shown.map((card) => cards.chip(card, bare && cards.suitOf(card) === view.table.trump)),
        all.length > shown.length && h("span.more", null, `+${all.length - shown.length}`),
      ),
  );
}
