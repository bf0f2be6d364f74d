// The French pack: 52 cards and the Joker.
import { corners, makePack, trellis } from "../frame.js";
import { at, suited } from "../svg.js";
import { FRENCH_SUITS, pip, pips } from "./pips.js";

const HEIGHT = 280;

/** @param {string} card */
function face(card) {
  if (card === "Joker") return corners(HEIGHT, "J", "");
  if (!/^[A2-9TJQK][SHDC]$/.test(card)) return undefined;
  const [rank, letter] = card;
  const picture = "AJQK".includes(rank) ? at(0, 0, pip(letter)) : pips(rank, letter);
  return suited(FRENCH_SUITS[letter], picture, corners(HEIGHT, rank === "T" ? "10" : rank, pip(letter)));
}

export default makePack({
  height: HEIGHT,
  face,
  back: () => trellis(HEIGHT, "navy"),
  suit: (letter) => (/^[SHDC]$/.test(letter) ? suited(FRENCH_SUITS[letter], pip(letter)) : undefined),
});
