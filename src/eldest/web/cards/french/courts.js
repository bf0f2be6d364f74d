// The double-headed French courts and the Joker. Each is drawn from the waist up, then turned about the centre.
import { bothWays } from "../frame.js";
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
  tiara,
} from "../heads.js";
import { sword } from "../latin.js";
import { around, at, beads, circle, ellipse, flat, flip, limb, line, mirrored, path, rect } from "../svg.js";
import { pip } from "./pips.js";

/** @typedef {(letter: string, cloth: string, lining: string) => string} Dress */

const ermine = (/** @type {number[]} */ [x, y]) => flat(path(`M${x} ${y}l2 6-2-1-2 1Z`, "ink"));

/** @type {Dress} */
const mantle = (letter, cloth, lining) =>
  path("M-24-54H24V0H-24Z", lining) +
  line("M-20-30 0-20 20-30M-20-20 0-10 20-20", "gold", 3) +
  mirrored(
    path("M20-55C40-52 62-48 70-34Q77-20 77 0H18Z", cloth),
    limb("M52-47Q67-30 66 0", "gold", 4),
    beads("M54-44Q67-28 66 0", lining, 2.5, 6),
    at(48, -22, pip(letter, "gold"), 0.19),
    path("M12-56Q30-58 42-50C32-36 31-18 33 0H17C14-20 20-36 12-56Z", "white"),
    ...[
      [30, -50],
      [23, -41],
      [26, -30],
      [22, -20],
      [27, -13],
    ].map(ermine),
  );

/** @type {Dress} */
const gown = (letter, cloth, lining) =>
  mirrored(
    path("M20-42 44-72Q36-84 20-82Z", "white"),
    line("M24-48 35-76M28-50 40-70", "grey", 1),
    path("M38-30H64Q76-16 77 0H34Z", lining),
    beads("M44-14Q58-20 71-15", "gold", 3.5, 6),
    path("M28-47C48-56 72-42 68-24Q52-16 36-22Z", cloth),
    line("M40-46Q49-36 47-23M51-45Q61-36 58-24", "gold", 2.5),
    path("M0-46H30Q41-26 36 0H0Z", cloth),
  ) +
  path("M-22-34H22L12 0H-12Z", lining) +
  at(0, -15, pip(letter, "white"), 0.15) +
  path("M-27-47-9-52H9L27-47Q22-28 0-28T-27-47Z", "skin") +
  beads("M-14-44Q0-28 14-44", "ink", 5.5, 5.6) +
  beads("M-14-44Q0-28 14-44", "white", 3.8, 5.6) +
  limb("M-28-47Q-23-28 0-28T28-47M-20-33-13 0M20-33 13 0", "gold", 3);

/** @type {Dress} */
const doublet = (letter, cloth, lining) =>
  mirrored(
    path("M30-50C58-50 77-34 77 0H30Z", lining),
    line("M46-42Q54-22 52 0M57-38Q66-22 65 0", "gold", 4),
    path("M0-53H18L40-49Q34-26 40 0H0Z", cloth),
    path("M33-51Q52-54 61-41 48-40 38-28Z", "gold"),
    line("M43-49 39-38M51-48 45-38", "ink", 1),
    at(22, -21, pip(letter, "white"), 0.18),
  ) +
  rect(-6, -46, 12, 46, "gold") +
  beads("M0-28V-6", lining, 5, 8) +
  mirrored(path("M0-42 12-56 26-50 16-34Z", "white"));

/** @type {Record<string, Dress>} */
const DRESS = { K: mantle, Q: gown, J: doublet };

// What the figures hold, with the grip at the origin.

const staff = (/** @type {number} */ top, colour = "gold") => limb(`M0 16V${top}`, colour, 3.5);
const leaf = path("M0 0Q2-14 16-16 16-2 0 0Z", "green");
const STEM = limb("M0 14Q-3-30 0-62", "green", 2) + at(-1, -26, leaf) + at(-1, -38, flip(leaf));
const BLADE = at(0, -44, sword(118));
const AXE =
  staff(-92, "brown") +
  path("M-3-88H5Q13-88 19-97C28-84 28-70 19-58Q13-70 5-70H-3L-13-79Z", "steel") +
  line("M19-88Q22-78 19-67", "white", 2);
const HALBERD =
  staff(-76, "red") +
  path("M0-102Q10-84 4-76 12-74 16-82 18-64 3-66H-3Q-18-64-16-82-12-74-4-76-10-84 0-102Z", "steel") +
  ellipse(0, -62, 6, 3.5, "gold");
const PENNANT =
  path("M0-84H25L17-73 25-62H0Z", "red") +
  line("M2-73H14", "gold", 4) +
  staff(-86, "brown") +
  path("M0-103 5-90 0-84-5-90Z", "steel");
const ARROW =
  staff(-80, "tan") +
  path("M0-102 10-76 0-81-10-76Z", "steel") +
  mirrored(path("M2-34 10-26V-10L2-17Z", "red"));
const ORB =
  staff(-64) +
  limb("M0-84V-99M-6-93H6", "gold", 3) +
  circle(0, -72, 13, "blue") +
  limb("M-12-72H12M0-72V-84", "gold", 3) +
  ellipse(0, -54, 6, 3, "gold");
