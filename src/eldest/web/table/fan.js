// How a hand is fanned in the room that it has.

/** @typedef {{width: number, height: number, shape: import("./ring.js").Shape}} Room the height is the whole table's */

/** The widest card, the narrowest before another row is begun, its most height as a share, and how much of it shows. */
const SIZES = {
  upright: { widest: 92, narrowest: 73, share: 0.2, showing: 1 },
  sideways: { widest: 76, narrowest: 0, share: 0.32, showing: 0.6 },
  roomy: { widest: 136, narrowest: 80, share: 0.23, showing: 0.92 },
};
/** Room above the cards, for lifting one. */
const LIFT = 16;
const MARGIN = 10;
/** A phone this tall can spare a third row, and the foot of each card. */
const TALL_SCREEN = 680;

/**
 * The cards' size goes by the number dealt, so the table does not shift as they are played.
 * @param {number} count
 * @param {number} dealt
 * @param {number} aspect
 * @param {Room} room
 */
export function fan(count, dealt, aspect, { width, height, shape }) {
  const { widest, narrowest, share, showing } = SIZES[shape];
  const most = Math.max(count, dealt, 1);
  const tarot = aspect < 0.6;
  const span = shape === "roomy" ? Math.min(width * 0.84, 1100) : width - 2 * MARGIN;
  const tall = height >= TALL_SCREEN;

  /** The widest that so many cards can be, in one row, with every index showing. @param {number} cards */
  const fitting = (cards) => span / (1 + (tarot ? 0.36 : 0.29) * (Math.ceil(cards) - 1));
  /** @param {number} cards @param {number} least @param {number} limit */
  const rowsFor = (cards, least, limit) =>
    [1, 2].find((n) => n < limit && fitting(cards / n) >= least) ?? limit;

  const largest = Math.min(widest, height * share * aspect);
  const mostRows = rowsFor(most, Math.min(largest, narrowest), tall && shape === "upright" ? 3 : 2);
  const cardWidth = Math.min(largest * (mostRows > 1 ? 0.92 : 1), fitting(most / mostRows));
  const cardHeight = cardWidth / aspect;
  const drops = (mostRows - 1) * cardHeight * (tarot ? 0.43 : 0.52);
  const shown = mostRows > 1 ? 0.66 : showing * (shape === "upright" && !tall ? 0.8 : 1);

  const rows = rowsFor(count, cardWidth * 1.15, mostRows);
  const perRow = Math.ceil(count / rows);
  const step = Math.min(cardWidth * 0.72, (span - cardWidth) / Math.max(1, perRow - 1));
  const drop = Math.min(cardHeight * 0.62, drops / Math.max(1, rows - 1));
  const top = LIFT + Math.max(0, drops - drop * (rows - 1) - (mostRows > 1 ? cardHeight * 0.25 : 0));
  const curved = mostRows === 1 && shape !== "sideways";

  const places = Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / perRow);
    const x = ((place % perRow) - (Math.min(perRow, count - row * perRow) - 1) / 2) * step;
    const lean = curved ? x / (span / 2) : 0;
    return {
      x,
      y: top + row * drop + lean * lean * cardWidth * (width < 500 ? 0.1 : 0.3),
      turn: lean * (width < 500 ? 4.5 : 10),
    };
  });
  return { cardWidth, height: LIFT + drops + cardHeight * shown, places };
}
