// Narrows the games by the number of people, the pack that they own, and difficulty.

import { h } from "../shared/dom.js";
import { segmented } from "../shared/fields.js";
import { t } from "../shared/messages.js";
import { recall, remember } from "../shared/storage.js";

/** @import {Game} from "../shared/api.js" */

export const DIFFICULTIES = ["front-easy", "front-medium", "front-hard"];
const CROWD = 8;
const ONE_PACK = 54;

/** @type {Record<string, string>} */
const PACKS = {
  french: "front-pack-french",
  several: "front-pack-several",
  spanish: "front-pack-spanish",
  piedmontese: "front-pack-piedmontese",
  bolognese: "front-pack-bolognese",
};

const ANY = { people: 0, pack: "", difficulty: 0 };
/** It lasts while the visitor looks at the rules of one game and another. */
const wish = { ...ANY, ...recall("wish", {}, "tab") };

/** @param {Game} game */
const packOf = (game) => (game.pack === "french" && game.pack_size > ONE_PACK ? "several" : game.pack);

/** The number of players that was asked for, if the game allows it. @param {Game} game */
export const playersWished = (game) => game.players.find((count) => Math.min(count, CROWD) === wish.people);

/** @param {Game} game */
export const fits = (game) =>
  (!wish.people || Boolean(playersWished(game))) &&
  (!wish.pack || wish.pack === packOf(game) || (wish.pack === "several" && game.pack === "french")) &&
  (!wish.difficulty || wish.difficulty === game.difficulty);

/**
 * @param {Game[]} games
 * @param {() => void} onChange
 */
export function chooser(games, onChange) {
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
    return segmented(legend, [[ANY[key], t("front-any")], ...choices], wish[key], (value) => {
      wish[key] = value;
      remember("wish", wish, "tab");
      onChange();
    });
  }

  const rising = (/** @type {number[]} */ numbers) => numbers.sort((a, b) => a - b);
  const counts = games.flatMap((game) => game.players.map((count) => Math.min(count, CROWD)));
  const levels = games.map((game) => game.difficulty);
  return h(
    "details.chooser",
    { open: Object.values(wish).some(Boolean) },
    h("summary", null, t("front-choose")),
    h(
      "div",
      null,
      question("people", t("front-how-many"), rising(counts), (count) =>
        count < CROWD ? `${count}` : t("front-crowd", { count }),
      ),
      question("pack", t("front-which-pack"), games.map(packOf), (pack) =>
        PACKS[pack] ? t(PACKS[pack]) : pack,
      ),
      question("difficulty", t("front-how-hard"), rising(levels), (level) => t(DIFFICULTIES[level - 1])),
    ),
  );
}
