// What all the packs share: the blank card, its corner indices, its back, and turning markup into elements.
// A card is 200 units wide, with its origin at its CENTRE. A fanned hand shows only the strip left of x = -25.
import { canDraw, numeral } from "./numerals.js";
import { around, at, beads, circle, flat, group, line, path, rect } from "./svg.js";

const WIDTH = 200;

/**
 * A drawing and its copy upside down, as on a double-headed card.
 * @type {(...parts: string[]) => string}
 */
export const bothWays = (...parts) => parts.join("") + group("rotate(180)", ...parts);

/**
 * The index at top left and bottom right. It takes a corner 54 wide and 108 high.
 * @param {number} height of the card
 * @param {string} rank as `numeral` takes it, or "" for a sign alone
 * @param {string} sign centred on the origin, in a square of 100
 */
export function corners(height, rank, sign) {
  const top = -height / 2;
  if (!rank) return bothWays(at(-71, top + 34, sign, 0.44));
  return bothWays(at(-71, top + 15, numeral(rank)), at(-71, top + 85, sign, 0.42));
}

/**
 * The outline of the room left for a picture, which steps round the two indices.
 * @param {number} height of the card
 */
export function panel(height) {
  const y = height / 2 - 10;
  return `M-44 ${-y}H84q6 0 6 6V${y - 104}H50q-6 0-6 6V${y}H-84q-6 0-6-6V${104 - y}H-50q6 0 6-6Z`;
}

/**
 * A trellis with a rosette, the same either way up.
 * @param {number} height of the card
 * @param {string} colour of the ground
 */
export function trellis(height, colour) {
  const y = height / 2;
  const rows = Math.round((height - 48) / 25);
  const step = (height - 48) / rows;
  let lozenges = "";
  let studs = "";
  for (let row = 0; row < rows; row++) {
    const top = 24 - y + row * step;
    for (let x = -62.5; x < 75; x += 25) {
      lozenges += `M${x} ${top}l12.5 ${step / 2}-12.5 ${step / 2}-12.5 ${-step / 2}Z`;
      studs += `M${x} ${top + step / 2 - 5}q1 4 5 5-4 1-5 5-1-4-5-5 4-1 5-5Z`;
    }
  }
  const petal = "M0-9Q13-22 0-38-13-22 0-9Z";
  return flat(
    rect(-91, 9 - y, 182, height - 18, colour, 8),
    `<g opacity=".4">${line(lozenges, "paper", 1.2)}${path(studs, "paper")}</g>`,
    line(`M-83 ${17 - y}H83V${y - 17}H-83Z`, "gold", 2),
    line(`M-77 ${23 - y}H77V${y - 23}H-77Z`, "gold", 1),
    circle(0, 0, 54, "gold"),
    circle(0, 0, 51.5, colour),
    beads("M0-45.84a45.84 45.84 0 0 0 0 91.68 45.84 45.84 0 0 0 0-91.68", "gold", 4, 9),
    at(0, 0, around(8, path(petal, "gold")), 1, 22.5),
    around(8, path(petal, colour) + at(0, -5, path(petal, "paper"), 0.82)),
    circle(0, 0, 7, "gold"),
  );
}

/** @type {(width: number, height: number, markup: string) => SVGSVGElement} */
function element(width, height, markup) {
  const source = `<svg xmlns="http://www.w3.org/2000/svg" class="card-art" aria-hidden="true"
    viewBox="${-width / 2} ${-height / 2} ${width} ${height}" width="100%" height="100%"
    stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round"
    ><g stroke="currentColor">${markup}</g></svg>`;
  const parsed = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  return /** @type {SVGSVGElement} */ (/** @type {Element} */ (document.importNode(parsed, true)));
}

/**
 * @param {object} design
 * @param {number} design.height of a card 200 wide
 * @param {(card: string, index: string) => string | undefined} design.face what goes on the blank card; nothing if there is no such card
 * @param {() => string} design.back
 * @param {(letter: string) => string | undefined} design.suit the sign, centred in a square of 100
 * @returns {import("./index.js").Design}
 */
export function makePack({ height, face, back, suit }) {
  const blank = `<g class="s-edge">${rect(-99, 1 - height / 2, WIDTH - 2, height - 2, "paper", 14)}</g>`;
  /** @type {Map<string, SVGSVGElement>} */
  const drawn = new Map();

  /** @type {(name: string, draw: () => string | undefined, isCard: boolean) => SVGSVGElement} */
  function copy(name, draw, isCard) {
    let original = drawn.get(name);
    if (!original) {
      const art = draw();
      if (!art) throw new RangeError(`This pack has no ${name}.`);
      original = isCard ? element(WIDTH, height, blank + art) : element(104, 104, art);
      drawn.set(name, original);
    }
    return /** @type {SVGSVGElement} */ (original.cloneNode(true));
  }

  return {
    aspect: WIDTH / height,
    face(card, index) {
      const printed = canDraw(index) ? index : card[0];
      return copy(
        `card "${card}"${printed === card[0] ? "" : ` ${printed}`}`,
        () => face(card, printed),
        true,
      );
    },
    back: () => copy("back", back, true),
    suit: (letter) => copy(`suit "${letter}"`, () => suit(letter), false),
  };
}
