// The suit signs of the Spanish and Italian packs. Each stands upright, centred on the origin, 100 high.
import { around, at, beads, circle, ellipse, flat, flip, limb, line, mirrored, path, rect } from "./svg.js";

/** @type {Record<string, string>} */
export const LATIN_SUITS = { S: "swords", B: "batons", C: "cups", D: "coins" };

/** Point upwards. A longer sword keeps the same hilt, whose grip is 15 from the lower end. */
export function sword(length = 100) {
  const tip = -length / 2;
  const guard = length / 2 - 25;
  return (
    path(`M0 ${tip}q6 8 6.5 18V${guard}h-13V${tip + 18}q.5-10 6.5-18Z`, "sky") +
    flat(path(`M0 ${tip + 1.5}q5.3 8 5.8 17V${guard}H0Z`, "blue")) +
    at(
      0,
      guard,
      rect(-3.5, 0, 7, 18, "red") +
        line("M-3 8l6-2M-3 13l6-2", "ink", 1) +
        circle(0, 20, 5, "gold") +
        path("M0-5Q7 1 15-3L16 2Q8 6 0 4-8 6-16 2L-15-3Q-7 1 0-5Z", "gold") +
        mirrored(circle(16, -1, 3.3, "gold")),
    )
  );
}

/** A knotty cudgel, thick end upwards. */
export function baton(length = 100, colour = "green") {
  /** @param {number} share of the length, from the top */
  const y = (share) => Math.round(length * (share - 0.5));
  const knot = path("M0-3 8-8 11-3 1 6Z", colour) + at(9.5, -5.5, ellipse(0, 0, 2, 3.3, "gold"), 1, -30);
  return (
    at(8, y(0.27), knot) +
    at(-7, y(0.42), flip(knot), 0.9) +
    at(5, y(0.6), knot, 0.75) +
    path(
      `M0 ${y(0)}c9 0 13 7 12 15Q7 ${y(0.5)} 4.5 ${y(1) - 7}q2 7-4.5 7t-4.5-7Q-7 ${y(0.5)}-12 ${y(0) + 15}c-1-8 3-15 12-15Z`,
      colour,
    ) +
    line(`M-5 ${y(0) + 9}Q-7 ${y(0.2)}-3 ${y(0.42)}`, colour === "green" ? "lime" : "gold", 2.5) +
    line(`M5 ${y(0.14)}l-1 9M2 ${y(0.44)}l-1 10M0 ${y(0.7)}v9`, "ink", 1)
  );
}

export function cup() {
  return (
    path("M-6 8C-4 32-10 37-25 41V48H25V41C10 37 4 32 6 8Z", "gold") +
    rect(-27, 41, 54, 8, "red", 3) +
    ellipse(0, 22, 11, 5.5, "green") +
    path("M-35-42C-36-10-24 12 0 12S36-10 35-42Z", "red") +
    path("M-30-11Q0-3 30-11C24 4 14 12 0 12S-24 4-30-11Z", "gold") +
    line("M0-7V12M-15-8Q-13 4-6 11M15-8Q13 4 6 11") +
    beads("M-24-25Q0-19 25-25", "gold", 5.5, 12.1) +
    rect(-39, -48, 78, 11, "gold", 5)
  );
}

export function coin() {
  return (
    circle(0, 0, 48, "gold") +
    beads("M0-41.250a41.25 41.25 0 0 0 0 82.5 41.25 41.25 0 0 0 0-82.5", "ochre", 5, 10.8) +
    circle(0, 0, 34, "orange") +
    at(0, 0, around(8, flat(path("M-6-16 0-31 6-16Z", "cream"))), 1, 22.5) +
    around(8, path("M0-6Q12-18 0-32-12-18 0-6Z", "gold")) +
    circle(0, 0, 9, "red")
  );
}

/** Stouter and plainer than the pips, to be told apart at 13 pixels. @type {Record<string, () => string>} */
const SIGNS = {
  S: () =>
    at(
      0,
      0,
      path("M0-66 14-44V24H-14V-44Z", "suit") +
        line("M0-42V16", "sky", 4) +
        limb("M0 28V52", "suit", 10) +
        limb("M-26 25H26", "gold", 10) +
        circle(0, 55, 9, "gold"),
      1,
      35,
    ),
  B: () =>
    at(
      0,
      0,
      limb("M10-10 25-22M-6 12-20 1", "suit", 10) +
        path("M0-60C17-60 23-47 20-34L8 52C8 63-8 63-8 52L-20-34C-23-47-17-60 0-60Z", "suit") +
        line("M-7-44-4-12", "lime", 5),
      1,
      35,
    ),
  C: () =>
    path("M-39-44C-40-8-26 8-7 13V28Q-10 36-29 39V49H29V39Q10 36 7 28V13C26 8 40-8 39-44Z", "suit") +
    rect(-42, -48, 84, 13, "gold", 5) +
    ellipse(0, 20, 14, 6, "gold"),
  D: () =>
    circle(0, 0, 48, "suit") +
    flat(
      circle(0, 0, 42, "gold"),
      around(8, path("M0-4Q12-19 0-33-12-19 0-4Z", "suit")),
      circle(0, 0, 8, "gold"),
    ),
};

/**
 * The sign for an index or a button, filling a square of 100. Wrap it in `suited`.
 * @param {string} letter S, B, C or D
 */
export const latinSign = (letter) => SIGNS[letter]();
