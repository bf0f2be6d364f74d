// The numeral cards in the Italian manner: curved swords and straight batons interlace; cups and coins stand in rows.
// Each design is centred on the origin, and fits 120 by 320.

import { coin, cup, sword } from "../latin.js";
import { flip, group, mirrored } from "../svg.js";
import { crown } from "./figures.js";
import { sprig } from "./scenery.js";
import { cut, disc, put, repeat, rod, shape, star } from "./woodcut.js";

/** @param {string} art */
const bothEnds = (art) => art + group("scale(1 -1)", art);

/** A turned staff of office, not the Spanish cudgel. @param {number} length @param {string} ink */
export function staff(length, ink = "green", width = 9) {
  const [end, side] = [length / 2, width / 2];
  return (
    shape(ink, `M${-side} ${-end}H${side}V${end}H${-side}Z`, 1.7) +
    bothEnds(
      shape(
        "red",
        `M${-side} ${24 - end}L${-side - 2} ${-end}Q0 ${-end - 7} ${side + 2} ${-end}L${side} ${24 - end}Z`,
        1.7,
      ) + rod("gold", `M${-side} ${25 - end}H${side}`, 3),
    )
  );
}

const rosette = star("red", 13, 6, 0.62) + disc("gold", 0, 0, 4.5, 1.4);
const flower = bothEnds(put([0, -12, 1.35], sprig)) + rosette;

/** @param {number} count */
function swords(count) {
  const pairs = Math.floor(count / 2);
  const gap = [0, 14, 13, 11, 9.4, 8.6][pairs];
  /** Blades curve side by side, so those of the two sides cross in a lattice at each end. @param {number} i */
  const sabre = (i) => {
    const radius = 188 - gap * i;
    /** @param {number} x @param {number} [r] */
    const reach = (x, r = radius) => Math.sqrt(r ** 2 - (x + 137) ** 2).toFixed(1);
    const tip = -17 - 0.66 * gap * i;
    const lean = (Math.acos((tip + 137) / radius) * 180) / Math.PI;
    return (
      rod(
        i % 2 ? "sky" : "blue",
        `M${tip} -${reach(tip)}A${radius} ${radius} 0 0 1 ${tip} ${reach(tip)}`,
        gap - 4.6,
      ) +
      put([tip, -reach(tip), gap / 10, -lean], shape("steel", "M-4.5 3L0-14L4.5 3Z", 1.6)) +
      put(
        [tip, +reach(tip), gap / 10, lean],
        rod("red", "M0 0V9", 3),
        rod("gold", pairs > 1 ? "M-3.5-1H3.5" : "M-8-1H8", 2.2),
        disc("gold", 0, 12, 3.4, 1.4),
      )
    );
  };
  const clasp =
    shape("gold", `M58 -7V7H${56 - gap * pairs}V-7Z`, 1.7) +
    repeat(pairs, (i) => disc("red", 53 - gap * i, 0, 2, 0.8));
  const middle =
    count % 2
      ? put([0, 0, pairs > 3 ? 1.05 : 1.25], sword(pairs > 2 ? 124 : 144))
      : put([0, 0, pairs > 3 ? 0.9 : 1.25], flower);
  const blades = repeat(pairs, (i) => (i % 2 ? sabre(i) + flip(sabre(i)) : flip(sabre(i)) + sabre(i)));
  return group("scale(1 .98)", blades, mirrored(clasp)) + middle;
}

/** @param {number} count */
function batons(count) {
  const pairs = Math.floor(count / 2);
  const gap = [0, 0, 17, 14, 12, 10.4][pairs];
  const lean = [0, 18, 16, 14.5, 13.5, 12.6][pairs];
  /** @param {number} i */
  const leaning = (i) =>
    put(
      [gap * (i - (pairs - 1) / 2), 0, 1, lean],
      staff(290, i % 2 ? "gold" : "green", [0, 11, 10, 8, 6.5, 5.6][pairs]),
    );
  const upright =
    count % 2
      ? staff(304, "red", pairs > 3 ? 6.5 : 8)
      : pairs < 3
        ? bothEnds(put([0, -112, 1.2], sprig))
        : "";
  const leaves = pairs < 4 ? mirrored(put([8 + 7 * pairs, 0, 1.1 - 0.05 * pairs, 90], sprig)) : "";
  return upright + leaves + repeat(pairs, (i) => leaning(i) + flip(leaning(pairs - 1 - i)));
}

/** How many stand in each row. @type {Record<number, number[]>} */
const ROWS = {
  2: [1, 1],
  3: [1, 1, 1],
  4: [2, 0, 2],
  5: [2, 1, 2],
  6: [2, 2, 2],
  7: [2, 1, 2, 2],
  8: [2, 2, 2, 2],
  9: [2, 2, 1, 2, 2],
  10: [2, 2, 2, 2, 2],
};

/** @param {number} count @param {string} sign @param {number} size of a sign that has a neighbour */
function rows(count, sign, size) {
  const layout = ROWS[count];
  const step = count === 2 ? 190 : 316 / layout.length;
  const scale = count < 4 ? 0.94 : Math.min(size, step / 108);
  const leaves = mirrored(put([28, 0, 0.85, 90], sprig));
  const signs = repeat(layout.length, (row) => {
    const y = step * (row - (layout.length - 1) / 2);
    if (layout[row] === 0) return flower;
    if (layout[row] === 2) return mirrored(put([29, y, scale], sign));
    return put([0, y, scale], sign) + (count > 3 ? put([0, y], leaves) : "");
  });
  return signs + (count === 2 ? put([0, 0, 1, 90], flower) : "");
}

const tendril =
  rod("green", "M0 0C22-6 46-22 42-46C38-62 18-58 22-44", 2.8) +
  shape("green", "M26-12Q44-6 52-20Q40-26 26-12Z", 1.4) +
  put([24, -42, 0.7], rosette);

/** @type {Record<string, () => string>} */
const ACES = {
  S: () =>
    mirrored(put([4, 62], tendril), put([4, -4], tendril)) +
    put([0, 0, 2], sword(152)) +
    put([0, -66, 1.35], crown),
  B: () =>
    bothEnds(mirrored(put([6, -14], tendril))) +
    put([0, 0, 1.9], staff(156, "green", 11)) +
    put([0, 0, 1.6], rosette) +
    bothEnds(mirrored(put([14, -100, 1.1, 50], sprig))),
  C: () =>
    mirrored(put([0, -82], tendril), put([8, 142, 1.2, 80], sprig)) +
    put([0, 142], rosette) +
    mirrored(rod("gold", "M40 4C64-4 58 44 30 52", 3.5)) +
    group("translate(0 46) scale(1.2 1.55)", cup()) +
    shape("blue", "M-42-29C-40-58-12-58-7-78H7C12-58 40-58 42-29Z") +
    cut("M0-76V-30M-5-70Q-18-50-21-30M5-70Q18-50 21-30", 2, "gold") +
    put([0, -70, 0.85], crown),
  D: () =>
    bothEnds(
      mirrored(put([0, -66], tendril)) + put([0, -62, 1], cut("M0 0V-48", 2), put([0, -48, 1.4], sprig)),
    ) + put([0, 0, 1.2], coin()),
};

/** @param {string} letter the suit @param {number} count 1 to 10 */
export function pips(letter, count) {
  if (count === 1) return ACES[letter]();
  if (letter === "S") return swords(count);
  if (letter === "B") return batons(count);
  return letter === "C" ? rows(count, cup(), 0.68) : rows(count, coin(), 0.56);
}
