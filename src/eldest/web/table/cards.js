// A pack's cards as elements: whole, or as a chip that fits in a line of text.

import { loadPack } from "../cards/index.js";
import { cardNames } from "../shared/cardnames.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";

/** @typedef {Awaited<ReturnType<typeof loadCards>>} Cards */

/** @param {string} packName */
export async function loadCards(packName) {
  const pack = await loadPack(packName);
  const names = cardNames(packName);

  /** A card that the pack has no picture for is drawn as its text. @param {string} card */
  function art(card) {
    try {
      return pack.face(card);
    } catch {
      return h("span.card-plain", null, card);
    }
  }

  /** A suit's sign, for the eye alone. @param {string} letter */
  const sign = (letter) => h("span.sign", null, pack.suit(letter));

  /** @param {string} card */
  const face = (card) =>
    h(
      "span.card",
      { role: "img", "aria-label": names.name(card), "data-card": card, vars: { "--aspect": pack.aspect } },
      art(card),
    );

  const back = () => h("span.card", { vars: { "--aspect": pack.aspect } }, pack.back());

  /** @param {string} card @param {boolean} [bare] without its suit */
  function chip(card, bare = false) {
    const suit = names.suitOf(card);
    return h(
      "span.chip",
      { role: "img", "aria-label": names.name(card), class: suit ? null : "chip-suitless" },
      names.index(card),
      suit && !bare && sign(suit),
    );
  }

  /** Small whole cards, side by side. @param {string[]} cards */
  const row = (cards) => h("span.card-row", null, cards.map(face));

  return { ...names, pack: packName, aspect: pack.aspect, art, sign, face, back, chip, row };
}

/**
 * The trump suit, if the card belongs to it despite the suit that is printed on it.
 * @param {string} card
 * @param {import("./types.js").Scene} scene
 */
export function adoptedBy(card, { view, cards }) {
  const { trump, trump_order } = view.table;
  const printed = cards.suitOf(card);
  return trump && printed && printed !== trump && trump_order?.includes(card) ? trump : null;
}

/**
 * Put the trump suit's sign over such a card's own, or take it off.
 * @param {HTMLElement} element a card
 * @param {string} card
 * @param {import("./types.js").Scene} scene
 */
export function markTrump(element, card, scene) {
  const suit = adoptedBy(card, scene);
  if ((element.dataset.adopted ?? null) === suit) return;
  element.querySelector(".adopted")?.remove();
  element.ariaLabel = suit
    ? t("table-card-is-trump", { card: scene.cards.name(card) })
    : scene.cards.name(card);
  if (!suit) {
    delete element.dataset.adopted;
    return;
  }
  element.dataset.adopted = suit;
  element.append(
    h(
      "span.adopted",
      { "aria-hidden": true },
      scene.cards.sign(suit),
      h("span", null, t("table-trump-mark")),
    ),
  );
}

/** How many cards a seat was dealt. @param {import("./types.js").View} view @param {number} seat @returns {number} */
export function dealtTo({ history, hand_sizes }, seat) {
  const received = history.filter((event) => event.type === "receive");
  return received.find((event) => event.seat === seat)?.count ?? hand_sizes[seat];
}
