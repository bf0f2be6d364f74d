// Small pieces of English.

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "3 tricks" @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "Ann, Bert and Cora" @param {(string | number)[]} items */
export function listing(items, last = "and") {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");
}

/** With a true minus sign. @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/** "+4", "−5", "0" @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

/** "trump_order" as "Trump order" @param {string} name */
export const humanise = (name) => capital(name.replaceAll("_", " "));
