// Where the other players' seats go, and what room that leaves in the middle. No two places overlap.

/** @typedef {"upright" | "sideways" | "roomy"} Shape */
/** By its top left corner. @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{left: number[], top: number[], right: number[]}} Edges each in clockwise order */

export const GAP = 4;

/**
 * The other seats, going round to the nearest player's left.
 * @param {{players: number, bottom: number, clockwise: boolean}} table
 */
export const othersInOrder = ({ players, bottom, clockwise }) =>
  Array.from(
    { length: players - 1 },
    (_, step) => (bottom + players + (clockwise ? 1 + step : -1 - step)) % players,
  );

/**
 * Share the seats among the three edges.
 * @param {number[]} others
 * @param {number} mostOnTop
 * @param {boolean} flat as many as possible go on top, to leave the width to the trick
 * @returns {Edges}
 */
export function edgesOf(others, mostOnTop, flat) {
  const { length } = others;
  let side = flat ? 0 : Math.floor((length + 1) / 3);
  while (length - 2 * side > Math.max(1, mostOnTop)) side++;
  return {
    left: others.slice(0, side),
    top: others.slice(side, length - side),
    right: others.slice(length - side),
  };
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * @param {object} room
 * @param {number} room.width
 * @param {number} room.height
 * @param {Edges} room.edges
 * @param {(seat: number) => {width: number, height: number}} room.sizeOf
 * @param {{width: number, height: number}} room.corner to be kept free at the bottom left; it may be empty
 * @param {boolean} room.flat the side seats keep to the top, and are not level with the trick
 * @returns {{places: Map<number, {x: number, y: number}>, middles: Box[], needs: number, cornerFits: boolean}}
 *   `middles` are the free boxes between and below the side seats, and `needs` is the height that the seats take
 */
export function ringOf({ width, height, edges, sizeOf, corner, flat }) {
  const { left, top, right } = edges;
  const places = new Map();
  const ceiling = Math.max(0, ...top.map((seat) => sizeOf(seat).height + GAP));
  // Beside side seats the top ones draw together, as at a round table.
  const slack = width - sum(top.map((seat) => sizeOf(seat).width));
  const margin = left.length || top.length < 2 ? slack / (top.length + 1) : Math.min(GAP, slack / 4);
  const between = (slack - 2 * margin) / Math.max(1, top.length - 1);
  let x = margin;
  for (const seat of top) {
    places.set(seat, { x, y: 0 });
    x += sizeOf(seat).width + between;
  }

  const columns = [[...left].reverse(), right];
  const tallest = Math.max(...columns.map((seats) => sum(seats.map((seat) => sizeOf(seat).height + GAP))));
  const needs = ceiling + tallest;
  const cornerFits = needs + corner.height <= height;
  const spare = flat ? 0 : Math.max(0, height - needs - (cornerFits ? corner.height : 0));
  const space = Math.min(spare / (left.length + 1.5), 0.14 * width);
  columns.forEach((seats, onRight) => {
    let y = ceiling;
    for (const seat of seats) {
      y += space;
      places.set(seat, { x: onRight ? width - sizeOf(seat).width : 0, y });
      y += sizeOf(seat).height + GAP;
    }
  });

  const flank = Math.max(0, ...[...left, ...right].map((seat) => sizeOf(seat).width + GAP));
  const kept = cornerFits && corner.width ? corner.width + GAP : 0;
  /** @param {number} from @param {number} to @param {number} y */
  const box = (from, to, y) => ({ x: from, y, width: width - from - to, height: Math.max(0, height - y) });
  const middles = [box(Math.max(flank, kept), flank, ceiling), box(kept, 0, needs + space * left.length)];
  return { places, middles, needs, cornerFits };
}
