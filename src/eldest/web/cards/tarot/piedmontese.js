// The Piedmontese tarot of 78 cards.

import { text } from "../svg.js";
import { firmament } from "./backs.js";
import * as emblems from "./emblems.js";
import * as fates from "./fates.js";
import { crown } from "./figures.js";
import * as heavens from "./heavens.js";
import { beats, makeTarot, number } from "./layout.js";
import * as people from "./people.js";
import { put } from "./woodcut.js";

/** From 1 upwards. @type {[string, () => string[]][]} */
const TRUMPS = [
  ["Il Bagatto", people.juggler],
  ["La Papessa", people.popess],
  ["L’Imperatrice", people.empress],
  ["L’Imperatore", people.emperor],
  ["Il Papa", people.pope],
  ["Gli Amanti", people.lovers],
  ["Il Carro", people.chariot],
  ["La Giustizia", fates.justice],
  ["L’Eremita", fates.hermit],
  ["La Ruota", fates.wheel],
  ["La Forza", fates.lionTamer],
  ["L’Appeso", fates.hangedMan],
  ["La Morte", fates.death],
  ["La Temperanza", fates.temperance],
  ["Il Diavolo", fates.devil],
  ["La Torre", fates.tower],
  ["Le Stelle", heavens.starsAndPool],
  ["La Luna", heavens.moon],
  ["Il Sole", heavens.sun],
  ["L’Angelo", heavens.angel],
  ["Il Mondo", heavens.worldInWreath],
];

const UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

/** @param {number} rank */
const roman = (rank) => text(0, 9, "X".repeat(Math.floor(rank / 10)) + UNITS[rank % 10], 26, "gold");

/** The Angel outranks the World, against their numbers. @type {Record<number, {heading?: string, tag?: string}>} */
const OUT_OF_ORDER = {
  20: { heading: beats(number(21)), tag: put([0, 22, 0.9], crown) },
  21: { heading: beats(number(20), 180) },
};

/** @type {Map<string, import("./layout.js").Trump>} */
const pictures = new Map(
  TRUMPS.map(([name, picture], i) => [
    `T${i + 1}`,
    { name, picture, index: number(i + 1), heading: roman(i + 1), ...OUT_OF_ORDER[i + 1] },
  ]),
);
pictures.set("Fool", { name: "Il Matto", picture: people.wanderingFool, index: emblems.fool, band: "gold" });

export default makeTarot({
  name: "piedmontese",
  ranks: "A23456789TJNQK",
  pictures,
  band: "navy",
  back: firmament,
});
