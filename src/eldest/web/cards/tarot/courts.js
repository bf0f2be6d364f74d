// The court cards: fante, cavallo, regina and re, each in the livery of the suit and holding its sign.
// The picture is 180 wide and 306 high, from its top centre. The index covers its top left corner.

import { coin, cup, sword } from "../latin.js";
import {
  arm,
  cap,
  cloak,
  coronet,
  crown,
  ermine,
  gown,
  hand,
  head,
  helmet,
  leg,
  legs,
  seated,
  throne,
  tunic,
} from "./figures.js";
import { staff } from "./pips.js";
import { ground, horse, sprig, tiles } from "./scenery.js";
import { cut, put, shape } from "./woodcut.js";

/** @typedef {{main: string, second: string, hair: string, steed: string, hat: string, sign: string}} Livery */

/** Each sign is drawn as held by a hand at the origin. @type {Record<string, Livery>} */
const LIVERIES = {
  S: {
    main: "blue",
    second: "red",
    hair: "ink",
    steed: "white",
    hat: helmet("red"),
    sign: put([0, -34, 0.9], sword(106)),
  },
  B: {
    main: "green",
    second: "red",
    hair: "brown",
    steed: "tan",
    hat: cap("green", "red"),
    sign: put([0, -20], staff(122, "green", 8)),
  },
  C: {
    main: "red",
    second: "blue",
    hair: "gold",
    steed: "steel",
    hat: cap("red", "white"),
    sign: put([0, -26, 0.46], cup()),
  },
  D: {
    main: "orange",
    second: "green",
    hair: "brown",
    steed: "brown",
    hat: cap("orange", "green"),
    sign: put([0, -22, 0.38], coin()),
  },
};

const field = put([0, 66], ground());
const hall = put([0, 66], tiles);

/** @param {Livery} livery @param {string} sleeve */
const holding = ({ sign }, sleeve) => arm(sleeve, [30, 44], [43, 36]) + put([43, 36], sign) + hand([43, 36]);

/** @param {Parameters<typeof head>[0]} looks */
const face = (looks) => put([0, 0, 1.12], head({ look: 1.5, ...looks }));

/** @param {Livery} livery */
export const page = (livery) =>
  field +
  put([-62, 284, 1.4], sprig) +
  put(
    [8, 104, 1.3],
    legs(livery.second, "white"),
    arm(livery.second, [-38, 32], [-18, 48]),
    holding(livery, livery.second),
    tunic(livery.main),
    face({ hair: livery.hair, hat: livery.hat }),
  );

/** @param {Livery} livery */
export const maid = (livery) =>
  field +
  put([-66, 284, 1.4], sprig) +
  put(
    [8, 104, 1.3],
    gown(livery.second, livery.main),
    arm("white", [-36, 32], [-18, 48]),
    holding(livery, "white"),
    face({ hair: livery.hair, hat: shape("white", "M-18-4C-24-32 24-32 18-4Q0-24-18-4Z") }),
  );

/** @param {Livery} livery */
export const knight = (livery) =>
  field +
  put(
    [-2, 208, 1.08],
    horse(livery.steed, livery.steed === "white" ? "gold" : "ink"),
    shape(livery.second, "M-34-24H10L12 16Q-12 24-36 16Z"),
    cut("M-32 10Q-12 17 8 10", 3, "gold"),
  ) +
  put(
    [2, 100, 1.05, 9],
    leg("white", [0, 72], [20, 98], [12, 130]),
    put([54, -8, 1, -9], livery.sign),
    arm(livery.second, [42, 18], [54, -8]),
    tunic(livery.main),
    arm(livery.second, [-26, 42], [16, 54]),
    face({ hair: livery.hair, hat: livery.hat, look: 2.5 }),
  );

/** @param {Livery} livery */
export const queen = (livery) =>
  hall +
  put(
    [8, 104, 1.3],
    cloak(livery.second, 132),
    gown(livery.main, livery.main),
    arm(livery.main, [-30, 40], [-4, 52]),
    holding(livery, livery.main),
    face({ hair: livery.hair, long: true, hat: coronet }),
  );

/** @param {Livery} livery */
export const king = (livery) =>
  hall +
  put(
    [6, 108, 1.3],
    throne("white"),
    cloak(livery.main),
    seated("gold", livery.main),
    arm(livery.main, [-36, 40], [-30, 68]),
    holding(livery, livery.main),
    ermine,
    face({ hair: livery.hair === "gold" ? "white" : livery.hair, beard: true, hat: crown }),
  );

/** @param {(livery: Livery) => string} figure @param {string} letter the suit */
export const court = (figure, letter) => figure(LIVERIES[letter]);
