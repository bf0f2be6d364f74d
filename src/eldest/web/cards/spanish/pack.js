// The Spanish pack of 48, numbered 1 to 12.
import { corners, makePack, trellis } from "../frame.js";
import { baton, coin, cup, LATIN_SUITS, latinSign, sword } from "../latin.js";
import { suited } from "../svg.js";

const HEIGHT = 300;

/** @type {Record<string, string>} */
const NUMBERS = { A: "1", J: "10", N: "11", K: "12" };

/** @param {string} card */
function face(card) {
  if (!/^[A2-9JNK][SBCD]$/.test(card)) return undefined;
  const [rank, letter] = card;
  const picture = [sword, baton, cup, coin]["SBCD".indexOf(letter)]();
  return suited(LATIN_SUITS[letter], picture, corners(HEIGHT, NUMBERS[rank] ?? rank, latinSign(letter)));
}

export default makePack({
  height: HEIGHT,
  face,
  back: () => trellis(HEIGHT, "wine"),
  suit: (letter) => (/^[SBCD]$/.test(letter) ? suited(LATIN_SUITS[letter], latinSign(letter)) : undefined),
});
