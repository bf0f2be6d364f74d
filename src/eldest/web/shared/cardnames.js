// What cards and suits are called, pack by pack.

import { attributes, message, render, t } from "./messages.js";

/** @type {Record<string, string>} */
const FRENCH_SUITS = { S: "card-spades", H: "card-hearts", D: "card-diamonds", C: "card-clubs" };
/** @type {Record<string, string>} */
const LATIN_SUITS = { S: "card-swords", B: "card-batons", C: "card-cups", D: "card-coins", T: "card-trumps" };

/** @type {Record<string, string>} */
const FRENCH_RANKS = {
  A: "card-ace",
  2: "card-two",
  3: "card-three",
  4: "card-four",
  5: "card-five",
  6: "card-six",
  7: "card-seven",
  8: "card-eight",
  9: "card-nine",
  T: "card-ten",
  J: "card-jack",
  Q: "card-queen",
  K: "card-king",
};
const SPANISH_RANKS = {
  ...FRENCH_RANKS,
  A: "card-spanish-ace",
  J: "card-spanish-jack",
  N: "card-spanish-knight",
  K: "card-spanish-king",
};
const TAROT_RANKS = {
  ...FRENCH_RANKS,
  J: "card-tarot-jack",
  N: "card-tarot-knight",
  Q: "card-tarot-queen",
  K: "card-tarot-king",
};

/** The cards that have no rank. @type {Record<string, string>} */
const NAMED = {
  Joker: "card-joker",
  Fool: "card-fool",
  Matto: "card-matto",
  Begato: "card-begato",
  Moon: "card-moon",
  Sun: "card-sun",
  World: "card-world",
  Angel: "card-angel",
  Moor: "card-moor",
};
/** @type {Record<string, Record<string, string>>} */
const TRUMPS = {
  piedmontese: {
    T1: "card-bagatto",
    T2: "card-popess",
    T3: "card-empress",
    T4: "card-emperor",
    T5: "card-pope",
    T6: "card-lovers",
    T7: "card-chariot",
    T8: "card-justice",
    T9: "card-hermit",
    T10: "card-wheel",
    T11: "card-strength",
    T12: "card-hanged-man",
    T13: "card-death",
    T14: "card-temperance",
    T15: "card-devil",
    T16: "card-tower",
    T17: "card-star",
    T18: "card-moon",
    T19: "card-sun",
    T20: "card-angel",
    T21: "card-world",
  },
  bolognese: {
    T5: "card-love",
    T6: "card-chariot",
    T7: "card-temperance",
    T8: "card-justice",
    T9: "card-strength",
    T10: "card-wheel",
    T11: "card-old-man",
    T12: "card-traitor",
    T13: "card-death",
    T14: "card-devil",
    T15: "card-thunderbolt",
    T16: "card-star",
  },
};

/** @typedef {ReturnType<typeof cardNames>} CardNames */

/** @param {string} pack "french", "spanish", "piedmontese" or "bolognese" */
export function cardNames(pack) {
  const suits = pack === "french" ? FRENCH_SUITS : LATIN_SUITS;
  /** @type {Record<string, string>} */
  const ranks = pack === "french" ? FRENCH_RANKS : pack === "spanish" ? SPANISH_RANKS : TAROT_RANKS;

  /** The printed suit's letter, or "" for a tarot trump, the Fool or the Joker. @param {string} card */
  const suitOf = (card) => (/^[2-9ATJNQK][SHDCB]$/.test(card) ? card[1] : "");

  /** A suit as another message's argument, which then has `$suit_of`. @param {string} letter */
  const suitMessage = (letter) => (letter in suits ? message(suits[letter]) : letter);

  /** A rank as an argument, with `$rank_plural`, `$rank_short` and `$rank_index`. @param {string} rank */
  const rankMessage = (rank) => message(ranks[rank]);

  /** A card as an argument, with `$card_the`. @param {string} card */
  function cardMessage(card) {
    if (suitOf(card))
      return message("card-short", { rank: rankMessage(card[0]), suit: suitMessage(card[1]) });
    const trump = TRUMPS[pack]?.[card];
    if (trump) return message("card-trump-spoken", { name: message(trump), number: Number(card.slice(1)) });
    return card in NAMED ? message(NAMED[card]) : card;
  }

  /** "hearts" @param {string} letter */
  const suitName = (letter) => render(suitMessage(letter));

  /** "King", or in the Spanish pack "12". @param {string} rank */
  const rankName = (rank) => (rank in ranks ? attributes(rankMessage(rank)).short : rank);

  /** What the corner shows: "K", or in French "R"; "10", "16", "Angel". @param {string} card */
  function index(card) {
    if (suitOf(card)) return attributes(rankMessage(card[0])).index;
    return card in NAMED ? t(NAMED[card]) : card.replace(/^T(?=\d)/, "");
  }

  /** "King of hearts", "Star, trump 16" @param {string} card */
  const name = (card) => render(cardMessage(card));

  return { suitOf, suitName, rankName, index, name, suitMessage, rankMessage, cardMessage };
}
