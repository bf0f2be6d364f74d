// What the review's routes send (docs/review.md).

/** @import {View} from "../table/types.js" */

/** @typedef {import("../shared/schema.js").Step} Step */

/** @typedef {import("../shared/schema.js").Judgement} Judgement */

/** Which deal. @typedef {({table: string} | {record: string}) & {deal: number}} Source */

export {};
