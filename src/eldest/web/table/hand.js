// The player's cards, fanned, and the choosing of them by finger, mouse or keyboard.

import { h, setVars } from "../shared/dom.js";
import { markTrump } from "./cards.js";

/** @import {Scene} from "./types.js" */

/**
 * @typedef {object} Choice
 * @property {string[]} cards those that may be chosen
 * @property {(card: string) => void} [onPick] one card: at a click or a key, or a second tap
 * @property {(cards: string[]) => void} [onChange] the raised cards have changed
 * @property {boolean} [many] each tap raises or lowers a card
 */

/** @typedef {{card: string, element: HTMLButtonElement, raised: boolean}} Held */

/** The widest and narrowest card, and how much of its height shows. */
const SIZES = {
  upright: { widest: 92, narrowest: 73, showing: 0.94 },
  sideways: { widest: 76, narrowest: 60, showing: 0.6 },
  roomy: { widest: 132, narrowest: 92, showing: 0.86 },
};
const LIFT = 16;
const MARGIN = 8;

/** @param {(card: string) => void} onRefused a card that may not be chosen was tapped */
export function createHand(onRefused) {
  const element = h("div.hand", { role: "group", "aria-label": "Your hand" });
  /** @type {Map<string, Held>} */
  let held = new Map();
  /** @type {Choice | null} */
  let choice = null;
  let touched = false;

  const raised = () => [...held.values()].filter((one) => one.raised).map((one) => one.card);

  function dress() {
    const all = [...held.values()];
    const stop =
      all.find((one) => one.element === document.activeElement) ??
      all.find((one) => choice?.cards.includes(one.card)) ??
      all[0];
    for (const one of all) {
      const legal = choice?.cards.includes(one.card) ?? false;
      one.element.classList.toggle("legal", legal);
      one.element.classList.toggle("barred", Boolean(choice?.cards.length) && !legal);
      one.element.classList.toggle("raised", one.raised);
      one.element.ariaDisabled = String(!legal);
      one.element.ariaPressed = choice?.many ? String(one.raised) : null;
      one.element.tabIndex = one === stop ? 0 : -1;
    }
  }

  /** @param {Held} one @param {MouseEvent} event */
  function press(one, event) {
    if (!choice?.cards.includes(one.card)) return onRefused(one.card);
    const finger = touched && event.detail > 0;
    if (!choice.many && choice.onPick && (one.raised || !finger)) return choice.onPick(one.card);
    const raise = !one.raised;
    if (!choice.many) for (const other of held.values()) other.raised = false;
    one.raised = raise;
    dress();
    choice.onChange?.(raised());
  }

  element.addEventListener("pointerdown", (event) => {
    touched = event.pointerType !== "mouse";
  });
  element.addEventListener("keydown", (event) => {
    const all = [...held.values()].map((one) => one.element);
    const at = all.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all.at(to % all.length)?.focus();
    dress();
  });

  /**
   * @param {Scene} scene
   * @param {string} card "" for one that lies face down
   * @returns {Held}
   */
  function make({ cards }, card) {
    const button = h(
      "button.card",
      { "data-card": card || null, "aria-label": card ? cards.name(card) : "A card, face down" },
      card ? cards.art(card) : [...cards.back().children],
    );
    const one = { card, element: button, raised: false };
    button.addEventListener("click", (event) => press(one, event));
    return one;
  }

  /**
   * @param {Scene} scene
   * @returns {HTMLElement[]} the cards that are new
   */
  function draw(scene) {
    const { view, bottom } = scene;
    const known = scene.hands?.[bottom] ?? (view.seat === bottom ? view.hand : []);
    const wanted = [...known, ...Array(Math.max(0, view.hand_sizes[bottom] - known.length)).fill("")];
    /** @type {Map<string, Held>} */
    const next = new Map();
    /** @type {HTMLElement[]} */
    const fresh = [];
    for (const card of wanted) {
      let copy = 0;
      while (next.has(`${card} ${copy}`)) copy++;
      const one = held.get(`${card} ${copy}`) ?? make(scene, card);
      if (!one.element.isConnected) fresh.push(one.element);
      if (card) markTrump(one.element, card, scene);
      next.set(`${card} ${copy}`, one);
    }
    for (const [key, one] of held) if (!next.has(key)) one.element.remove();
    held = next;
    // A card is moved in the document only if it must be, as moving it drops the focus and its transition.
    [...held.values()].forEach((one, place) => {
      if (element.children[place] !== one.element) element.insertBefore(one.element, element.children[place]);
    });
    element.ariaLabel = view.seat === bottom ? "Your hand" : "The nearest hand";
    dress();
    return fresh;
  }

  /**
   * Fan the cards. Their size goes by the number dealt, so the table does not shift as they are played.
   * @param {Scene} scene
   * @param {{width: number, height: number, shape: import("./ring.js").Shape}} room
   */
  function arrange({ view, cards, bottom }, { width, height, shape }) {
    const dealt = view.history.find((event) => event.type === "receive" && event.seat === bottom)?.count ?? 0;
    const most = Math.max(held.size, dealt, 1);
    const { widest, narrowest, showing } = SIZES[shape];
    const tall = cards.aspect < 0.6;
    const index = tall ? 0.36 : 0.3;
    const span = width - 2 * MARGIN;
    const largest = Math.min(widest, height * (shape === "sideways" ? 0.32 : 0.21) * cards.aspect);
    const fitting = (/** @type {number} */ count) => span / (1 + index * (count - 1));
    const least = Math.min(largest, narrowest * (tall ? 0.85 : 1));
    const rowsNeeded = fitting(most) >= least || shape === "sideways" ? 1 : 2;
    const size = Math.min(largest * (rowsNeeded > 1 ? 0.9 : 1), fitting(Math.ceil(most / rowsNeeded)));
    const cardHeight = size / cards.aspect;
    const drop = cardHeight * (tall ? 0.46 : 0.52);
    const rows = rowsNeeded > 1 && fitting(held.size) < size * 1.2 ? 2 : 1;
    const perRow = Math.ceil(held.size / rows);
    const step = Math.min(size * 0.72, (span - size) / Math.max(1, perRow - 1));
    const bend = rowsNeeded > 1 || shape === "sideways" ? 0 : 1;
    const visible = rowsNeeded > 1 ? drop + cardHeight * 0.72 : cardHeight * showing;
    setVars(element, {
      "--card-width": `${size}px`,
      "--aspect": cards.aspect,
      height: `${LIFT + visible}px`,
    });

    [...held.values()].forEach((one, place) => {
      const row = Math.floor(place / perRow);
      const inRow = Math.min(perRow, held.size - row * perRow);
      const x = ((place % perRow) - (inRow - 1) / 2) * step;
      const lean = (bend * x) / (Math.min(span, 900) / 2);
      const y = LIFT + (rows < rowsNeeded ? drop * 0.4 : row * drop) + lean * lean * size * 0.13;
      setVars(one.element, {
        "--x": `${x}px`,
        "--y": `${y}px`,
        "--turn": `${lean * (width < 500 ? 4.5 : 9)}deg`,
      });
    });
  }

  return {
    element,
    draw,
    arrange,
    /** @param {Choice | null} next */
    choose(next) {
      choice = next;
      for (const one of held.values()) one.raised = false;
      dress();
    },
    /** @param {string[]} cards */
    select(cards) {
      const left = [...cards];
      for (const one of held.values()) {
        one.raised = left.includes(one.card);
        if (one.raised) left.splice(left.indexOf(one.card), 1);
      }
      dress();
      choice?.onChange?.(raised());
    },
    /** @param {string} card */
    find: (card) => [...held.values()].findLast((one) => one.card === card)?.element,
    clear() {
      held.clear();
      element.replaceChildren();
    },
  };
}
