// What the review's routes send (docs/review.md).

/** @import {View} from "../table/types.js" */

/** @typedef {import("../shared/schema.js").Step} Step */

/** @typedef {import("../shared/schema.js").Judgement} Judgement */

/** @typedef {{seat: number, move: string, trick: number}} Turn */
/** @typedef {{moves: Turn[], change: number}} Line */

/**
 * @typedef {{reasons: object[], luck: string | null, layout: {hands: string[][], played: Line, best: Line},
 *   whereabouts: {card: string, seat: number, chance: number}[]}} Explained
 */

/** Which deal. @typedef {({table: string} | {record: string}) & {deal: number}} Source */

export {};
