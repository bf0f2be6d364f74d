// How a hand is fanned in the room that it has. Every index shows, also beside and above a raised card.

/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height the whole table's
 * @property {import("./ring.js").Shape} shape
 * @property {boolean} [tight] the table needs the height more than the hand does
 */

/**
 * The widest card; the narrowest before another row is begun; how far one is raised; how much of a single row shows;
 * and, as shares of the table's height, the most for one card and for the whole hand.
 */
const SIZES = {
  upright: { widest: 90, narrowest: 62, lift: 12, showing: 0.72, card: 0.2, hand: 0.36 },
  sideways: { widest: 72, narrowest: 50, lift: 10, showing: 0.58, card: 0.3, hand: 0.33 },
  roomy: { widest: 136, narrowest: 84, lift: 22, showing: 0.88, card: 0.23, hand: 0.32 },
};
/** The strip of each card that a finger gets: in a tight place, in one row, and in several. */
const STRIPS = { tight: 24, one: 28, several: 32 };
/** How much of the last of several rows shows. */
const LAST_ROW = 0.52;
const MOST_ROWS = 4;
const MARGIN = 6;
/** A phone this tall can spare the foot of each card. */
const TALL_SCREEN = 680;

/** The corner that holds a card's index, as shares of its width and height. @param {number} aspect */
export const indexOf = (aspect) =>
  aspect < 0.6 ? { across: 0.37, down: 0.38 } : { across: 0.31, down: 0.41 };

/**
 * The cards' size goes by the number dealt, so it does not change as they are played.
 * @param {number} count
 * @param {number} dealt
 * @param {number} aspect
 * @param {Room} room
 */
export function fan(count, dealt, aspect, { width, height, shape, tight }) {
  const { widest, narrowest, lift, showing, card, hand } = SIZES[shape];
  const index = indexOf(aspect);
  const span = shape === "roomy" ? Math.min(width * 0.9, 1100) : width - 2 * MARGIN;
  const largest = Math.min(widest, height * card * aspect);

  /** The widest that the cards can be. @param {number} cards @param {number} rows */
  function widthFor(cards, rows) {
    const steps = Math.ceil(cards / rows) - 1;
    const strip = tight ? STRIPS.tight : rows > 1 ? STRIPS.several : STRIPS.one;
    const across = Math.min(span / (1 + index.across * steps), span - strip * steps);
    if (rows === 1) return Math.min(largest, across);
    const tallest = (height * hand - rows * lift) / ((rows - 1) * index.down + LAST_ROW);
    return Math.min(largest * 0.9, across, tallest * aspect);
  }

  const most = Math.max(count, dealt, 1);
  const choices = Array.from({ length: MOST_ROWS }, (_, extra) => widthFor(most, extra + 1));
  const enough = (/** @type {number} */ extra) => Math.min(largest, narrowest) * (extra ? 0.8 : 1);
  const cardWidth = choices.find((one, extra) => one >= enough(extra)) ?? Math.max(...choices);
  const mostRows = choices.indexOf(cardWidth) + 1;
  const cardHeight = cardWidth / aspect;

  // As cards go, so do rows, and the trick gets their room.
  let rows = 1;
  while (rows < mostRows && widthFor(count, rows) < cardWidth) rows++;
  const perRow = Math.ceil(count / rows);
  const step = Math.min(cardWidth * 0.8, (span - cardWidth) / Math.max(1, perRow - 1));
  const drop = cardHeight * index.down + lift;
  const curved = mostRows === 1 && shape !== "sideways";
  const phone = width < 500;

  const places = Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / perRow);
    const x = ((place % perRow) - (Math.min(perRow, count - row * perRow) - 1) / 2) * step;
    const lean = curved ? x / (span / 2) : 0;
    return {
      x,
      y: lift + row * drop + lean * lean * cardWidth * (phone ? 0.08 : 0.3),
      turn: lean * (phone ? 3 : 10),
    };
  });
  const whole = shape === "upright" && height >= TALL_SCREEN && !tight;
  const shown = rows > 1 ? LAST_ROW + (whole ? 0.2 : 0) : whole ? 1 : showing;
  return { cardWidth, lift, height: Math.round(lift + (rows - 1) * drop + cardHeight * shown), places };
}
