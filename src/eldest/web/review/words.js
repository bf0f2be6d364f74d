// Costs as they go in a sentence.

/** No more exact than an estimate deserves. @param {number} number */
export const roughly = (number) =>
  Math.abs(number) >= 10 ? Math.round(number) : Math.round(number * 10) / 10;
