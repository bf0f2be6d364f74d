// The parts that people are made of. A figure's origin is at its throat, and its feet are 140 below.
import { flip, mirrored } from "../svg.js";
import { cut, disc, dot, hatch, put, repeat, rod, shape, taper } from "./woodcut.js";

/**
 * @typedef {[x: number, y: number]} Point
 */

/** Eyes, nose and mouth about the origin, turned `look` to the right. */
export const features = (look = 0) =>
  put(
    [look, 0],
    mirrored(dot("rose", 7.5, 5.5, 3), cut("M3-5.2Q6-7.4 9.4-5", 1.2), cut("M3.4-1.6Q6-3.6 9-1.4", 1.1)),
    mirrored(dot("ink", 6, -1.2, 1.55)),
    cut(look < 0 ? "M-.6-2L-2.4 5L.8 5.8" : "M.6-2L2.4 5L-.8 5.8", 1.1),
    shape("red", "M-3.4 9.6Q0 8.8 3.4 9.6Q0 13-3.4 9.6Z", 0.7),
  );

/**
 * @param {{hair?: string, long?: boolean, beard?: boolean, hat?: string, look?: number, skin?: string}} [looks]
 *   `hat` is drawn about the middle of the face.
 */
export function head({
  hair = "brown",
  long = false,
  beard = false,
  hat = "",
  look = 0,
  skin = "skin",
} = {}) {
  const locks = long
    ? shape(hair, "M0-20C20-21 20-4 20 4C21 12 27 17 23 27Q16 31 10 24L8 0Z") + cut("M16 6Q15 14 19 23", 1)
    : shape(hair, "M0-20C17-21 19-8 18-1C23 5 20 14 11 13L0 0Z");
  const whiskers =
    shape(hair, "M-13 3Q-8 10-5 8Q0 5 5 8Q8 10 13 3C15 18 7 28 0 33C-7 28-15 18-13 3Z", 1.7) +
    cut("M-6 16Q-6 21-3 25M6 16Q6 21 3 25M0 17V26", 1) +
    shape("red", "M-3.4 11H3.4Q0 14.6-3.4 11Z", 0.8);
  return put(
    [0, -16],
    mirrored(locks),
    shape(skin, "M-5.5 10V18Q0 24 5.5 18V10Z", 1.6),
    shape(skin, "M-13.5-6C-13.5-20 13.5-20 13.5-6C14 8 8 16.5 0 16.5C-8 16.5-14 8-13.5-6Z", 1.8),
    features(look),
    shape(hair, "M-15-3C-18-26 18-26 15-3Q11-11 0-13.5Q-11-11-15-3Z", 1.6),
    beard ? whiskers : "",
    hat,
  );
}

export const crown =
  shape("gold", "M-15-11L-21-32L-9-23L0-37L9-23L21-32L15-11Q0-15-15-11Z") +
  cut("M-16-17Q0-21 16-17") +
  mirrored(disc("red", 21, -33, 2.6, 1.3)) +
  disc("red", 0, -38, 2.8, 1.3);

export const coronet =
  shape("gold", "M-13-13L-18-27L-10-22L-7-31L0-24L7-31L10-22L18-27L13-13Q0-18-13-13Z", 1.9) +
  mirrored(disc("white", 18, -28, 2.3, 1.2), disc("white", 7, -32, 2.3, 1.2));

export const cross = rod("gold", "M0 0V-13M-5-8H5", 2.2);

/** @param {string} ink @param {string} feather */
export const cap = (ink, feather) =>
  shape(feather, "M-10-22C-14-40 4-50 20-44C10-40 6-32 4-24Z", 1.8) +
  shape(ink, "M-16-10C-28-18-12-28 4-27C22-27 27-16 16-10Z") +
  shape("gold", "M-17-9Q0-14 17-9L17-14Q0-19-17-14Z", 1.6);

/** @param {string} ink */
export const brimmedHat = (ink) =>
  shape("red", "M-14-15C-14-35 14-35 14-15Z") +
  shape(ink, "M0-12C-14-11-32-2-35-14C-34-25-14-20 0-19C14-20 34-25 35-14C32-2 14-11 0-12Z");

/** @param {string} plume */
export const helmet = (plume) =>
  shape(plume, "M5-25C14-44-14-52-24-28C-18-32-12-28-10-20Z", 1.8) +
  shape("steel", "M-17-8C-18-33 18-33 17-8Z") +
  shape("gold", "M-20-5Q-8-11 0-10Q8-11 20-5L18-12Q8-15 0-18Q-8-15-18-12Z", 1.6);

/** @param {Point} place @param {string} [skin] */
export const hand = ([x, y], skin = "skin") =>
  put([x, y], disc(skin, 0, 0, 5.4, 1.7), cut("M0-1.7H4.5M0 1.5H4.5", 0.8));

/** An arm from the shoulder on the elbow's side. @param {string} ink @param {Point} elbow @param {Point} grip @param {string} [skin] */
export function arm(ink, elbow, grip, skin = "skin") {
  const shoulder = 17 * Math.sign(elbow[0]);
  const [full, cuff] = ink === skin ? [10, 6] : [14, 9];
  return taper(ink, [shoulder, 11, full], [...elbow, full - 2], [...grip, cuff]) + hand(grip, skin);
}

/** A leg from the hip, its shoe pointing `toe` (1 right, -1 left). @param {string} ink @param {Point} hip @param {Point} knee @param {Point} ankle @param {string} [shoe] */
export function leg(ink, hip, knee, ankle, toe = 1, shoe = "ink") {
  const foot = shape(shoe, "M-4-3H4Q7 2 16 5Q15 8 8 8H-5Z", 1.7);
  /** @type {Point} */
  const calf = [(2 * knee[0] + ankle[0]) / 3, (2 * knee[1] + ankle[1]) / 3];
  return (
    taper(ink, [...hip, 17], [...knee, 10.5], [...calf, 11.5], [...ankle, 6]) +
    put(ankle, toe > 0 ? foot : flip(foot))
  );
}

