// Tells bad luck from bad play over a whole deal.

/** @import {Judgement} from "./types.js" */

/**
 * @param {Judgement[]} judged all of one seat's moves, of which there is at least one
 * @param {number} change what it scored in the end
 * @returns {{id: string, expected: number, cost: number}} `id` is the message that gives the verdict
 */
export function luckOrPlay(judged, change) {
  const [{ expected }] = judged;
  /** @param {Judgement[]} some */
  const costOf = (some) => some.reduce((sum, one) => sum + (one.mistake ? one.cost : 0), 0);
  const shortfall = expected - change;
  const slack = Math.max(1, Math.abs(expected) / 5);
  const [cost, later] = [costOf(judged), costOf(judged.slice(1))];
  if (!cost) return { id: shortfall > slack ? "review-luck-bad" : "review-luck-sound", expected, cost };
  // What was expected already allows for a mistake in the first move.
  if (shortfall > cost + slack) return { id: "review-luck-both", expected, cost };
  return { id: shortfall < later / 2 - slack ? "review-luck-kind" : "review-luck-play", expected, cost };
}
