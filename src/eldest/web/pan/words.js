// Pan's moves in words.

import { plural } from "../shared/words.js";
import { nameOf, theyDo } from "../table/people.js";

/** @import {Scene, View} from "../table/types.js" */

/** @param {string} move @param {Scene} scene */
export function say(move, { cards }) {
  if (!move.startsWith("meld ")) return undefined;
  const melds = move.slice("meld ".length).split(" / ");
  return `My table is now ${melds.map((meld) => meld.split(" ").map(cards.name).join(", ")).join("; ")}`;
}

/** The player after a seat who is still in. @param {View} view @param {number} seat */
export function nextIn(view, seat) {
  let next = (seat + 1) % view.players;
  while (!view.table.in[next] && next !== seat) next = (next + 1) % view.players;
  return next;
}

/**
 * The latest thing worth telling: a meld, a take or a force stays in the news for a round.
 * @param {Scene} scene
 * @returns {import("../shared/dom.js").Child}
 */
export function news(scene) {
  const { view, cards } = scene;
  const { table, history } = view;
  if (table.void) return "The stock has run out, so nobody wins.";
  if (table.winner !== null) {
    const alone = table.in.filter(Boolean).length === 1;
    return `${theyDo(scene, [table.winner], "win")} the deal${alone ? ": everyone else dropped" : " by going out"}.`;
  }
  let draws = 0;
  for (let at = history.length - 1; at >= 0 && draws < table.in.filter(Boolean).length; at--) {
    const { type, seat, move } = history[at];
    if (type !== "move") continue;
    if (move === "draw") draws++;
    if (move === "take") return [`${nameOf(scene, seat)} took the `, cards.chip(history[at + 1].cards[0])];
    if (move === "force") {
      const forced = nextIn(view, seat);
      return `${nameOf(scene, seat)} forced ${forced === view.seat ? "you" : nameOf(scene, forced)}.`;
    }
    if (!move.startsWith("meld ")) continue;
    const payment = history[at + 2];
    const paid = history[at + 1]?.type === "score" && plural(-payment.points, "chip");
    return `${nameOf(scene, seat)} melded${paid ? `, for ${paid} from each player` : ""}.`;
  }
  return null;
}