/** Standing legs in parti-coloured hose. @param {string} left @param {string} right @param {string} [shoe] */
export const legs = (left, right, shoe) =>
  leg(left, [-10, 70], [-12, 102], [-13, 133], -1, shoe) +
  leg(right, [10, 70], [15, 102], [16, 133], 1, shoe);

const belt = shape("gold", "M-15 41Q0 45 15 41V48Q0 52-15 48Z", 1.6);

/** @param {string} ink */
const bodice = (ink) =>
  shape(ink, "M-19 5Q0-2 19 5L14 46H-14Z") +
  shape("gold", "M-13 2Q0 0 13 2Q12 17 0 18Q-12 17-13 2Z", 1.5) +
  repeat(3, (i) => disc("gold", 0, 23 + 7 * i, 2.1, 1)) +
  mirrored(hatch([11, 24], [-0.4, 4.5], 4, "h4"));

/** A man's doublet, to mid-thigh. @param {string} ink @param {string} half the ink of its right half */
export const tunic = (ink, half = ink) =>
  shape(ink, "M-20 5Q0-3 20 5L15 45L27 77Q0 86-27 77L-15 45Z") +
  shape(half, "M0 1Q10 1 20 5L15 45L27 77Q14 81.5 0 81.5Z", 1.6) +
  mirrored(cut("M6 53L9 74M12 52L18 72")) +
  shape("gold", "M-25 72Q0 81 25 72L27 78Q0 87-27 78Z", 1.6) +
  repeat(3, (i) => disc("gold", 0, 18 + 8 * i, 2.2, 1)) +
  belt +
  mirrored(shape("white", "M0 8L8 14L16 3L6-1Z", 1.5));

/** A standing woman's dress. @param {string} top @param {string} skirt */
export const gown = (top, skirt) =>
  mirrored(shape("ink", "M6 134Q12 146 22 142L18 132Z")) +
  shape(skirt, "M-14 44C-26 68-31 105-37 133Q0 144 37 133C31 105 26 68 14 44Z") +
  shape("white", "M-3 48L-13 136H13L3 48Z", 1.5) +
  repeat(5, (i) => dot(top, 0, 72 + 12.5 * i, 1.6 + 0.3 * i)) +
  mirrored(cut("M10 56Q20 88 22 124")) +
  hatch([21, 76], [0.9, 5.5], 9, "l4 -2") +
  shape("gold", "M-35.5 125Q0 136 35.5 125L37 133Q0 144-37 133Z", 1.7) +
  bodice(top) +
  belt;

/** Robes of one who sits facing us. @param {string} top @param {string} skirt */
export const seated = (top, skirt) =>
  mirrored(shape("ink", "M8 130Q13 146 27 141L22 128Z")) +
  shape(
    skirt,
    "M-15 45C-30 54-42 62-41 78C-38 96-40 114-45 130Q0 141 45 130C40 114 38 96 41 78C42 62 30 54 15 45Z",
  ) +
  cut("M-20 70Q0 84 20 70M-18 83Q0 102 18 83M-15 100Q0 120 15 100") +
  mirrored(cut("M25 80Q22 104 25 126"), hatch([31, 88], [0.2, 5.5], 6, "l6 -2")) +
  shape("gold", "M-43 122Q0 133 43 122L45 130Q0 141-45 130Z", 1.7) +
  bodice(top) +
  belt;

/** Hangs behind a figure, down to `hem`. @param {string} ink */
export const cloak = (ink, hem = 126) =>
  shape(ink, `M-18 2C-38 14-42 ${hem * 0.6}-49 ${hem}Q0 ${hem + 8} 49 ${hem}C42 ${hem * 0.6} 38 14 18 2Z`) +
  mirrored(cut(`M31 36Q37 ${hem * 0.7} 40 ${hem - 4}`));

export const ermine =
  shape("white", "M-10-1Q-24 2-27 17Q-14 27 0 25Q14 27 27 17Q24 2 10-1Z", 1.8) +
  mirrored(cut("M18 10v4M10 16v4", 2));

/** @param {string} ink */
export const throne = (ink) =>
  shape(ink, "M-46 100V-14Q0-48 46-14V100Z") +
  cut("M-38 60V-9Q0-37 38-9V60", 1.4, "gold") +
  mirrored(
    shape("gold", "M44-20H53V138H44Z"),
    disc("gold", 48.5, -26, 6.5),
    shape("brown", "M36 66H60V138H36Z"),
    hatch([51, 80], [0, 5.5], 10, "h8"),
    disc("gold", 54, 66, 8),
  );

/** Both wings of a figure. @param {string} ink @param {string} shoulder */
export const wings = (ink, shoulder) =>
  mirrored(
    shape(ink, "M12 12C22-20 46-36 72-38Q74-24 64-17Q72-8 58 3Q64 14 48 19Q50 32 34 32Q30 44 14 40Z"),
    cut("M64-17L44-11M58 3L38 2M48 19L31 13M34 32L24 22"),
    shape(shoulder, "M12 12C20-14 38-29 58-35Q54-20 43-15Q43-2 33 2Q32 15 16 24Z", 1.6),
  );

export const turban =
  shape("red", "M-9-28Q0-48 9-28Z") +
  shape("white", "M-15-6C-32-18-18-33 0-32C18-33 32-18 15-6Q0-16-15-6Z") +
  cut("M0-12Q-8-24-19-24M0-12Q8-24 19-24M-6-20Q0-28 9-30", 1.2) +
  disc("green", 0, -17, 3.8, 1.5);
