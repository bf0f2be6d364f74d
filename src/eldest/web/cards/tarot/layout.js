// How a tarot card is laid out. A hand of 25 shows only each card's top left, so all that play needs is there:
// a suit card has its rank over its sign, and a trump has a dark band with its number.
import { makePack } from "../frame.js";
import { LATIN_SUITS, latinSign } from "../latin.js";
import { numeral } from "../numerals.js";
import { mirrored, rect, suited, text } from "../svg.js";
import { court, king, knight, page, queen } from "./courts.js";
import { crossedStaves, trumps } from "./emblems.js";
import { pips } from "./pips.js";
import { cut, put, shape, star, wash } from "./woodcut.js";

/**
 * @typedef {object} Trump
 * @property {string} name
 * @property {() => string[]} picture
 * @property {string} index a figure from `number` or an emblem, in a square of 100
 * @property {string} [heading] what the band shows beside the index, centred, within 110 by 56
 * @property {string} [tag] hangs under the index, to tell a rank that the index does not
 * @property {string} [band] the band's colour, if not the pack's
 */

const HEIGHT = 350;

/** @type {Record<string, string>} */
const SUIT_NAMES = { S: "spade", B: "bastoni", C: "coppe", D: "denari" };

/** @type {Record<string, [string, typeof page]>} */
const COURTS = { J: ["Fante", page], N: ["Cavallo", knight], Q: ["Regina", queen], K: ["Re", king] };

/** Italian batons are staves; crossed, they cannot be taken for the sword. @param {string} letter */
const sign = (letter) => (letter === "B" ? crossedStaves : latinSign(letter));

/** A rank in the suit's colour, centred. @param {string | number} rank */
const centred = (rank, scale = 1) => put([0, -20 * scale, scale], numeral(String(rank)));

/** A number for the dark band, in a square of 100. @param {number} rank */
export const number = (rank) => suited("light", centred(rank, 1.9));

/** A number for a tag. @param {number} rank */
export const smallNumber = (rank) => suited("trumps", centred(rank, 0.73));

/** "This card beats", or with `turn` 180 "is beaten by", the index that follows. @param {string} index */
export const beats = (index, turn = 0) =>
  put([-26, 0, 1, turn], cut("M-7-10L7 0L-7 10", 4, "gold")) + put([16, 0, 0.4], index);

/** @param {string} ink */
const flourish = (ink) =>
  mirrored(cut("M16 0C26-14 32 12 44 0", 2.2, ink), put([48, -3], star(ink, 4, 4, 0.5, 0))) +
  star(ink, 14, 8, 0.45, 0);

/** Covers whatever of a picture strays into the margin. */
const margins = mirrored(wash("paper", "M90-160H98V160H90Z"));

/** @param {string} name */
function nameplate(name) {
  // Fonts differ between devices, so a long name is fitted to the plate.
  const lettering = text(0, 159.5, name, name.length > 14 ? 18 : 20);
  return (
    shape("cream", "M-90 140H90V166H-90Z") +
    (name.length > 15
      ? lettering.replace(
          "<text",
          `<text textLength="${Math.round(name.length * 8.8)}" lengthAdjust="spacingAndGlyphs"`,
        )
      : lettering)
  );
}

/** @param {Trump} trump @param {string} colour */
function trumpCard({ name, picture, index, heading, tag, band }, colour) {
  return [
    put([0, -100], ...picture()),
    margins,
    cut("M-90-100V140M90-100V140", 2.2),
    tag ? shape("cream", "M-90-102H-36V-60L-63-52L-90-60Z") + put([-63, -78], tag) : "",
    shape(band ?? colour, "M-94-100V-160Q-94-170-84-170H84Q94-170 94-160V-100Z"),
    cut("M-92-102.500H92", 2.5, "gold"),
    put([-56, -136, 0.58], index),
    put([34, -136], heading ?? put([0, 0, 0.88], flourish(band === "gold" ? "wine" : "gold"))),
    nameplate(name),
  ].join("");
}

/** @param {string} rank @param {string} letter */
const suitIndex = (rank, letter) =>
  put([-64, -135], centred(rank === "T" ? 10 : rank, 1.25)) + put([-64, -72, 0.52], sign(letter));

/** In cups and coins the Ace is the highest numeral and the Ten the lowest. */
const backwards = `<g opacity=".75">${put([-64, -12], centred("A", 0.45)) + wash("suit", "M-73 4H-55L-64 34Z") + put([-64, 48], centred(10, 0.45))}</g>`;

/** @param {string} rank @param {string} letter */
function numeralCard(rank, letter) {
  const count = { A: 1, T: 10 }[rank] ?? Number(rank);
  return [
    rect(-32, -166, 124, 332, "cream", 6),
    put([30, 0], pips(letter, count)),
    "CD".includes(letter) ? backwards : "",
    put([-58, 118, 1, -90], text(0, 0, SUIT_NAMES[letter], 21, "suit")),
  ].join("");
}

/** @param {[string, typeof page]} who @param {string} letter */
function courtCard([title, figure], letter) {
  return [
    wash("cream", "M-90-36H-32V-166H90V140H-90Z"),
    put([0, -166], court(figure, letter)),
    margins,
    wash("paper", "M-92-160H-32V-36H-92Z"),
    cut("M-90 140V-36H-32V-166H90V140", 2.2),
    nameplate(`${title} di ${SUIT_NAMES[letter]}`),
  ].join("");
}

/**
 * @param {object} design
 * @param {string} design.name the class in cards.css that holds the pack's inks
 * @param {string} design.ranks of each plain suit
 * @param {Map<string, Trump>} design.pictures the trumps and the fool, by card
 * @param {string} design.band the colour of a trump's band
 * @param {() => string} design.back
 * @param {Record<string, [string, typeof page]>} [design.courts] figures of the pack's own, by card
 */
export function makeTarot({ name, ranks, pictures, band, back, courts = {} }) {
  /** @param {string} art */
  const inked = (art) => `<g class="${name}">${art}</g>`;

  /** @param {string} card @param {string} index */
  function face(card, index) {
    const trump = pictures.get(card);
    if (trump) return inked(trumpCard(trump, band));
    const [rank, letter] = card;
    if (card.length !== 2 || !ranks.includes(rank) || !(letter in LATIN_SUITS)) return undefined;
    const who = courts[card] ?? COURTS[rank];
    const picture = who ? courtCard(who, letter) : numeralCard(rank, letter);
    return inked(suited(LATIN_SUITS[letter], picture, suitIndex(index, letter)));
  }

  /** @param {string} letter */
  function suit(letter) {
    if (letter === "T") return inked(trumps);
    return Object.hasOwn(LATIN_SUITS, letter) ? inked(suited(LATIN_SUITS[letter], sign(letter))) : undefined;
  }

  return makePack({ height: HEIGHT, face, back: () => inked(back()), suit });
}
