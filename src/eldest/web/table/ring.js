// Where the seats and the trick go, in an arena of a given size.

/**
 * @typedef {object} Ring
 * @property {number} width
 * @property {number} height
 * @property {{x: number, y: number, edge: "left" | "top" | "right" | "bottom"}[]} places each seat's middle
 * @property {{x: number, y: number, width: number, height: number}} middle the free space, by its centre
 * @property {{width: number, height: number}} seat the size of one
 * @property {Shape} shape
 * @property {boolean} small seats have no portrait
 * @property {(seat: number) => number} angle a seat's direction from the centre, as if the table were round
 */

/** @typedef {"upright" | "sideways" | "roomy"} Shape */

const SEATS = {
  upright: { width: 80, height: 84 },
  sideways: { width: 92, height: 78 },
  roomy: { width: 132, height: 122 },
};
const SMALL_HEIGHT = 44;
const MARGIN = 4;
/** Room under a seat for what it says. */
const SPEECH = 36;

/**
 * How many of the other seats go on each side, and how many along the top.
 * @param {number} others
 * @param {number} mostOnTop
 * @param {boolean} low the arena is much wider than it is high
 */
function share(others, mostOnTop, low) {
  let side = others < 2 ? 0 : Math.max(1, low ? Math.round(others / 5) : Math.floor((others + 1) / 3));
  while (others - 2 * side > mostOnTop) side++;
  return { side, top: others - 2 * side };
}

/**
 * @param {{width: number, height: number, shape: Shape, players: number, bottom: number, clockwise: boolean,
 *   captures: boolean, panel: {width: number, height: number}}} table
 *   with `captures`, counters lie under the seats; `panel` covers the middle of the arena's bottom edge
 * @returns {Ring}
 */
export function ringOf({ width, height, shape, players, bottom, clockwise, captures, panel }) {
  const full = SEATS[shape];
  const { side, top } = share(players - 1, Math.floor(width / (full.width + MARGIN)), shape === "sideways");
  const covered = panel.width > width - 2 * (full.width + MARGIN) ? panel.height : 0;
  const topInCorners = top * (full.width + 2 * MARGIN) > width - 2 * full.width;
  const rows = side + (topInCorners ? 1 : 0);
  const small = shape === "sideways" ? side > 1 : rows * (full.height + SPEECH / 2) > height - covered;
  const seat = { width: full.width, height: small ? SMALL_HEIGHT : full.height };
  const topHeight = top ? (shape === "sideways" ? SMALL_HEIGHT : seat.height) + MARGIN : 0;

  // Side seats sit level with the trick if they can, and move up only as far as a panel needs.
  const ceiling = (topInCorners ? topHeight : 0) + seat.height / 2 + MARGIN;
  const floor = Math.max(ceiling, height - covered - seat.height / 2 - (players > 8 ? 0 : SPEECH));
  const gap = side > 1 ? Math.min(seat.height + 2 * SPEECH, (floor - ceiling) / (side - 1)) : 0;
  const level = top ? (height + topHeight) / 2 - SPEECH / 2 : height * 0.4;
  const lowest = Math.min(floor, Math.max(ceiling + gap * (side - 1), level + (gap * (side - 1)) / 2));
  const inset = seat.width / 2 + MARGIN;
  const spread = Math.min(
    width / top,
    Math.max(seat.width + 2 * MARGIN, (width - 2 * seat.width) / (top + 0.3)),
  );

  /** @param {number} seatNumber how many places round to the left it is */
  const round = (seatNumber) => ((clockwise ? seatNumber - bottom : bottom - seatNumber) + players) % players;

  const places = Array.from({ length: players }, (_, number) => {
    const place = round(number) - 1;
    if (place < 0) return { x: width / 2, y: height, edge: /** @type {const} */ ("bottom") };
    if (place < side) return { x: inset, y: lowest - gap * place, edge: /** @type {const} */ ("left") };
    if (place >= side + top) {
      return {
        x: width - inset,
        y: lowest - gap * (players - 2 - place),
        edge: /** @type {const} */ ("right"),
      };
    }
    const x = width / 2 + spread * (place - side - (top - 1) / 2);
    return { x, y: (topHeight + MARGIN) / 2, edge: /** @type {const} */ ("top") };
  });

  const above = topHeight + (top && captures ? SPEECH - 2 * MARGIN : 0);
  const free = Math.max(0, height - panel.height - above);
  return {
    width,
    height,
    places,
    seat,
    small,
    shape,
    middle: { x: width / 2, y: above + free / 2, width: width - (side ? 4 * inset : 0), height: free },
    angle: (number) => Math.PI / 2 + (2 * Math.PI * round(number)) / players,
  };
}
