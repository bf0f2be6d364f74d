// Drawings are strings of SVG markup. They use no ids and no styles, so any number can share a page under a strict CSP.
// A colour is a name from cards.css. Shapes take the ink outline that the card sets, unless wrapped in `flat`.

/** @type {(d: string, fill: string) => string} */
export const path = (d, fill) => `<path d="${d}" class="f-${fill}"/>`;

/** @type {(x: number, y: number, r: number, fill: string) => string} */
export const circle = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" class="f-${fill}"/>`;

/** @type {(x: number, y: number, rx: number, ry: number, fill: string) => string} */
export const ellipse = (x, y, rx, ry, fill) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" class="f-${fill}"/>`;

/** @type {(x: number, y: number, width: number, height: number, fill: string, radius?: number) => string} */
export const rect = (x, y, width, height, fill, radius = 0) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" class="f-${fill}"/>`;

/** @type {(d: string, colour?: string, width?: number) => string} */
export const line = (d, colour = "ink", width = 1.5) =>
  `<path d="${d}" fill="none" class="s-${colour}" stroke-width="${width}"/>`;

/**
 * A thick line with an ink outline: an arm, a staff, a rein.
 * @type {(d: string, colour: string, width: number) => string}
 */
export const limb = (d, colour, width) => line(d, "ink", width + 3) + line(d, colour, width);

/**
 * Beads of the given diameter, `gap` apart along a path.
 * @type {(d: string, colour: string, size: number, gap: number) => string}
 */
export const beads = (d, colour, size, gap) => `<g stroke-dasharray="0 ${gap}">${line(d, colour, size)}</g>`;

/** @type {(...parts: string[]) => string} */
export const flat = (...parts) => `<g stroke="none">${parts.join("")}</g>`;

/** @type {(transform: string, ...parts: string[]) => string} */
export const group = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/**
 * Put a drawing's origin at (x, y), scaled, and turned clockwise by degrees.
 * @type {(x: number, y: number, art: string, scale?: number, turn?: number) => string}
 */
export const at = (x, y, art, scale = 1, turn = 0) =>
  group(`translate(${x} ${y}) rotate(${turn}) scale(${scale})`, art);

/**
 * The mirror image about x = 0.
 * @type {(...parts: string[]) => string}
 */
export const flip = (...parts) => group("scale(-1 1)", ...parts);

/**
 * A drawing together with its mirror image about x = 0.
 * @type {(...parts: string[]) => string}
 */
export const mirrored = (...parts) => parts.join("") + flip(...parts);

/**
 * Copies of a drawing, turned evenly about the origin.
 * @type {(count: number, art: string) => string}
 */
export const around = (count, art) =>
  Array.from({ length: count }, (_, i) => group(`rotate(${(360 * i) / count})`, art)).join("");

/**
 * Give the colour "suit" its meaning within a drawing.
 * @type {(suit: string, ...parts: string[]) => string} suit is a name such as "hearts", "coins" or "trumps"
 */
export const suited = (suit, ...parts) => `<g class="suit-${suit}">${parts.join("")}</g>`;

/**
 * Centred lettering with its baseline at y. Only for the packs' own words: it is not escaped.
 * @type {(x: number, y: number, words: string, size: number, fill?: string) => string}
 */
export const text = (x, y, words, size, fill = "ink") =>
  `<text x="${x}" y="${y}" font-size="${size}" text-anchor="middle" stroke="none" class="f-${fill}">${words}</text>`;
