// The full-length Spanish courts: the sota on foot, the cavall on his horse and the rei in his robes. All look right.
import {
  archedCrown,
  beret,
  brimmedHat,
  FIST,
  head,
  helmet,
  leafyCrown,
  pointedCrown,
  squareCap,
} from "../heads.js";
import { baton, coin, cup, sword } from "../latin.js";
import { at, beads, circle, flat, flip, limb, line, mirrored, path, rect } from "../svg.js";

/** @typedef {{cloth: string, lining: string, hose: string, horse: string, mane: string}} Livery */

/** @type {Record<string, Livery>} */
const LIVERIES = {
  S: { cloth: "blue", lining: "red", hose: "gold", horse: "white", mane: "grey" },
  B: { cloth: "green", lining: "gold", hose: "red", horse: "tan", mane: "brown" },
  C: { cloth: "red", lining: "green", hose: "blue", horse: "steel", mane: "navy" },
  D: { cloth: "orange", lining: "blue", hose: "green", horse: "umber", mane: "ink" },
};

/** @type {Record<string, import("../heads.js").Looks>} */
const LOOKS = {
  JS: { hair: "bobbed", colour: "brown", hat: helmet("red") },
  JB: { hair: "bobbed", colour: "gold", hat: brimmedHat("red", "white") },
  JC: { hair: "curled", colour: "brown", hat: beret("green", "gold"), profile: true },
  JD: { hair: "bobbed", colour: "tan", hat: squareCap("blue", "gold") },
  NS: { hair: "curled", colour: "tan", hat: helmet("blue"), beard: "moustache" },
  NB: { hair: "bobbed", colour: "brown", hat: beret("red", "white"), profile: true },
  NC: { hair: "curled", colour: "gold", hat: brimmedHat("blue", "red") },
  ND: { hair: "bobbed", colour: "brown", hat: beret("blue", "red"), beard: "moustache" },
  KS: { hair: "curled", colour: "steel", hat: pointedCrown("blue"), beard: "pointed" },
  KB: { hair: "curled", colour: "brown", hat: leafyCrown("green"), beard: "round" },
  KC: { hair: "curled", colour: "tan", hat: archedCrown("red"), beard: "forked" },
  KD: { hair: "curled", colour: "white", hat: pointedCrown("red"), beard: "round" },
};

const PALM = path("M-6 7Q-14 0-12-5L-5-2H11Q14 2 4 7Z", "skin");

/** The suit sign in a hand at the origin. @type {Record<string, () => string>} */
const HELD = {
  S: () => at(0, -37, sword(104)) + FIST,
  B: () => at(0, -37, baton(98), 1.05) + FIST,
  C: () => at(0, -34, cup(), 0.66) + PALM,
  D: () => at(0, -32, coin(), 0.64) + PALM,
};

// A body's origin is its waist, and its shoulders are at y = -46.

/** @type {(d: string, livery: Livery) => string} */
const sleeve = (d, { lining }) => limb(d, lining, 11);

/** @param {Livery} livery */
const jerkin = ({ cloth, lining }) =>
  path("M-10-52H10L24-45Q23-18 17 0H-17Q-23-18-24-45Z", cloth) +
  limb("M2-44V0", "gold", 5) +
  beads("M2-36V-4", "ink", 2.2, 7) +
  mirrored(
    path("M17-48C32-53 41-38 35-28Q26-24 20-30Z", cloth),
    line("M23-45 26-30M29-44 32-32", lining, 2.2),
  ) +
  mirrored(path("M0-43 8-54 17-49 11-38Z", "white"));

const BELT = rect(-19, -4, 38, 8, "brown", 2) + rect(-3, -5, 10, 10, "gold", 2);

const GROUND =
  flat(path("M-84 135Q-70 119-24 120T44 135Z", "lime")) +
  line("M-72 126l-3-8M-68 125l1-9M-64 124l4-6", "forest");

/** @type {(letter: string, livery: Livery, face: string) => string} */
function sota(letter, livery, face) {
  const { cloth, lining, hose } = livery;
  const leg =
    path("M2 40H24C24 60 20 72 20 82 23 96 17 112 16 130H8C7 112 5 96 8 82Q3 62 2 40Z", hose) +
    path("M6 108H21L17 130Q22 136 33 139 34 144 26 144H7Q6 136 8 130Z", "brown") +
    path("M4 102H23L21 112H6Z", "tan");
  const figure =
    path("M-22-46C-44-10-50 40-52 74Q-10 86 30 66L22-46Z", "wine") +
    leg +
    flip(leg) +
    sleeve("M-29-34-42-12-24-1", livery) +
    sleeve("M29-34 48-14 64-26", livery) +
    path("M-17 0H17Q29 22 32 46 0 56-32 46-29 22-17 0Z", cloth) +
    line("M-10 4-18 44M0 4V47M10 4 18 44", lining, 4) +
    limb("M-30 45Q0 54 30 45", "gold", 4) +
    jerkin(livery) +
    BELT +
    circle(-20, 0, 6, "skin") +
    at(0, -71, face, 0.78) +
    at(67, -29, HELD[letter]());
  return GROUND + at(-10, -16, figure);
}

