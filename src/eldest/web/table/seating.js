// Seats the other players in the arena, as handsomely as leaves the middle the room that it needs.

import { setVars } from "../shared/dom.js";
import { edgesOf, GAP, othersInOrder, ringOf } from "./ring.js";

/** @import {Shape} from "./ring.js" */
/** @import {Centre, Scene} from "./types.js" */

/** A seat's usual width, its least, and its most. */
const WIDTHS = {
  upright: { usual: 78, least: 64, most: 112 },
  sideways: { usual: 78, least: 64, most: 112 },
  roomy: { usual: 136, least: 120, most: 150 },
};

/** From the handsomest to the thriftiest. */
const STYLES = [
  { faces: true, flat: false },
  { faces: false, flat: false },
  { faces: false, flat: true },
];

/** @type {import("./types.js").Needs} */
const NO_NEEDS = { corner: { width: 0, height: 0 }, height: 0, worth: () => 0 };

/** A thriftier style must make the cards this much larger to be worth it. */
const WORTH_IT = 1.12;

/**
 * @param {{arena: HTMLElement, seats: HTMLElement[], centre: Centre | undefined, scene: Scene, shape: Shape}} table
 */
export function arrangeSeats({ arena, seats, centre, scene, shape }) {
  const { usual, least, most } = WIDTHS[shape];
  const width = arena.clientWidth;
  const others = othersInOrder({
    players: seats.length,
    bottom: scene.bottom,
    clockwise: scene.game.clockwise,
  });
  const { corner, height: wanted, worth } = centre?.needs?.(scene, shape) ?? NO_NEEDS;

  /** @param {(typeof STYLES)[number]} style */
  function attempt({ faces, flat }) {
    const edges = edgesOf(others, Math.floor(width / (least + GAP)), flat);
    arena.classList.toggle("small-seats", !faces);
    for (const [edge, numbers] of Object.entries(edges)) {
      const onTop = Math.min(most, width / numbers.length - GAP);
      const lone = edge === "top" && numbers.length === 1;
      const across = lone ? width : edge === "top" ? onTop : Math.max(usual, Math.min(most, width / 4.4));
      for (const seat of numbers) {
        seats[seat].dataset.edge = edge;
        seats[seat].classList.toggle("lone", lone);
        seats[seat].style.width = `${Math.floor(across)}px`;
      }
    }
    const sizes = seats.map((seat) => ({ width: seat.offsetWidth, height: seat.offsetHeight }));
    const ring = ringOf({
      width,
      height: arena.clientHeight,
      edges,
      sizeOf: (seat) => sizes[seat],
      corner,
      flat,
    });
    const [between, below] = ring.middles;
    const middle = worth(between) * WORTH_IT >= worth(below) ? between : below;
    return { faces, flat, ring, middle, card: wanted ? worth(middle) : 1 };
  }

  // Notices may take whatever the thriftiest style leaves.
  const thriftiest = STYLES[STYLES.length - 1];
  arena.style.minHeight = `${attempt(thriftiest).ring.needs + wanted}px`;
  const fitting = STYLES.map(attempt).filter(({ ring }) => ring.needs <= arena.clientHeight);
  const withCorner = fitting.filter(({ ring }) => ring.cornerFits);
  const candidates = withCorner.length ? withCorner : fitting;
  const largest = Math.max(...candidates.map(({ card }) => card));
  const { ring, middle } = attempt(candidates.find(({ card }) => card * WORTH_IT >= largest) ?? thriftiest);
  for (const [seat, { x, y }] of ring.places) setVars(seats[seat], { left: `${x}px`, top: `${y}px` });
  return { middle, cornerFits: ring.cornerFits };
}
