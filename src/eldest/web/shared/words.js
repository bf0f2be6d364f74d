// Capitals and signs, which are the same in every language.

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** With a true minus sign. @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/** "+4", "−5", "0" @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));
