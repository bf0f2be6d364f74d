// What cards and suits are called, pack by pack.

/** @type {Record<string, string>} */
const FRENCH_SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const LATIN_SUITS = { S: "swords", B: "batons", C: "cups", D: "coins", T: "trumps" };
/** @type {Record<string, string>} */
const RANKS = { A: "Ace", T: "10", J: "Jack", N: "Knight", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SPANISH_RANKS = { A: "1", J: "10", N: "11", K: "12" };
/** Each tarot's numbered trumps, from 1. @type {Record<string, string[]>} */
const TRUMPS = {
  piedmontese:
    `Bagatto,Popess,Empress,Emperor,Pope,Lovers,Chariot,Justice,Hermit,Wheel,Strength,Hanged Man,Death,\
Temperance,Devil,Tower,Star,Moon,Sun,Angel,World`.split(","),
  bolognese: `,,,,Love,Chariot,Temperance,Justice,Strength,Wheel,Old Man,Traitor,Death,Devil,Thunderbolt,\
Star`.split(","),
};

/** @typedef {ReturnType<typeof cardNames>} CardNames */

/** @param {string} pack "french", "spanish", "piedmontese" or "bolognese" */
export function cardNames(pack) {
  const suits = pack === "french" ? FRENCH_SUITS : LATIN_SUITS;

  /** The printed suit's letter, or "" for a tarot trump, the Fool or the Joker. @param {string} card */
  const suitOf = (card) => (/^[2-9ATJNQK][SHDCB]$/.test(card) ? card[1] : "");

  /** "hearts" @param {string} letter */
  const suitName = (letter) => suits[letter] ?? letter;

  /** "King", or in the Spanish pack "12". @param {string} rank */
  const rankName = (rank) => (pack === "spanish" ? SPANISH_RANKS : RANKS)[rank] ?? rank;

  /** What the corner shows: "K", "10", "16", "Angel". @param {string} card */
  function index(card) {
    if (!suitOf(card)) return card.replace(/^T(?=\d)/, "");
    return pack === "spanish" || card[0] === "T" ? rankName(card[0]) : card[0];
  }

  /** "King of hearts", "Star, trump 16" @param {string} card */
  function name(card) {
    if (suitOf(card)) return `${rankName(card[0])} of ${suitName(card[1])}`;
    const number = Number(/^T(\d+)$/.exec(card)?.[1]);
    return number ? `${TRUMPS[pack]?.[number - 1] ?? "Tarot"}, trump ${number}` : card;
  }

  return { suitOf, suitName, rankName, index, name };
}
