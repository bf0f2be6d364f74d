// The Spanish pack of 48, numbered 1 to 12.
import { bothWays, corners, makePack, trellis } from "../frame.js";
import { LATIN_SUITS, latinSign } from "../latin.js";
import { at, line, suited } from "../svg.js";
import { court } from "./courts.js";
import { ACES, pips } from "./pips.js";

const HEIGHT = 300;

/** @type {Record<string, string>} */
const NUMBERS = { A: "1", J: "10", N: "11", K: "12" };

/**
 * The pinta tells the suit from the card's top edge: no break in the frame for coins, one for cups,
 * two for swords and three for batons.
 * @param {string} letter
 */
function pinta(letter) {
  const breaks = "DCSB".indexOf(letter);
  const gaps = Array.from({ length: breaks }, (_, i) => `H${(i - (breaks - 1) / 2) * 36 - 8}m16 0`);
  // The sides are faint, lest one be read as a 1 before the index.
  return bothWays(
    line("M-94-135V135", "tan", 1),
    line(`M-94-135q0-8 8-8${gaps.join("")}H86q8 0 8 8`, "suit", 2.4),
  );
}

/** @type {(rank: string, letter: string) => string} */
function picture(rank, letter) {
  if (rank === "A") return ACES[letter]();
  return "JNK".includes(rank) ? court(rank, letter) : pips(Number(rank), letter);
}

/** @param {string} card */
function face(card) {
  if (!/^[A2-9JNK][SBCD]$/.test(card)) return undefined;
  const [rank, letter] = card;
  const indices = at(
    0,
    0,
    corners(HEIGHT + 6, NUMBERS[rank] ?? rank, at(0, 0, latinSign(letter), 0.92)),
    0.96,
  );
  return suited(LATIN_SUITS[letter], pinta(letter), picture(rank, letter), indices);
}

export default makePack({
  height: HEIGHT,
  face,
  back: () => trellis(HEIGHT, "wine"),
  suit: (letter) => (/^[SBCD]$/.test(letter) ? suited(LATIN_SUITS[letter], latinSign(letter)) : undefined),
});
