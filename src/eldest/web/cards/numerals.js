// The corner indices are strokes, not type, so that they are equally bold and wide on every device.
import { group, line } from "./svg.js";

/** Each is 24 wide and 40 high, from its top left. @type {Record<string, string>} */
const STROKES = {
  0: "M12 0C3 0 1 9 1 20S3 40 12 40 23 31 23 20 21 0 12 0Z",
  1: "M4 8 14 0V40",
  2: "M1 9C2-3 23-3 23 10 23 21 5 27 1 40H24",
  3: "M2 0H22L10 16C28 14 28 40 11 40Q3 40 0 34",
  4: "M18 40V0L-1 28H26",
  5: "M22 0H4L2 18C12 11 24 16 24 27 24 42 5 43 0 34",
  6: "M19 0C6 1 0 13 0 27 0 44 24 44 24 27 24 13 4 12 0 26",
  7: "M0 0H24Q11 18 8 40",
  8: "M12 18C-2 16-1 0 12 0S26 16 12 18C-4 20-4 40 12 40S28 20 12 18Z",
  9: "M5 40C18 39 24 27 24 13 24-4 0-4 0 13 0 27 20 28 24 14",
  A: "M-2 40 12 0 26 40M3 28H21",
  B: "M2 40V0H11C25 0 25 18 11 18H2M11 18C28 18 28 40 11 40H2",
  C: "M24 6C18-4-1-2-1 20S18 44 24 34",
  D: "M1 0V40H8C30 40 30 0 8 0Z",
  F: "M23 0H3V40M3 19H19",
  H: "M0 0V40M24 0V40M0 19H24",
  J: "M10 0H21V28C21 44 1 43 1 30",
  K: "M1 0V40M23 0 1 24M10 16 25 40",
  N: "M0 40V0L24 40V0",
  Q: "M12 0C2 0-2 8-2 19S2 38 12 38 26 30 26 19 22 0 12 0ZM14 27 27 43",
  R: "M1 40V0H11C27 0 27 21 11 21H1M12 21 24 40",
  S: "M22 5C16-3 1-1 1 10 1 22 23 17 23 29 23 42 6 43 0 34",
  V: "M-2 0 12 40 26 0",
};

/** @param {string} index */
export const canDraw = (index) => Object.hasOwn(STROKES, index);

/**
 * A rank in the suit's colour, 40 high, hanging from the origin and centred on it.
 * @param {string} rank one or two digits, or a letter that `canDraw`
 */
export function numeral(rank) {
  if (rank.length === 1) return group("translate(-12 0)", line(STROKES[rank], "suit", 7.5));
  const [tens, units] = rank;
  const narrow = (/** @type {string} */ digit, /** @type {number} */ x) =>
    digit === "1"
      ? line(`M${x + 3} 5l6-5V40`, "suit", 7)
      : group(`translate(${x} 0) scale(.76 1)`, line(STROKES[digit], "suit", 7.8));
  if (tens !== "1") return narrow(tens, -21) + narrow(units, units === "1" ? 2 : 4);
  return narrow(tens, units === "1" ? -18 : -22) + narrow(units, units === "1" ? 1 : -1);
}
