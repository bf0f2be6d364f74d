// What the review's routes send (docs/review.md).

/** @import {View} from "../table/types.js" */

/** @typedef {{made: {seat: number, move: string} | null, view: View, hands: string[][]}} Step */

/**
 * @typedef {{move: number, seat: number, played: string, best: string, cost: number, error: number,
 *   mistake: boolean, forced: boolean, expected: number}} Judgement
 */

/** Which deal. @typedef {({table: string} | {record: string}) & {deal: number}} Source */

export {};
