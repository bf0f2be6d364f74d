// Beasts, things and landscapes that several pictures share.
// A picture is 180 wide, centred on x = 0, and 240 high; people stand at about y = 222.
import { around, mirrored } from "../svg.js";
import { cross, features } from "./figures.js";
import { cut, disc, dot, hatch, put, repeat, rod, shape, star, taper, wash } from "./woodcut.js";

/** Ruled towards the horizon, as an engraver shades it. */
export const sky = (ink = "sky") =>
  wash(ink, "M-90 0H90V240H-90Z") +
  `<g opacity=".2">${cut(
    repeat(11, (i) => `M-90 ${196 - i * (4 + 0.35 * i)}H90`),
    0.9,
  )}</g>`;

export const night = sky("purple");

/** @param {string} [ink] */
export const ground = (ink = "lime") =>
  shape(ink, "M-90 204Q-50 192-8 201T90 198V240H-90Z", 1.8) +
  hatch([-82, 235], [6, 0], 7, "l4 -6") +
  hatch([44, 235], [6, 0], 7, "l4 -6");

export const tiles =
  shape("white", "M-90 198H90V240H-90Z", 1.8) +
  repeat(6, (i) => wash("gold", `M${30 * i - 90} 219l15 -20l15 20l-15 21Z`));

export const water = shape("blue", "M-90 186Q0 172 90 186V240H-90Z") + waves();

function waves() {
  const row = (/** @type {number} */ i) => `M${i % 2 ? -74 : -84} ${197 + 12 * i}${"q8 6 16 0".repeat(10)}`;
  return cut(repeat(4, row), 1.3, "white");
}

export const sprig =
  mirrored(shape("green", "M0 0Q2-14 13-16Q12-4 0 0Z", 1.4)) +
  cut("M0 0V-20") +
  shape("red", "M0-18Q-8-20-6-29L-2-26L0-31L2-26L6-29Q8-20 0-18Z", 1.3);

export const cloud =
  shape(
    "white",
    "M-30 10C-44 10-44-8-30-7C-30-21-12-22-7-13C0-26 21-22 21-9C38-14 44 10 28 10Q20 19 9 12Q0 20-10 12Q-21 19-30 10Z",
  ) + cut("M-7-13Q-3-7-7-3M21-9Q15-6 16-1M-22 2q5 5 11 1M0 4q5 4 10 0", 1.2);

export const flame =
  shape("red", "M0-13C3-6 8-3 7 3C6 10-6 10-7 3C-8-3-1-5 0-13Z", 1.5) + dot("gold", 0, 3, 3);

export const heart = shape("red", "M0 12C-22-3-10-19 0-7C10-19 22-3 0 12Z");

/** Upright, gripped at the origin. */
export const sceptre = rod("gold", "M0 22V-50", 3.5) + disc("gold", 0, -54, 6) + put([0, -61], cross);

export const shield =
  shape("gold", "M-21-24H21V2Q21 20 0 29Q-21 20-21 2Z") +
  mirrored(wash("ink", "M0-9L5-7L17-17L17-7L13-6L16-1L11 0L13 5L4 4L10 14L3 11L4 19L0 22Z")) +
  wash("ink", "M-3-6V-13L-8-14L-3-18Q4-21 3-6Z");

/** The sun in splendour, 70 in radius. */
export const sunFace =
  around(8, shape("gold", "M-10-34L0-70L10-34Z", 1.8)) +
  put([0, 0, 1, 22.5], around(8, shape("red", "M-7-35C-12-48 3-52-1-67C12-54 3-47 8-35Z", 1.8))) +
  disc("gold", 0, 0, 38) +
  put([0, -2, 2.1], features());

/** A crescent with a face in profile, 50 in radius. */
export const moonFace =
  shape(
    "gold",
    "M24-46A52 52 0 1 0 30 42C14 44 2 37-3 27L3 22L-4 19L3 15L-1 10L9 6L-4-12C-4-28 6-42 24-46Z",
  ) +
  dot("rose", -20, 9, 7) +
  cut("M-24-10Q-17-3-10-9M-26-18Q-18-24-10-19M-4 19Q-10 20-13 16", 2) +
  cut("M-34-28A44 44 0 0 0-30 32", 1.2);

/** Faces right, and stands 78 below its origin. @param {string} coat @param {string} mane */
export function horse(coat, mane) {
  const hoof = shape("ink", "M-4-1H4L7 7H-5Z");
  return [
    shape(mane, "M-48-18C-72-24-72 6-68 20Q-66 34-73 44C-52 40-56 10-50-4Z"),
    taper(coat, [-26, 8, 20], [-26, 42, 9], [-17, 70, 6]),
    taper(coat, [34, 4, 16], [61, 15, 9], [56, 40, 6]),
    put([-17, 71], hoof),
    put([55, 42, 1, 20], hoof),
    taper(coat, [-36, 4, 27], [-46, 42, 10], [-44, 70, 6.5]),
    taper(coat, [27, 8, 19], [28, 44, 9], [28, 70, 6.5]),
    put([-44, 71], hoof),
    put([28, 71], hoof),
    shape(mane, "M50-72C26-80 8-60 6-46L10-47L2-34L7-35L2-22L24-24Z"),
    shape(
      coat,
      "M-53-6C-53-26-34-28-18-22C-6-19 6-21 13-27C17-48 28-67 46-69L52-81L57-67C65-59 72-47 77-37C80-28 70-23 64-29C59-34 51-35 47-43C44-30 50-14 46 2C43 17 30 22 18 22C2 26-14 23-24 18C-42 22-53 10-53-6Z",
    ),
    hatch([-14, 19], [5, 0.3], 7, "l2 -5"),
    dot("ink", 58, -54, 2.2),
    dot("ink", 73, -35, 1.3),
    cut("M47-66L48-44M60-33L70-47M49-50L63-38M62-34Q40-18 14-40", 2.2, "red"),
    rod("gold", "M16-20Q28-2 46-4", 4),
  ].join("");
}

/** Faces right, and stands 22 below its origin. @param {string} coat */
export const hound = (coat) =>
  shape(
    coat,
    "M-18-4Q-30-8-27-22Q-23-12-14-11L6-13L11-24L9-33L17-28L30-31L31-26L24-22L30-20L20-15L17 2L19 19H23V22H13L9 5L-7 3L-14 12L-12 19H-8V22H-18L-21 9Z",
    1.9,
  ) +
  dot("ink", 18, -24, 1.3) +
  cut("M8-16L18-11", 3, "red");

/** Battlemented, with its foot at the origin. @param {string} ink */
export const turret = (ink) =>
  shape(ink, "M-13 0V-50L-17-55V-68H-10V-62H-4V-68H4V-62H10V-68H17V-55L13-50V0Z") +
  shape("ink", "M-3-32V-41Q0-46 3-41V-32Z") +
  hatch([7, -46], [0, 5], 9, "h5");

export const jug =
  rod("gold", "M7-12C22-14 21 2 10 5", 2) +
  shape("gold", "M-9-19H8L5-10C17-2 13 11 5 15L8 20H-8L-5 15C-13 11-17-2-5-10Z") +
  cut("M-11 2H11", 3.5, "red");

/** Small stars at the given places. @param {[number, number, number][]} places x, y and radius */
export const stars = (...places) =>
  places.map(([x, y, r]) => put([x, y], star("white", r, 4, 0.35, 0))).join("");
