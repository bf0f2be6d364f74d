// One tap is one move. The second half of a double tap is dropped, whatever lies under the finger by then.
// A control that is meant to be tapped quickly again, such as a stepper or a raised card, has `data-repeat`.
// If it is drawn afresh after each tap, give that attribute a value by which to know it again.

import { h, setVars, topLayer } from "./dom.js";
import { settings } from "./settings.js";
import { recall, remember } from "./storage.js";

/** How far, in pixels, the second tap may land from the first. */
const SLIP = 18;
const CONTROL = "button, a, label, summary, input, dialog, [role=button], [data-repeat]";
const TYPED = "textarea, select, input:not([type=checkbox], [type=radio], [type=button], [type=submit])";

/** @typedef {{x: number, y: number, at: number, repeat?: HTMLElement | null}} Tap */

/** @type {Tap | null} */
let last = null;
/** The press under way, until its click. @type {{echo: boolean, finger: boolean} | null} */
let press = null;
/** @type {HTMLElement | null} */
let acting = null;
let lowering = 0;

// The spot is covered meanwhile, so that nothing under it takes the focus or looks pressed.
const shield = h("div.tap-shield");
const keepOnTop = () => shield.parentNode === topLayer() || topLayer().append(shield);
const layers = new MutationObserver(keepOnTop);

/** The button whose click is being handled just now, if any. */
export const pressed = () => acting;

/** @param {EventTarget | null} target @param {string} selector */
const within = (target, selector) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;

/** @param {Tap} tap @param {EventTarget | null} target */
function repeats({ repeat: before }, target) {
  const now = within(target, "[data-repeat]");
  if (!now || !before) return false;
  return now === before || (Boolean(now.dataset.repeat) && now.dataset.repeat === before.dataset.repeat);
}

function lower() {
  clearTimeout(lowering);
  layers.disconnect();
  shield.remove();
}

/** @param {Tap} tap */
function cover(tap) {
  if (tap !== last) return;
  lower();
  const left = tap.at + settings().doubleTapMs - performance.now();
  if (left <= 0 || repeats(tap, document.elementFromPoint(tap.x, tap.y))) return;
  const side = `${2 * SLIP + 4}px`;
  setVars(shield, { left: `${tap.x - SLIP - 2}px`, top: `${tap.y - SLIP - 2}px`, width: side, height: side });
  keepOnTop();
  layers.observe(document.body, { childList: true });
  lowering = setTimeout(lower, left);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPress(event) {
  const { clientX, clientY, timeStamp, target } = event;
  const echo =
    last !== null &&
    timeStamp - last.at < settings().doubleTapMs &&
    Math.max(Math.abs(clientX - last.x), Math.abs(clientY - last.y)) <= SLIP &&
    !repeats(last, target);
  press = { echo: echo || target === shield, finger: event.pointerType !== "mouse" };
  if (press.echo) drop(event);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { clientX: x, clientY: y, timeStamp: at, target } = event;
  // A key, a screen reader or a script clicks with no press before it.
  const own = event.detail > 0 ? press : null;
  press = null;
  if (own?.echo || within(target, "button[aria-busy=true]")) return drop(event);
  acting = within(target, "button, a.button, a.icon-button");
  setTimeout(() => {
    acting = null;
  });
  if (!own) return;
  // A double click on plain text selects a word.
  const counts = !within(target, TYPED) && (own.finger || within(target, CONTROL));
  const tap = { x, y, at, repeat: within(target, CONTROL) };
  last = counts ? tap : null;
  if (counts) setTimeout(() => cover(tap));
  else lower();
}

/** A link's second tap would land on the next page. */
function carryOver() {
  const tap = recall("tap", /** @type {Tap | null} */ (null), "tab");
  last = tap && { ...tap, at: tap.at - performance.timeOrigin };
  if (last) cover(last);
  addEventListener("pagehide", () =>
    remember("tap", last && { x: last.x, y: last.y, at: last.at + performance.timeOrigin }, "tab"),
  );
}

addEventListener("pointerdown", onPress, true);
addEventListener("click", onClick, true);
addEventListener(
  "keydown",
  (event) => {
    const held = event.repeat && (event.key === "Enter" || event.key === " ");
    if (held && !within(event.target, `${TYPED}, [data-repeat]`)) drop(event);
  },
  true,
);
carryOver();
