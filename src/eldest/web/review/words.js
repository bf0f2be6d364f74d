// Costs as they go in a sentence.

import { figure } from "../shared/words.js";

/** No more exact than an estimate deserves. @param {number} number */
export const roughly = (number) =>
  Math.abs(number) >= 10 ? Math.round(number) : Math.round(number * 10) / 10;

/** "2.5 points" @param {number} number */
export const points = (number) => `${figure(roughly(number))} point${roughly(number) === 1 ? "" : "s"}`;