const LILY =
  staff(-66) +
  mirrored(path("M2-66C4-90 24-84 17-70Q12-78 6-66Z", "gold")) +
  path("M0-100Q13-84 3-66H-3Q-13-84 0-100Z", "gold") +
  rect(-8, -68, 16, 6, "red", 2) +
  circle(0, -44, 4.5, "red");
const ROSE =
  STEM +
  at(
    0,
    -76,
    around(5, circle(0, -10, 9, "red")) +
      at(0, 0, around(5, circle(0, -5, 5, "rose")), 1, 36) +
      circle(0, 0, 4, "gold"),
  );
const TULIP =
  STEM +
  path("M0-96Q14-80 0-62-14-80 0-96Z", "gold") +
  path("M0-60C-18-60-14-80-16-91Q-2-86 0-72 2-86 16-91C14-80 18-60 0-60Z", "red");
const DAISY = STEM + at(0, -76, around(10, ellipse(0, -12, 4, 8, "white")) + circle(0, 0, 6.5, "gold"));
const QUILL =
  path("M0-14C-16-40-14-80 8-100 20-72 16-38 0-14Z", "lime") +
  line("M0 14Q-1-50 7-90M1-40l9-12M2-56l10-12M0-36l-8-12M1-54l-8-12M4-70l-6-9");

/** @type {Record<string, [held: string, looks: import("../heads.js").Looks]>} */
const FIGURES = {
  KS: [BLADE, { hair: "curled", colour: "steel", beard: "forked", hat: pointedCrown("blue"), right: true }],
  KH: [LILY, { hair: "curled", colour: "tan", beard: "round", hat: archedCrown("red") }],
  KD: [AXE, { hair: "curled", colour: "white", beard: "pointed", hat: leafyCrown("red"), right: true }],
  KC: [ORB, { hair: "curled", colour: "brown", beard: "forked", hat: archedCrown("green") }],
  QS: [LILY, { hair: "long", colour: "ink", hat: tiara("blue"), right: true }],
  QH: [ROSE, { hair: "long", colour: "gold", hat: tiara("red") }],
  QD: [TULIP, { hair: "long", colour: "brown", hat: leafyCrown("blue") }],
  QC: [DAISY, { hair: "long", colour: "orange", hat: tiara("green"), right: true }],
  JS: [
    PENNANT,
    {
      hair: "curled",
      colour: "tan",
      beard: "moustache",
      hat: squareCap("blue", "gold"),
      profile: true,
      right: true,
    },
  ],
  JH: [QUILL, { hair: "bobbed", colour: "gold", hat: beret("red", "white"), profile: true }],
  JD: [HALBERD, { hair: "curled", colour: "brown", hat: helmet("red") }],
  JC: [ARROW, { hair: "bobbed", colour: "ochre", hat: brimmedHat("green", "red") }],
};

/** Cloth and lining, in colours that agree with the suit. @type {Record<string, [string, string]>} */
const LIVERIES = { S: ["navy", "blue"], H: ["red", "wine"], D: ["suit", "ochre"], C: ["forest", "green"] };

/** @type {(body: string, face: string, held: string, belt: string) => string} */
const halves = (body, face, held, belt) =>
  bothWays(body, at(0, -76, face, 1.1)) +
  rect(-79, -5, 158, 10, "gold", 4) +
  beads("M-70 0H71", belt, 4.5, 10) +
  bothWays(at(62, -25, held + FIST));

/** @type {(rank: string, letter: string) => string} */
export function court(rank, letter) {
  const [held, looks] = FIGURES[rank + letter];
  const [cloth, lining] = LIVERIES[letter];
  return halves(
    DRESS[rank](letter, cloth, lining),
    head({ ...looks, mouth: rank === "Q" ? "painted" : "plain" }),
    held,
    cloth,
  );
}

export const STAR = path("M0-50 13-17 49-15 21 8 31 43 0 23-31 43-21 8-49-15-13-17Z", "purple");

export function joker() {
  const bell = (/** @type {number} */ x, /** @type {number} */ y) => circle(x, y, 3.8, "gold");
  const horn = (/** @type {string} */ colour) =>
    path("M0-2C4-26 34-30 34-4Q26-14 20 0Z", colour) + bell(34, -1);
  const cap =
    path("M-11-4Q-12-26 6-29 2-18 11-4Z", "gold") +
    bell(8, -27) +
    horn("purple") +
    flip(horn("red")) +
    path("M-21 2Q0-3 21 2V-4Q0-9-21-4Z", "white");
  const side = (/** @type {string} */ colour) =>
    path("M0-53H18C58-50 77-34 77 0H0Z", colour) +
    flat(...[14, 36, 58].map((x) => path(`M${x}-24l7 9-7 9-7-9Z`, "cream")));
  const collar =
    path("M-16-55-46-42-28-39-26-24-11-35 0-20 11-35 26-24 28-39 46-42 16-55Z", "gold") +
    mirrored(bell(26, -24), bell(44, -42)) +
    bell(0, -20);
  const bauble = staff(-66, "white") + beads("M0-12V-62", "red", 3.5, 8) + at(0, -80, STAR, 0.42);
  return halves(
    side("red") + flip(side("purple")) + collar,
    head({ hair: "bobbed", colour: "orange", hat: cap, mouth: "grin" }),
    bauble,
    "purple",
  );
}
