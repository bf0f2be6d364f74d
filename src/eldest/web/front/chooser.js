// Narrows the games by the number of people, the pack that they own, and difficulty.

import { h } from "../shared/dom.js";
import { segmented } from "../shared/fields.js";
import { listing } from "../shared/words.js";

/** @import {Game} from "../shared/api.js" */

export const DIFFICULTIES = ["Easy", "Medium", "Hard"];
const CROWD = 8;
const ONE_PACK = 54;

/** @type {Record<string, string>} */
const PACKS = {
  french: "Ordinary",
  several: "Several ordinary",
  spanish: "Spanish",
  piedmontese: "78-card tarot",
  bolognese: "Bolognese tarot",
};

/** "4", "2 to 7" @param {Game} game */
export function playersText({ players }) {
  const run = players.length > 2 && players.at(-1) === players[0] + players.length - 1;
  return run ? `${players[0]} to ${players.at(-1)}` : listing(players, "or");
}

/** @param {Game} game */
const packOf = (game) => (game.pack === "french" && game.pack_size > ONE_PACK ? "several" : game.pack);

/**
 * @param {Game[]} games
 * @param {(fits: (game: Game) => boolean) => void} onChange
 */
export function chooser(games, onChange) {
  const wish = { people: 0, pack: "", difficulty: 0 };

  /** @param {Game} game */
  const fits = (game) =>
    (!wish.people || game.players.some((count) => Math.min(count, CROWD) === wish.people)) &&
    (!wish.pack || wish.pack === packOf(game) || (wish.pack === "several" && game.pack === "french")) &&
    (!wish.difficulty || wish.difficulty === game.difficulty);

  /**
   * @template {keyof typeof wish} K
   * @param {K} key
   * @param {string} legend
   * @param {(typeof wish)[K][]} values
   * @param {(value: (typeof wish)[K]) => string} label
   */
  function question(key, legend, values, label) {
    /** @type {[(typeof wish)[K], string][]} */
    const choices = [...new Set(values)].map((value) => [value, label(value)]);
    return segmented(legend, [[wish[key], "Any"], ...choices], wish[key], (value) => {
      wish[key] = value;
      onChange(fits);
    });
  }

  const rising = (/** @type {number[]} */ numbers) => numbers.sort((a, b) => a - b);
  const counts = games.flatMap((game) => game.players.map((count) => Math.min(count, CROWD)));
  return h(
    "details.chooser",
    null,
    h("summary", null, "Help me choose"),
    h(
      "div",
      null,
      question("people", "How many are you?", rising(counts), (count) =>
        count < CROWD ? `${count}` : `${CROWD}+`,
      ),
      question("pack", "Which pack do you own?", games.map(packOf), (pack) => PACKS[pack] ?? pack),
      question(
        "difficulty",
        "How hard?",
        rising(games.map((game) => game.difficulty)),
        (n) => DIFFICULTIES[n - 1],
      ),
    ),
  );
}
