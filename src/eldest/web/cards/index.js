// The packs of cards, each drawn as SVG and fetched only when a table needs it. The page must also link cards.css.

import { cardNames } from "../shared/cardnames.js";

/**
 * Every call gives a fresh element that fills its container and is hidden from screen readers.
 * @typedef {object} Pack
 * @property {number} aspect width / height
 * @property {(card: string) => SVGSVGElement} face from the card's text: "AS", "Joker", "T16"
 * @property {() => SVGSVGElement} back
 * @property {(letter: string) => SVGSVGElement} suit the suit sign alone, in a square
 */

/** A pack's drawings, which are told the letter for a card's corner. @typedef {Omit<Pack, "face"> & {face: (card: string, index: string) => SVGSVGElement}} Design */

/** @type {Map<string, () => Promise<{default: Design}>>} */
const PACKS = new Map([
  ["french", () => import("./french/pack.js")],
  ["spanish", () => import("./spanish/pack.js")],
  ["piedmontese", () => tarot("piedmontese")],
  ["bolognese", () => tarot("bolognese")],
]);

/** @param {string} name */
const tarot = (name) => import(`./tarot/${name}.js`);

/**
 * The cards are printed as the reader knows them: a French King has an R.
 * @param {string} name "french", "spanish", "piedmontese" or "bolognese"
 * @returns {Promise<Pack>}
 */
export async function loadPack(name) {
  const load = PACKS.get(name);
  if (!load) throw new RangeError(`No pack is called "${name}". The packs: ${[...PACKS.keys()].join(", ")}.`);
  const design = (await load()).default;
  const { index } = cardNames(name);
  return { ...design, face: (card) => design.face(card, index(card)) };
}
