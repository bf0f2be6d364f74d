// The score and the goal, what two sides have captured, and the cribbage board.

import { cribbageBoard } from "../shared/cribbage.js";
import { fill, h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { figure } from "../shared/words.js";
import { sideName, sidesInOrder } from "./people.js";

/** @import {Scene} from "./types.js" */
/** @import {Shape} from "./ring.js" */

/** A match of so many deals is given this target so that nobody reaches it. */
const OUT_OF_REACH = 999;

/** The target, if there is one to play for. @param {Scene["view"]} view */
export const targetOf = ({ deals, target }) => (deals && target === OUT_OF_REACH ? null : target);

/** What ends the match: a number of deals, a target, or whichever comes first. @param {Scene} scene */
function goals({ view }) {
  const { deal_number: number, deals, table } = view;
  const target = targetOf(view);
  const named = table.match_name && say(table, "match_name");
  const lines = [
    deals && t("table-deal-of", { number, deals }),
    target && (named ? t("table-named-target", { name: named, target }) : t("table-target", { target })),
  ].filter((line) => typeof line === "string");
  return lines.length ? lines : [t("table-deal", { number })];
}

/** A board for a game that is pegged, and the way to peg it. @param {Scene} scene */
export function boardFor({ view }) {
  if (!view.table.pegged || !view.target || view.sides.length !== 2) return null;
  const board = cribbageBoard(view.target);
  /** @param {Scene} scene */
  function peg(scene) {
    const sides = sidesInOrder(scene);
    board.peg(
      sides.map((side) => scene.view.scores[side[0]]),
      sides.map((side) => sideName(scene, side)),
    );
    return board.element;
  }
  return { peg };
}

export function createScoreboard() {
  const match = h("div.match");
  const strip = h("div.score-strip");
  const element = h("section.scoreboard", { "aria-label": t("table-score") }, strip);
  /** @type {ReturnType<typeof boardFor>} */
  let board = null;

  /** @param {Scene} scene @param {Shape} shape */
  function draw(scene, shape) {
    const sides = sidesInOrder(scene);
    fill(
      match,
      h("h1", null, say(scene.game, "title")),
      goals(scene).map((goal) => h("span.goal", null, goal)),
    );
    element.hidden = sides.length !== 2;
    fill(strip, !element.hidden && sides.map((side, colour) => sideBox(scene, side, colour, shape)));
    board ??= boardFor(scene);
    const pegged = board?.peg(scene);
    if (pegged && !pegged.parentNode) element.append(pegged);
  }

  return { match, element, draw };
}

/**
 * @param {Scene} scene
 * @param {number[]} side
 * @param {number} colour
 * @param {Shape} shape
 */
function sideBox(scene, side, colour, shape) {
  const { view } = scene;
  const pair = side.length > 1 && view.seat !== null;
  return h(
    "div.side",
    { "data-side": colour },
    h("b.side-name", null, pair ? t(colour ? "table-them" : "table-us") : sideName(scene, side)),
    h("b.side-score", null, figure(view.scores[side[0]])),
    scene.parts.map((part) => part.side?.(scene, side, shape)),
  );
}
