// Two ways of playing the same cards, side by side, a trick to a row.

import { h, stylesheet } from "../shared/dom.js";
import { nameOf } from "../table/people.js";
import { cardIn, moveLabel } from "../table/speech.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Scene} from "../table/types.js" */
/** @import {Turn} from "./types.js" */
/** @typedef {{head: Child, moves: Turn[], scene: Scene}} Way */

/** Each trick's cards together, and each player's other moves. @param {Turn[]} moves */
function grouped(moves) {
  /** @type {Turn[][]} */
  const groups = [];
  /** @param {Turn} turn */
  const key = ({ seat, move, trick }) => (cardIn(move) ? `trick ${trick}` : `seat ${seat}`);
  for (const turn of moves) {
    const last = groups.at(-1);
    if (last && key(last[0]) === key(turn)) last.push(turn);
    else groups.push([turn]);
  }
  return groups;
}

/** @param {Turn[]} turns @param {Scene} scene @param {number} own */
function cell(turns, scene, own) {
  const [first] = turns;
  const together = turns.every(({ move }) => move.startsWith("discard "));
  const shown = together
    ? [{ ...first, move: `discard ${turns.map(({ move }) => move.slice(8)).join(" ")}` }]
    : turns;
  return [
    h("small", null, nameOf(scene, first.seat)),
    shown.map(({ seat, move }) => {
      const card = cardIn(move);
      const label = card ? scene.cards.chip(card) : moveLabel(move, scene, seat);
      return [h("span", { class: seat === own ? "own" : null }, label), " "];
    }),
  ];
}

/** @param {number} seat whose moves stand out @param {Way[]} ways */
export async function bothWays(seat, ways) {
  await stylesheet(new URL("why.css", import.meta.url));
  const columns = ways.map(({ moves }) => grouped(moves));
  // The bidding may be longer one way, and the tricks are still to lie level.
  const openings = columns.map((groups) =>
    Math.max(
      0,
      groups.findIndex(([turn]) => cardIn(turn.move)),
    ),
  );
  for (const [at, groups] of columns.entries())
    groups.splice(openings[at], 0, ...Array(Math.max(...openings) - openings[at]).fill(null));
  const length = Math.max(...columns.map((groups) => groups.length));
  /** @param {number} row */
  const cells = (row) =>
    columns.map((groups, at) => h("td", null, groups[row] && cell(groups[row], ways[at].scene, seat)));
  return h(
    "table.both-ways",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        ways.map(({ head }) => h("th", { scope: "col" }, head)),
      ),
    ),
    h(
      "tbody",
      null,
      Array.from({ length }, (_, row) => h("tr", null, cells(row))),
    ),
  );
}
