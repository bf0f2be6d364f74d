// Faces, hair and hats for the court cards. A head looks left; its origin is mid-face, its brow at y = -17, its chin at 25.
import { at, beads, circle, flat, flip, limb, line, mirrored, path, rect } from "./svg.js";

/** @type {(x: number, width: number) => string} */
const eye = (x, width) =>
  flat(path(`M${x - width}-3.5q${width}-5 ${2 * width} 0q${-width} 4.5 ${-2 * width} 0Z`, "white")) +
  flat(circle(x - 0.8, -3.7, 2.2, "ink")) +
  line(`M${x - width}-3.5q${width}-5 ${2 * width} 0`, "ink", 1.4);

const blush = (/** @type {number} */ x) => `<g opacity=".55">${flat(circle(x, 7, 4.5, "rose"))}</g>`;

const THREE_QUARTERS =
  path("M-16-19C-19-6-19 4-15 13-12 21-7 25-2 25 8 24 17 14 18 2V-19Z", "skin") +
  blush(8) +
  eye(-11, 4) +
  eye(5.5, 5) +
  line("M-15.5-10Q-10-13-6-9.5-4-4-8 6q2 2.5 6 1M0-10Q6-13.5 12-9.5", "ink", 1.2);

/** @type {Record<string, string>} */
const MOUTHS = {
  plain: flat(path("M-7 15q4 5 9 0Z", "rose")) + line("M-9 13.5q6 3 13-1", "wine", 1.4),
  painted:
    flat(path("M-9 13q3-2 5.5-.5 3-1.5 7.5 0-6 9-13 .5Z", "red")) + line("M-9 13q6 3 13-.5", "wine", 0.8),
  grin: path("M-11 11q8 3 18-2C4 22-8 22-11 11Z", "white"),
};

const PROFILE =
  path("M-13-19Q-17-11-15-6L-22 6Q-21 9-16 9L-17 13-15 15-15.5 18Q-17 26-7 25 12 22 17 4V-19Z", "skin") +
  blush(-2) +
  eye(-7.5, 4.2) +
  line("M-13-10Q-7-13-1-9M-16 8.5q3 0 3-3", "ink", 1.2) +
  line("M-15 15q4 0 7-2", "wine", 1.4);

/** @type {(x: number, y: number, colour: string) => string} */
const curl = (x, y, colour) =>
  circle(x, y, 6, colour) + line(`M${x - 2.5} ${y}a2.5 2.5 0 1 1 2.5 2.5`, "ink", 1);

/** Each gives the hair behind the face and the hair before it. @type {Record<string, (colour: string) => string[]>} */
const HAIR = {
  curled: (colour) => [
    path("M-17-19Q-25-4-23 16H0V-19Z", colour) + curl(-21, 17, colour),
    path("M9-19C17-10 14 6 13 18H28C27 4 28-10 20-19Z", colour) +
      line("M15-16Q20-4 18 13M19-15Q24-4 23 13", "ink", 0.9) +
      curl(26, 17, colour) +
      curl(17, 20, colour),
  ],
  bobbed: (colour) => [
    path("M-17-19C-26-6-27 12-19 17H0V-19Z", colour),
    path("M-17-19V-14Q2-17 13-12C15 0 14 10 11 17 32 25 33-4 20-19Z", colour) +
      line("M17-12Q22 4 17 15M21-11Q28 4 23 14", "ink", 0.9),
  ],
  long: (colour) => [
    mirrored(path("M0-20H18C30-8 22 2 28 11S28 24 33 28Q20 34 14 24H0Z", colour)) +
      mirrored(line("M21-6C20 8 25 10 23 18q0 6 3 9M17 14q0 8 3 12", "ink", 0.9)),
    path("M-4-20Q-8-12-18-9L-18-20ZM-4-20Q2-11 14-10 15 0 18 5 24-8 19-20Z", colour) +
      circle(17, 10, 2.6, "white"),
  ],
};

/** @type {Record<string, string>} */
const BEARDS = {
  forked: "C17 22 14 36 5 43Q0 40-3 33-6 40-12 42C-19 32-20 18-17 6",
  pointed: "C17 22 8 34-6 45-16 34-20 18-17 6",
  round: "C20 18 16 24 13 27Q12 35 4 35-2 41-9 35-17 34-17 25-21 16-17 6",
};

const NECK = path("M-8 31V14L10 10V31", "skin");

const MOUSTACHE = "M0 0C5-3 8 4 15 0 13 8 4 7 0 3Z";

/**
 * @typedef {object} Looks
 * @property {string} hair "curled", "bobbed" or "long"
 * @property {string} colour of the hair
 * @property {string} hat markup
 * @property {string} [beard] "forked", "pointed", "round", or "moustache" for that alone
 * @property {string} [mouth] "plain", "painted" or "grin"
 * @property {boolean} [profile]
 * @property {boolean} [right] looks right
 */

