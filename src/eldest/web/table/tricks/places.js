// Where the cards of a trick lie: each towards its player, as large as leaves every index in sight.

/** @typedef {{x: number, y: number}} Point */

/** How much of a card stays uncovered, at its left or at its top. */
const SHOWING = { across: 0.55, down: 0.6 };
const NARROWEST = 30;
const MARGIN = 4;
/** A row says less than a ring about who played what, so it must make the cards this much larger. */
const WORTH_A_ROW = 1.35;

/** Each player's direction from the middle, from −1 to 1, starting with the nearest and going to the left. @param {number} players */
function directions(players) {
  const angles = Array.from({ length: players }, (_, place) => Math.PI / 2 + (2 * Math.PI * place) / players);
  /** @param {number[]} values */
  const stretch = (values) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (most - least < 0.01 ? 0 : (2 * (value - least)) / (most - least) - 1));
  };
  const ys = stretch(angles.map(Math.sin));
  return stretch(angles.map(Math.cos)).map((x, place) => ({ x, y: ys[place] }));
}

/** Cards further right or down lie on top. Places are in card widths and heights. @param {Point} place */
const depth = ({ x, y }) => x / SHOWING.across + y / SHOWING.down;

/** @param {Point[]} places */
function allShow(places) {
  return places.every((under) =>
    places.every((over) => {
      if (over === under || depth(over) < depth(under)) return true;
      const [x, y] = [over.x - under.x, over.y - under.y];
      return x >= SHOWING.across || y >= SHOWING.down || x <= -1.08 || y <= -1.06;
    }),
  );
}

/** @param {Point[]} towards @param {Point} reach how far from the middle a card may lie */
function inRing(towards, reach) {
  const { length } = towards;
  const across = Math.min(reach.x, length > 4 ? 0.3 * length : 0.85);
  const down = Math.min(reach.y, length > 4 ? 0.15 * length : length === 3 ? 0.42 : 0.55);
  return towards.map(({ x, y }) => ({ x: x * across, y: y * down }));
}

/** @param {Point[]} towards @param {Point} reach */
function inRow(towards, reach) {
  const order = [...towards].sort((a, b) => (Math.abs(a.x - b.x) > 0.01 ? a.x - b.x : a.y - b.y));
  const middle = (towards.length - 1) / 2;
  const step = Math.min(1.1, reach.x / middle);
  return towards.map((one) => ({
    x: (order.indexOf(one) - middle) * step,
    y: one.y * Math.min(reach.y, 0.3),
  }));
}

/**
 * @param {number} players
 * @param {{width: number, height: number}} box
 * @param {number} aspect
 * @param {number} widest
 * @returns {{cardWidth: number, worth: number, places: (Point & {z: number})[]}}
 *   `worth` is for comparing boxes; places are in pixels from the box's middle, the nearest player's first
 */
export function trickPlaces(players, box, aspect, widest) {
  const towards = directions(players);
  /** @param {typeof inRing} lay */
  function largest(lay) {
    for (let width = widest; ; width -= 2) {
      const room = { x: (box.width - 2 * MARGIN) / width, y: ((box.height - 2 * MARGIN) * aspect) / width };
      const places = lay(towards, { x: Math.max(0, room.x - 1) / 2, y: Math.max(0, room.y - 1) / 2 });
      const good = room.x >= 1 && room.y >= 1 && allShow(places);
      if (good || width <= NARROWEST) return { width, places, good };
    }
  }
  const [ring, row] = [largest(inRing), largest(inRow)];
  const round = ring.good && ring.width * WORTH_A_ROW >= row.width;
  const { width, places } = round ? ring : row;
  return {
    cardWidth: width,
    worth: round ? width : width / WORTH_A_ROW,
    places: places.map((place) => ({
      x: place.x * width,
      y: (place.y * width) / aspect,
      z: places.filter((other) => depth(other) < depth(place)).length + 1,
    })),
  };
}
