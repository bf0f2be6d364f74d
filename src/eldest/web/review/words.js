// Moves and costs as they go in a sentence.

import { capital, figure } from "../shared/words.js";
import { say } from "../table/speech.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Scene} from "../table/types.js" */

/**
 * A move, with its cards as chips.
 * @param {string} move
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Child}
 */
export function showMove(move, scene, seat) {
  const [verb, ...rest] = move.split(" ");
  const chips = (/** @type {string[]} */ words) =>
    words.map((word) => [" ", word === "/" ? "·" : scene.cards.chip(word)]);
  if (/^[A-Z0-9]/.test(verb)) return ["Play", chips([verb]), rest.length > 0 && ` (${rest.join(" ")})`];
  if (["discard", "show", "meld"].includes(verb)) return [capital(verb), chips(rest)];
  if (verb === "trump" && rest[0] !== "none") return `${say(move, scene, seat)} as trumps`;
  if (verb === "take") return "Take the discard";
  return ((verb !== "done" && say(move, scene, seat)) || capital(move)).replace(/[.!]$/, "");
}

/** No more exact than an estimate deserves. @param {number} number */
export const roughly = (number) =>
  Math.abs(number) >= 10 ? Math.round(number) : Math.round(number * 10) / 10;

/** "2.5 points" @param {number} number */
export const points = (number) => `${figure(roughly(number))} point${roughly(number) === 1 ? "" : "s"}`;