/** @param {Looks} looks */
export function head({ hair, colour, hat, beard, mouth = "plain", profile, right }) {
  const [behind, before] = HAIR[hair](colour);
  let art = (profile ? "" : behind) + NECK + (profile ? PROFILE : THREE_QUARTERS + MOUTHS[mouth]);
  if (beard && beard in BEARDS) {
    art += path(`M-17 6Q-12 19-4 19T16 0${BEARDS[beard]}Z`, colour);
    art += line("M-11 22q-1 6 1 11M-4 23v7M3 22q2 6-1 11M10 17q1 5-1 9", "ink", 0.9);
  }
  if (beard)
    art += profile
      ? at(-16, 9.5, path(MOUSTACHE, colour))
      : at(-4, 9, mirrored(path(MOUSTACHE, colour)), 0.9);
  art += (profile ? at(-5, 0, before) : before) + at(profile ? 0 : 1, -17, hat);
  return right ? flip(art) : art;
}

// A hat's origin is the middle of the brow.

/** @param {string} jewel */
const circlet = (jewel) =>
  path("M-21 1Q0-3 21 1L22-7Q0-11-22-7Z", "gold") + beads("M-15-4Q0-6.5 16-4", jewel, 4, 7.5);

/** @param {string} velvet */
export const pointedCrown = (velvet) =>
  path("M-21-7C-24-30 24-30 21-7Z", velvet) +
  path("M-22-7-28-25Q-19-13-14-16L-13-26Q-7-9 0-28 7-9 13-26L14-16Q19-13 28-25L22-7Z", "gold") +
  mirrored(circle(28, -25, 2.5, "white"), circle(13, -26, 2.5, "white")) +
  circle(0, -28, 2.8, "white") +
  circlet(velvet);

/** @param {string} velvet */
export const archedCrown = (velvet) =>
  path("M-20-7C-36-26-10-28 0-22 10-28 36-26 20-7Z", velvet) +
  mirrored(limb("M20-7C34-25 10-27 0-21", "gold", 3)) +
  limb("M0-7V-22", "gold", 5) +
  circle(0, -27, 3.8, "gold") +
  circlet(velvet);

/** @param {string} jewel */
export const leafyCrown = (jewel) => {
  const leaf =
    path("M-4 0-3-7C-12-5-11-16-4-13Q-5-18 0-22 5-18 4-13C11-16 12-5 3-7L4 0Z", "gold") +
    flat(circle(0, -11, 2, jewel));
  return mirrored(at(16, -6, leaf, 0.9, 20)) + at(0, -8, leaf) + circlet(jewel);
};

/** @param {string} jewel */
export const tiara = (jewel) =>
  path("M-20-1-24-16Q-15-9-12-21-6-13 0-26 6-13 12-21 15-9 24-16L20-1Q0-6-20-1Z", "gold") +
  mirrored(circle(24, -17, 2.5, "white"), circle(12, -22, 2.5, "white"), flat(circle(12, -9, 2.2, jewel))) +
  circle(0, -27, 2.8, "white") +
  path("M0-17 4-11 0-6-4-11Z", jewel);

/** @param {string} colour */
const plume = (colour) =>
  path("M0 0C-2-20 22-26 34-8Q28-11 26-9L24-6 20-9 16-4 12-7Q6-4 0 0Z", colour) +
  line("M1-2Q10-20 28-12", "ink", 0.9);

/** @type {(cloth: string, feather: string) => string} */
export const beret = (cloth, feather) =>
  at(4, -12, plume(feather)) +
  path("M-19-4C-38-10-22-24-2-22S34-10 20-3Z", cloth) +
  line("M-14-6-18-15M-4-7-5-18M8-7 11-16", "gold", 1.8) +
  path("M-20 1Q0-3 21 2V-5Q0-10-20-6Z", "gold");

/** @type {(cloth: string, feather: string) => string} */
export const brimmedHat = (cloth, feather) =>
  path("M-17-4-14-22Q0-28 14-22L18-4Z", cloth) +
  path("M-17-4-16-11Q0-14 17-10L18-4Z", "gold") +
  at(7, -7, plume(feather), 0.95, -12) +
  path("M-31-3Q0-11 30 1 26 6 18 3 0-2-18 1-27 3-31-3Z", cloth);

/** @type {(cloth: string, trim: string) => string} */
export const squareCap = (cloth, trim) =>
  path("M-20-2-26-24Q0-30 26-24L21-2Z", cloth) +
  path("M-21 1-23-13H-15V-8H-9V-15H-2V-9H4V-15H11V-8H16V-13H24L21 1Q0-3-21 1Z", trim) +
  beads("M-18-20Q0-24 19-20", "white", 3, 7.2);

/** @param {string} feather */
export const helmet = (feather) =>
  at(0, -16, plume(feather), 0.85, 8) +
  path("M-20-2C-20-29 21-29 21-2Z", "steel") +
  line("M-12-9Q-10-17-3-19", "white", 2.5) +
  path("M-30-7Q-14-3 0-6T31-5Q22 5 0 0-22 4-30-7Z", "gold");

/** A fist round something upright, at the origin. */
export const FIST = rect(-7, -7, 14, 14, "skin", 5) + line("M-7-2.5H0M-7 2H0", "ink", 1);
