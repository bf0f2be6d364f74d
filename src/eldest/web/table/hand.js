// The player's cards, fanned, and the choosing of them by finger, mouse or keyboard.

import { h, setVars } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { dealtTo, markTrump } from "./cards.js";
import { fan } from "./fan.js";

/** @import {Scene} from "./types.js" */

/**
 * @typedef {object} Choice
 * @property {string[]} cards those that may be chosen
 * @property {(card: string) => void} [onPick] one card: at a click or a key, or a second tap
 * @property {(cards: string[]) => void} [onChange] the raised cards have changed
 * @property {boolean} [many] each tap raises or lowers a card
 */

/** @typedef {{card: string, element: HTMLButtonElement, raised: boolean}} Held */

export function createHand() {
  const element = h("div.hand", { role: "group" });
  /** @type {Map<string, Held>} */
  let held = new Map();
  /** @type {Choice | null} */
  let choice = null;
  let touched = false;
  /** @type {(card: string) => void} */
  let onRefused = () => {};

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
      one.element.toggleAttribute("data-repeat", one.raised && !choice?.many);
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
    all.at(to % all.length)?.focus({ preventScroll: true });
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
      { "data-card": card || null },
      card ? cards.art(card) : [...cards.back().children],
      // The name is the picture's, not the button's, since a tarot's picture has a different, Italian one in it.
      h("span.unseen", { role: "img", "aria-label": card ? cards.name(card) : t("table-card-face-down") }),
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
    element.ariaLabel = t(view.seat === bottom ? "table-your-hand" : "table-nearest-hand");
    dress();
    return fresh;
  }

  /** @param {Scene} scene @param {import("./fan.js").Room} room */
  function arrange({ view, cards, bottom }, room) {
    const { cardWidth, lift, height, places } = fan(held.size, dealtTo(view, bottom), cards.aspect, room);
    setVars(element, {
      "--card-width": `${cardWidth}px`,
      "--aspect": cards.aspect,
      "--lift": `${lift}px`,
      height: `${height}px`,
    });
    [...held.values()].forEach((one, place) => {
      const { x, y, turn } = places[place];
      // A custom property here would restyle every shape on the card.
      one.element.style.transform = `translate(${x}px, ${y}px) rotate(${turn}deg)`;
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
    /** The cards' buttons, from left to right. */
    held: () => [...held.values()].map((one) => one.element),
    /** @param {(card: string) => void} listener a card that may not be chosen was tapped */
    onRefused(listener) {
      onRefused = listener;
    },
    /** @param {string[]} cards those that are on their way to the server */
    markSending(cards) {
      const left = [...cards];
      for (const { card, element } of [...held.values()].reverse()) {
        const place = left.indexOf(card);
        element.classList.toggle("sending", place >= 0);
        if (place >= 0) left.splice(place, 1);
      }
    },
    forgetNew() {
      for (const one of held.values()) one.element.classList.remove("new");
    },
    clear() {
      held.clear();
      element.replaceChildren();
    },
  };
}
