// The backs of the two packs, each the same either way up.

import { bothWays } from "../frame.js";
import { beads, flat, mirrored, rect } from "../svg.js";
import { stars } from "./scenery.js";
import { cut, dot, put, repeat, star, wash } from "./woodcut.js";

/** @param {string} ink */
const bordered = (ink) =>
  flat(rect(-92, -167, 184, 334, ink, 8)) +
  cut("M-85-160H85V160H-85Z", 2, "gold") +
  beads("M-78-156V156M78-156V156", "gold", 3.5, 10.4) +
  cut("M-71-160V160M71-160V160", 1.2, "gold");

/** A night sky, with the sun between two moons. */
export function firmament() {
  const crescent = wash("cream", "M-24-6A24 24 0 1 0 24-6A25 25 0 0 1-24-6Z");
  /** @type {[number, number, number][]} */
  const places = [
    [48, -138, 11],
    [22, -148, 4],
    [56, -104, 5],
    [42, -76, 8],
    [60, -52, 4],
  ];
  return (
    bordered("navy") +
    bothWays(
      put([0, -108], crescent),
      put([0, -122], star("gold", 13, 8, 0.45, 0)),
      mirrored(stars(...places)),
    ) +
    cut("M0-62a62 62 0 0 0 0 124a62 62 0 0 0 0-124", 1.5, "gold") +
    put([0, 0, 1, 15], star("cream", 48, 12, 0.5, 0)) +
    star("gold", 57, 12, 0.48, 0) +
    dot("navy", 0, 0, 22) +
    star("cream", 18, 8, 0.45, 0)
  );
}

/** Bologna's two towers and its porticoes. */
export function porticoes() {
  const arcade =
    wash("gold", "M-71-56H71V-26H-71Z") +
    repeat(7, (i) => wash("wine", `M${20 * i - 67} -26V-42a7 7 0 0 1 14 0V-26Z`));
  /** @param {number} height */
  const tower = (height) =>
    wash("cream", `M-10 0L-8 ${-height}H8L10 0Z`) +
    repeat(Math.floor(height / 20), (i) => wash("wine", `M-2 ${-10 - 19 * i}v-6q2 -3 4 0v6Z`));
  const battlements = wash("cream", "M-11-80V-91H-6V-87H-2.5V-91H2.5V-87H6V-91H11V-80Z");
  const lozenge = wash("gold", "M0-9L9 0L0 9L-9 0Z");
  return (
    bordered("wine") +
    bothWays(
      put([14, -56], tower(84), battlements),
      put([-13, -54, 1, -7], tower(54)),
      arcade,
      mirrored(stars([50, -136, 9], [50, -90, 6])),
      cut("M-71-22H71", 2, "gold"),
    ) +
    mirrored(put([32, 0], lozenge), put([55, 0, 0.7], lozenge)) +
    star("cream", 17, 8, 0.5, 0)
  );
}
