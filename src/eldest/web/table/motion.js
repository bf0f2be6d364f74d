// The pace of the table, and things flying across it.

import { settings } from "../shared/settings.js";

const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** How long things take, where 1 is normal. Nobody is watching a hidden tab. */
export const pace = () => (document.hidden ? 0 : (PACES[settings().speed] ?? 1));

/** A wait for the player to take something in. It stays when motion is off. @param {number} ms */
export function pause(ms) {
  return pace() ? new Promise((done) => setTimeout(done, ms * pace())) : Promise.resolve();
}

/** @param {number} ms */
export const flightTime = (ms) => (still.matches ? 0 : ms * Math.min(pace(), 1.3));

/**
 * @param {Element} element
 * @param {DOMRect} other
 * @param {number} scale
 */
function displaced(element, other, scale) {
  const own = element.getBoundingClientRect();
  const x = other.x + other.width / 2 - own.x - own.width / 2;
  const y = other.y + other.height / 2 - own.y - own.height / 2;
  return { translate: `${x}px ${y}px`, scale };
}

/**
 * Bring an element to where it lies, from somewhere else.
 * @param {Element} element
 * @param {DOMRect | undefined} from
 * @param {{ms?: number, delay?: number, scale?: number, fade?: boolean}} [how]
 */
export function flyIn(element, from, { ms = 320, delay = 0, scale = 0.45, fade = true } = {}) {
  if (!from || !flightTime(ms)) return;
  element.animate(
    [
      { ...displaced(element, from, scale), opacity: fade ? 0 : 1 },
      { opacity: 1, offset: 0.15 },
      { translate: "0 0", scale: 1, opacity: 1 },
    ],
    { duration: flightTime(ms), delay: flightTime(delay), easing: "ease-out", fill: "backwards" },
  );
}

/**
 * Send an element away. The caller removes it.
 * @param {Element} element
 * @param {DOMRect | undefined} to
 */
export async function flyOut(element, to, ms = 380) {
  if (!to || !flightTime(ms)) return;
  element.animate(
    [
      { opacity: 1, offset: 0.7 },
      { ...displaced(element, to, 0.35), opacity: 0 },
    ],
    {
      duration: flightTime(ms),
      easing: "ease-in",
      fill: "forwards",
    },
  );
  // An animation's own promise never settles in a hidden tab.
  await new Promise((done) => setTimeout(done, flightTime(ms)));
}