/** @type {(letter: string, livery: Livery, face: string) => string} */
function rei(letter, livery, face) {
  const { cloth, lining } = livery;
  const figure =
    mirrored(path("M6 132H20L30 142Q28 146 6 145Z", "brown")) +
    path("M-20-48H20L34 134Q0 140-34 134Z", lining) +
    line("M-7 8-10 120M7 8 10 120", "ink", 1) +
    limb("M-30 126Q0 132 30 126", "gold", 8) +
    beads("M-24 127Q0 132 30 126", cloth, 4, 8) +
    rect(-20, -2, 40, 8, "gold") +
    limb("M0 6V56", "gold", 4) +
    path("M0 54 6 70H-6Z", "gold") +
    mirrored(
      path("M14-50Q36-48 38-30C44 20 46 90 52 136Q38 142 24 138C22 80 14 10 14-50Z", cloth),
      limb("M15-30C16 20 22 80 25 135", "white", 7),
      beads("M16-10C17 20 22 80 25 135", "ink", 2.8, 13),
      beads("M32 20Q36 80 41 132", "gold", 5, 15),
    ) +
    limb("M32-30 47-10 61-22", cloth, 14) +
    limb("M57-27 66-17", "white", 4) +
    limb("M-32-30-38 0-18 8", cloth, 14) +
    limb("M-16 1-20 15", "white", 4) +
    circle(-10, 9, 6, "skin") +
    path("M-12-54H12Q38-50 40-28 20-16 0-24-20-16-40-28-38-50-12-54Z", "white") +
    mirrored(beads("M20-44 34-33M14-32 30-26", "ink", 3, 11)) +
    at(0, -71, face, 0.78) +
    at(67, -29, HELD[letter]());
  return GROUND + at(-10, -16, figure);
}

/** @param {Livery} livery */
function horse({ horse: coat, mane, cloth, lining }) {
  const hoof = path("M-5 0H5L9 8H-5Z", "ink");
  const hindLeg = "C-28 62-36 76-47 88L-45 114-41 122H-51L-54 113-56 92-60 85C-56 76-60 68-66 56";
  return (
    path("M-58 10C-90 0-88 40-86 62S-88 90-88 98C-68 86-72 60-72 44Q-72 24-58 20Z", mane) +
    at(-2, -4, path(`M-28 40${hindLeg}Z`, coat) + at(-46, 122, hoof), 0.97, -13) +
    path("M40 8 76 3Q84 3 84 11L80 30 74 35 69 28 73 25 75 14Q60 24 44 32Z", coat) +
    at(72, 31, hoof, 0.9, 50) +
    path("M54-59C30-70 20-52 18-46L10-42 12-34 4-26 6-19-2-8 4 6 40-30Z", mane) +
    path(
      `M50-57Q60-57 66-48L85-21C89-13 80-7 75-12L63-23Q54-22 51-30C46-16 55 0 53 16Q52 32 42 42C40 58 36 70 34 83Q36 88 33 94V113L37 122H27L25 113 26 94Q23 89 25 84L20 50Q-6 57-28 47${hindLeg}C-78 36-72 6-46 4-30 4-16 12 6 4 14-24 26-54 50-57Z`,
      coat,
    ) +
    at(-46, 122, hoof) +
    at(32, 122, hoof) +
    line("M-28 47Q-28 36-35 28M20 50Q17 40 22 30M51-30Q49-36 53-40M78-13l4 2", "ink", 1.2) +
    path("M47-54Q44-66 50-72 57-64 55-54Z", coat) +
    path("M54-58Q68-60 69-45 60-48 54-58Z", mane) +
    circle(63, -41, 2.6, "white") +
    flat(circle(63.5, -41, 1.9, "ink"), circle(81, -19, 1.6, "ink")) +
    line("M50-53Q56-34 72-18M69-19 78-29", "red", 2.8) +
    limb("M8 8Q30 26 52 16", cloth, 5) +
    beads("M14 12Q32 25 52 16", "gold", 3, 7) +
    path("M-42 3Q-16 10 10 1L12 38Q-14 46-40 38Z", lining) +
    limb("M-39 37Q-14 45 11 37", "gold", 3)
  );
}

/** @type {(letter: string, livery: Livery, face: string) => string} */
function cavall(letter, livery, face) {
  const rider =
    path("M-20-46C-34-30-44-14-62-2Q-40 14-16 4Z", "wine") +
    sleeve("M28-40 46-52 51-72", livery) +
    limb("M0 12 22 30 14 56", livery.hose, 13) +
    path("M8 44 26 48 19 72 32 79Q32 84 8 80Z", "brown") +
    path("M-17 0H17L27 16Q4 30-23 20Z", livery.cloth) +
    limb("M25 16Q4 28-21 20", "gold", 3) +
    jerkin(livery) +
    BELT +
    sleeve("M-28-28-22-10 8-12", livery) +
    circle(14, -12, 6, "skin") +
    at(0, -72, face, 0.82);
  const upright = letter === "S" || letter === "B";
  return (
    GROUND +
    horse(livery) +
    at(-16, -10, rider, 0.9) +
    line("M0-20Q34 4 72-19", "wine", 2) +
    at(31, -78, HELD[letter](), upright ? 0.76 : 0.84, upright ? 38 : 12)
  );
}

/** @type {Record<string, typeof sota>} */
const POSES = { J: sota, N: cavall, K: rei };

/** @type {(rank: string, letter: string) => string} */
export const court = (rank, letter) =>
  POSES[rank](letter, LIVERIES[letter], head({ ...LOOKS[rank + letter], right: true }));
