// The Bolognese tarot of 62 cards. Only the trumps from 5 to 16 bear a number; the rest have an emblem,
// with a small number under it that tells where the card ranks.
import { porticoes } from "./backs.js";
import { maid } from "./courts.js";
import * as emblems from "./emblems.js";
import * as fates from "./fates.js";
import * as heavens from "./heavens.js";
import { beats, makeTarot, number, smallNumber } from "./layout.js";
import * as people from "./people.js";

/** @typedef {import("./layout.js").Trump} Trump */

/** From 5 upwards. @type {[string, () => string[]][]} */
const NUMBERED = [
  ["Amore", people.lovers],
  ["Carro", people.chariot],
  ["Temperanza", fates.temperance],
  ["Giustitia", fates.justice],
  ["Forza", fates.pillarBearer],
  ["Ruota", fates.wheel],
  ["Vecchio", fates.oldMan],
  ["Traditore", fates.traitor],
  ["Morte", fates.death],
  ["Diavolo", fates.devil],
  ["Saetta", fates.tower],
  ["Stella", heavens.guidingStar],
];

/** @type {(name: string, picture: () => string[], index: string, rank: number, heading: string) => Trump} */
const unnumbered = (name, picture, index, rank, heading) => ({
  name,
  picture,
  index,
  heading,
  tag: smallNumber(rank),
});

/** @type {Map<string, Trump>} */
const pictures = new Map(
  NUMBERED.map(([name, picture], i) => [`T${i + 5}`, { name, picture, index: number(i + 5) }]),
);
pictures
  .set("Angel", unnumbered("Angelo", heavens.angel, emblems.angel, 20, beats(emblems.world)))
  .set("World", unnumbered("Mondo", heavens.mercuryOnWorld, emblems.world, 19, beats(emblems.sun)))
  .set("Sun", unnumbered("Sole", heavens.spinnerInSun, emblems.sun, 18, beats(emblems.moon)))
  .set("Moon", unnumbered("Luna", heavens.stargazers, emblems.moon, 17, beats(number(16))))
  .set("Moor", unnumbered("Moro", people.moor, emblems.moor, 4, beats(number(5), 180)))
  .set("Begato", unnumbered("Bègato", people.juggler, emblems.juggler, 1, beats(emblems.moor, 180)))
  .set("Matto", { name: "Matto", picture: people.drummingFool, index: emblems.fool, band: "gold" });

export default makeTarot({
  name: "bolognese",
  ranks: "A6789TJNQK",
  pictures,
  band: "wine",
  back: porticoes,
  // In Bologna the Jacks of the round suits are maids.
  courts: { JC: ["Fantesca", maid], JD: ["Fantesca", maid] },
});
