// The strokes of a woodcut: flat inks inside a bold black line, whose weight varies with the detail.
import { at, circle, flat, line, path } from "../svg.js";

/** @typedef {[x: number, y: number, width: number]} Joint */

const OUTLINE = 2.2;

/** @param {number} value */
const short = (value) => Math.round(value * 10) / 10;

/** @param {number} outline @param {string} art */
const outlined = (outline, art) => art.replace("/>", ` stroke-width="${outline}"/>`);

/** @param {string} ink @param {string} d */
export const shape = (ink, d, outline = OUTLINE) => outlined(outline, path(d, ink));

/** Colour with no outline. @param {string} ink @param {string} d */
export const wash = (ink, d) => flat(path(d, ink));

/** A fine line: a fold, a hair, a feature. @param {string} d */
export const cut = (d, width = 1.4, ink = "ink") => line(d, ink, width);

/** A staff or a rope, outlined as boldly as a shape. @param {string} ink @param {string} d */
export const rod = (ink, d, width = 4) => cut(d, width + 2 * OUTLINE - 0.6) + cut(d, width, ink);

/** @param {string} ink @param {number} x @param {number} y @param {number} radius */
export const disc = (ink, x, y, radius, outline = OUTLINE) => outlined(outline, circle(x, y, radius, ink));

/** @param {string} ink @param {number} x @param {number} y @param {number} radius */
export const dot = (ink, x, y, radius) => disc(ink, x, y, radius, 0);

/**
 * `at`, for a drawing of many parts.
 * @param {[x: number, y: number, scale?: number, degrees?: number]} place @param {string[]} parts
 */
export const put = ([x, y, scale, degrees], ...parts) => at(x, y, parts.join(""), scale, degrees);

/** @param {number} count @param {(index: number) => string} draw */
export const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

/**
 * Shading: the same short cut, `count` times, a step apart.
 * @param {[number, number]} from @param {[number, number]} step @param {number} count
 * @param {string} stroke a relative path, such as "h8"
 */
export const hatch = ([x, y], [dx, dy], count, stroke) =>
  cut(
    repeat(count, (i) => `M${short(x + i * dx)} ${short(y + i * dy)}${stroke}`),
    1.1,
  );

/** A star about the origin. @param {string} ink @param {number} radius */
export function star(ink, radius, points = 8, waist = 0.45, outline = 1.6) {
  const corners = repeat(2 * points, (i) => {
    const reach = i % 2 ? radius * waist : radius;
    const angle = (Math.PI * i) / points;
    return `${i ? "L" : "M"}${short(reach * Math.sin(angle))} ${short(-reach * Math.cos(angle))}`;
  });
  return shape(ink, `${corners}Z`, outline);
}

/** A tapering arm, leg or tail, with one outline round all its joints. @param {string} ink @param {Joint[]} joints */
export function taper(ink, ...joints) {
  const d = repeat(joints.length - 1, (i) => bone(joints[i], joints[i + 1]));
  return shape("ink", d, 2 * OUTLINE - 0.6) + wash(ink, d);
}

/** @param {Joint} from @param {Joint} to */
function bone([x1, y1, width1], [x2, y2, width2]) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  /** @param {number} x @param {number} y @param {number} offset */
  const beside = (x, y, offset) =>
    `${short(x + (offset * (y2 - y1)) / length)} ${short(y - (offset * (x2 - x1)) / length)}`;
  const [r1, r2] = [width1 / 2, width2 / 2];
  return `M${beside(x1, y1, r1)}L${beside(x2, y2, r2)}A1 1 0 0 1 ${beside(x2, y2, -r2)}L${beside(x1, y1, -r1)}A1 1 0 0 1 ${beside(x1, y1, r1)}Z`;
}
