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

const THRIFTIEST = { faces: false, flat: true };
/** The handsomest first. */
const STYLES = [{ faces: true, flat: false }, { faces: false, flat: false }, THRIFTIEST];

/** @type {import("./types.js").Needs} */
const NO_NEEDS = { corner: { width: 0, height: 0 }, height: 0, worth: () => 0 };

/** A thriftier style must make the cards this much larger to be worth it. */
const WORTH_IT = 1.12;

/**
 * @param {{arena: HTMLElement, seats: HTMLElement[], centre: Centre | undefined, scene: Scene, shape: Shape,
 *   crowded: boolean}} table `crowded` if there are notices beside the arena
 */
export function arrangeSeats({ arena, seats, centre, scene, shape, crowded }) {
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
    return { faces, flat, ring, middle, card: worth(middle) };
  }

  /** Each attempt makes the browser lay the page out, so the search stops at a style that cannot be bettered. */
  function best() {
    const ample = worth({ x: 0, y: 0, width: Infinity, height: Infinity });
    const fitting = [];
    for (const style of STYLES) {
      const tried = attempt(style);
      if (tried.ring.needs > arena.clientHeight) continue;
      if (tried.ring.cornerFits && tried.card * WORTH_IT >= ample) return tried;
      fitting.push(tried);
    }
    const withCorner = fitting.filter(({ ring }) => ring.cornerFits);
    const candidates = withCorner.length ? withCorner : fitting;
    const largest = Math.max(...candidates.map(({ card }) => card));
    return attempt(candidates.find(({ card }) => card * WORTH_IT >= largest) ?? THRIFTIEST);
  }

  // Notices may take whatever the thriftiest style leaves.
  arena.style.minHeight = crowded ? `${attempt(THRIFTIEST).ring.needs + wanted}px` : "";
  const { ring, middle } = best();
  for (const [seat, { x, y }] of ring.places) setVars(seats[seat], { left: `${x}px`, top: `${y}px` });
  return { middle, cornerFits: ring.cornerFits };
}
