// The Spanish numeral cards and their ornamental aces.
import { leafyCrown } from "../heads.js";
import { baton, coin, cup, sword } from "../latin.js";
import {
  around,
  at,
  beads,
  circle,
  ellipse,
  flat,
  flip,
  group,
  limb,
  line,
  mirrored,
  path,
  rect,
} from "../svg.js";

/** Pips in each row, from the top. @type {Record<string, number[]>} */
const ROUND_ROWS = {
  2: [1, 1],
  3: [1, 1, 1],
  4: [2, 2],
  5: [2, 1, 2],
  6: [2, 2, 2],
  7: [2, 1, 2, 2],
  8: [2, 2, 2, 2],
  9: [2, 2, 1, 2, 2],
};

/** A lone sword or baton lies across the card. @type {Record<string, number[]>} */
const LONG_ROWS = { 4: [2, 2], 5: [2, 1, 2], 6: [3, 3], 7: [3, 1, 3], 8: [3, 2, 3], 9: [3, 3, 3] };

/** @type {(count: number, gap: number) => number[]} */
const spaced = (count, gap) => Array.from({ length: count }, (_, i) => (i - (count - 1) / 2) * gap);

/** @type {(count: number, sign: string, size: number) => string} */
function roundPips(count, sign, size) {
  const rows = ROUND_ROWS[count];
  const scale = count < 4 ? 0.9 - count * 0.04 : size;
  const heights = spaced(rows.length, [0, 0, 150, 88, 66, 53][rows.length]);
  return rows
    .flatMap((across, row) =>
      spaced(across, 45).map((x) =>
        at(x, heights[row], sign, across === 1 && count === 5 ? scale * 1.3 : scale),
      ),
    )
    .join("");
}

const BOW =
  mirrored(
    path("M0 0Q14 10 13 28L20 22 26 26Q22 6 0 0Z", "red"),
    path("M0 0C14-18 34-10 26 0S8 4 0 0Z", "red"),
  ) + circle(0, 0, 6, "gold");

/** @type {(count: number, draw: (length: number, nth: number) => string) => string} */
function longPips(count, draw) {
  if (count === 2) return at(-21, 0, draw(210, 0), 1.15) + at(21, 0, draw(210, 1), 1.15, 180);
  if (count === 3)
    return (
      [-15, 15, 0].map((turn, nth) => at(0, 0, draw(nth < 2 ? 220 : 245, nth >> 1), 1, turn)).join("") + BOW
    );
  const rows = LONG_ROWS[count];
  const crowded = count > 7;
  const scale = count > 5 ? 0.74 : 1;
  const length = (crowded ? 84 : rows.length === 3 ? 108 : 122) / scale;
  const heights = spaced(rows.length, crowded ? 90 : rows.length === 3 ? 79 : 134);
  return rows
    .flatMap((across, row) =>
      spaced(across, across === 3 ? 30 : 44).map((x, nth) =>
        across === 1
          ? at(0, 0, draw(88 / scale, 1), scale, 90)
          : at(x, heights[row], draw(length, nth + row), scale, heights[row] > 0 ? 180 : 0),
      ),
    )
    .join("");
}

/** @type {(count: number, letter: string) => string} */
function signs(count, letter) {
  if (letter === "D") return roundPips(count, coin(), 0.44);
  if (letter === "C") return roundPips(count, cup(), 0.5);
  return longPips(count, letter === "S" ? sword : (length, nth) => baton(length, nth % 2 ? "red" : "green"));
}

/**
 * The tinted ground keeps the indices from being counted as pips.
 * @type {(count: number, letter: string) => string}
 */
export const pips = (count, letter) => flat(rect(-48, -136, 96, 272, "cream", 7)) + signs(count, letter);

const LEAF = path("M0 0Q-9-13 0-26 9-13 0 0Z", "lime") + line("M0 0V-17", "ink", 1);

/** A spray of laurel, growing up and to the right. */
const LAUREL =
  line("M0 0Q26-6 36-44", "forest", 2.5) +
  [
    [10, -4, 70],
    [21, -13, 48],
    [30, -27, 30],
  ]
    .map(([x, y, turn]) => at(x, y, LEAF, 0.7, turn - 55) + at(x, y, LEAF, 0.7, turn + 25))
    .join("") +
  at(35, -40, LEAF, 0.75, 12);

/** A ribbon winding round something upright, as the parts behind it and before it. */
const winding = (/** @type {string} */ colour, /** @type {string} */ reverse) => [
  limb("M28-66Q40-56 0-44T-30-24M30 4Q42 14 0 26T-30 46", reverse, 9),
  limb("M-26-92Q-34-82 0-76T28-66M-30-24Q-34-14 0-8T30 4", colour, 9) +
    beads("M-26-88Q-20-80 0-76T28-66M-30-22Q-26-13 0-8T30 4", "gold", 3.5, 8),
];

/** @type {Record<string, () => string>} */
export const ACES = {
  D: () =>
    at(0, 118, mirrored(LAUREL), 0.95) +
    at(0, 112, BOW, 0.7) +
    around(24, path("M-7-50 0-63 7-50Z", "red")) +
    at(0, 0, coin(), 1.12) +
    at(0, -76, leafyCrown("red"), 1.45),
  C: () =>
    mirrored(limb("M40-22C72-44 74 8 34 22q-6 8 4 10", "gold", 5)) +
    at(0, 42, group("scale(1.2 1.55)", cup())) +
    path("M-42-33C-40-62-12-58-7-84H7C12-58 40-62 42-33Z", "red") +
    mirrored(line("M3-80Q6-56 15-36M6-72Q16-54 30-42", "gold", 2.5)) +
    ellipse(0, -85, 14, 5, "gold") +
    mirrored(at(0, -90, LEAF, 0.8, 55)) +
    path("M0-126Q18-102 0-90-18-102 0-126Z", "gold") +
    circle(0, -103, 3.5, "red"),
  S: () => {
    const [behind, before] = winding("red", "wine");
    return at(0, 62, mirrored(at(6, 0, LAUREL, 1.05, 14))) + behind + at(0, 0, sword(138), 1.9) + before;
  },
  B: () => {
    const sprig =
      line("M0 0 12-14", "forest", 2.5) +
      [-10, 42, 95].map((turn) => at(10, -12, LEAF, 1, turn)).join("") +
      circle(10, -12, 4, "red");
    return (
      at(30, -66, sprig) +
      at(-26, -10, flip(sprig)) +
      at(22, 26, sprig, 0.8) +
      at(0, 0, baton(118), 2.2) +
      at(0, 76, BOW, 1.1)
    );
  },
};
