// The French pack: 52 cards and the Joker.
import { bothWays, corners, makePack, panel, trellis } from "../frame.js";
import { at, flat, line, path, suited, text } from "../svg.js";
import { court, joker, STAR } from "./courts.js";
import { ace, FRENCH_SUITS, pip, pips } from "./pips.js";

const HEIGHT = 280;

/** @param {string} figure */
const framed = (figure) =>
  flat(path(panel(HEIGHT), "cream")) +
  figure +
  // The shoulder runs on under the index, where it is painted out.
  bothWays(flat(path("M-92-60H-44V-32q0 6-6 6H-92Z", "paper"))) +
  line(panel(HEIGHT), "suit");

function jokerFace() {
  const word = [..."JOKER"].map((letter, i) => text(-71, -82 + i * 13, letter, 16, "purple"));
  return framed(joker()) + bothWays(at(-71, -114, flat(STAR), 0.42), ...word);
}

/** @type {(rank: string, letter: string) => string} */
function picture(rank, letter) {
  if (rank === "A") return ace(letter);
  return "JQK".includes(rank) ? framed(court(rank, letter)) : pips(rank, letter);
}

/** @param {string} card @param {string} index */
function face(card, index) {
  if (card === "Joker") return jokerFace();
  if (!/^[A2-9TJQK][SHDC]$/.test(card)) return undefined;
  const [rank, letter] = card;
  return suited(
    FRENCH_SUITS[letter],
    picture(rank, letter),
    corners(HEIGHT, rank === "T" ? "10" : index, pip(letter)),
  );
}

export default makePack({
  height: HEIGHT,
  face,
  back: () => trellis(HEIGHT, "navy"),
  suit: (letter) => (/^[SHDC]$/.test(letter) ? suited(FRENCH_SUITS[letter], pip(letter)) : undefined),
});
