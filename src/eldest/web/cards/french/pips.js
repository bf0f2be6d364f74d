// The French suit signs and where they go on the numeral cards.
import { around, at, circle, flat, line, mirrored, path, rect } from "../svg.js";

/** @type {Record<string, string>} */
export const FRENCH_SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** Each is centred on the origin, 100 high. @type {Record<string, string>} */
const OUTLINES = {
  S: "M0-50C12-28 45-14 45 11 45 35 16 39 4 21Q6 41 19 50H-19Q-6 41-4 21C-16 39-45 35-45 11-45-14-12-28 0-50Z",
  H: "M0 49C-12 25-47 5-47-21-47-51-8-55 0-25 8-55 47-51 47-21 47 5 12 25 0 49Z",
  D: "M0-51Q17-23 41 0 17 23 0 51-17 23-41 0-17-23 0-51Z",
  C: "M-8-6A22.5 22.5 0 1 1 8-6L9-4A22.5 22.5 0 1 1 4 17Q5 41 19 50H-19Q-5 41-4 17A22.5 22.5 0 1 1-9-4Z",
};

/** @type {(letter: string, colour?: string) => string} */
export const pip = (letter, colour = "suit") => flat(path(OUTLINES[letter], colour));

const SIDE = 22;
const END = 93;

/** Heights of the pips in each side column and in the middle one, as shares of END. @type {Record<string, number[][]>} */
const LAYOUTS = {
  2: [[], [-0.85, 0.85]],
  3: [[], [-0.9, 0, 0.9]],
  4: [[-0.9, 0.9], []],
  5: [[-0.9, 0.9], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1.12, -0.41, 0.41, 1.12], [0]],
  T: [
    [-1.12, -0.3, 0.3, 1.12],
    [-0.71, 0.71],
  ],
};

/** @type {(rank: string, letter: string) => string} */
export function pips(rank, letter) {
  const [sides, middle] = LAYOUTS[rank];
  const size = [0.58, 0.58, 0.42, 0.42, 0.39][sides.length];
  /** @type {(x: number, heights: number[]) => string} */
  const column = (x, heights) =>
    heights.map((y) => at(x, y * END, pip(letter), size, y > 0 ? 180 : 0)).join("");
  // The tinted ground keeps the indices from being counted as pips.
  return (
    flat(rect(-45, -128, 90, 256, "cream", 7)) +
    column(-SIDE, sides) +
    column(0, middle) +
    column(SIDE, sides)
  );
}

/** @param {string} letter */
export function ace(letter) {
  const scroll = line("M0 0C10-16 34-14 33-2 32 7 20 6 22-1M0 0Q8 10 17 8", "ochre", 2);
  const flourish =
    mirrored(scroll) + flat(path("M0-24Q7-14 0-5-7-14 0-24Z", "ochre"), circle(0, 9, 2.5, "ochre"));
  const rosette = flat(around(8, path("M0-4Q6-11 0-20-6-11 0-4Z", "gold")));
  const inlay =
    line(OUTLINES.S, "suit", 7) +
    pip("S") +
    at(0, -1, line(OUTLINES.S, "gold", 1.4), 0.93) +
    at(0, -3, rosette, 0.9);
  return (
    (letter === "S" ? at(0, 0, inlay, 1.08) : at(0, 0, pip(letter), 1.02)) + around(2, at(0, -82, flourish))
  );
}
