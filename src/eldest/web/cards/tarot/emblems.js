// Signs for the corners of the cards that have no number. Each fills a square of 100, and shows on a dark ground.
import { around, mirrored } from "../svg.js";
import { brimmedHat, features, head, turban } from "./figures.js";
import { globe } from "./heavens.js";
import { foolsCap } from "./people.js";
import { cut, disc, dot, put, rod, shape, star } from "./woodcut.js";

export const angel =
  mirrored(shape("white", "M6-4C16-28 34-36 54-38Q54-20 44-14Q48-2 34 4Q32 18 10 20Z")) +
  shape("gold", "M-8-12H8L26 48H-26Z") +
  disc("gold", 0, -28, 20) +
  disc("skin", 0, -25, 12);

export const world = dot("white", 0, 0, 50) + put([0, 0, 0.88], globe);

export const sun = star("gold", 54, 12, 0.62, 0) + disc("gold", 0, 0, 28) + put([0, -2, 1.6], features());

export const moon = shape("white", "M22-46A48 48 0 1 0 42 26A41 41 0 0 1 22-46Z");

export const moor = put([0, 20, 1.75], disc("tan", 0, 1, 16, 1.4), features(), turban);

export const juggler = put([0, 44, 1.5], head({ hair: "gold", hat: brimmedHat("lime") }));

export const fool = put([0, 25, 1.55], disc("skin", 0, 0, 15, 1.8), put([0, -1], features()), foolsCap);

/** Stands for trumps wherever a suit's sign would. */
export const trumps =
  disc("navy", 0, 0, 48) +
  star("gold", 44, 8, 0.45, 0) +
  around(4, cut("M0 0V-24", 2, "navy")) +
  dot("navy", 0, 0, 7);

export const crossedStaves = mirrored(
  put(
    [0, 0, 1, 36],
    shape("suit", "M-8-40L-12-54Q0-61 12-54L8-40V40L12 54Q0 61-12 54L-8 40Z"),
    rod("gold", "M-7-36H7M-7 36H7", 4),
  ),
);
