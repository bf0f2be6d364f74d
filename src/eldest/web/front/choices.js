// What the player chose for a game last time.

import { usualRules } from "../shared/houserules.js";
import { recall, remember } from "../shared/storage.js";

/** @import {Game} from "../shared/api.js" */
/** @import {Rules} from "../shared/houserules.js" */

/** As far as the game still allows it. @param {Game} game @returns {Rules} */
export function lastRules(game) {
  const last = recall(`rules.${game.name}`, /** @type {Partial<Rules>} */ ({}));
  const known = Object.entries(last.options ?? {}).filter(([name]) =>
    game.options.some((option) => option.name === name),
  );
  return {
    players: game.players.find((count) => count === last.players) ?? game.default_players,
    options: { ...usualRules(game).options, ...Object.fromEntries(known) },
  };
}

/** @param {Game} game @param {Rules} rules */
export const rememberRules = (game, rules) => remember(`rules.${game.name}`, rules);

/** The body of `POST /api/tables`. @param {Game} game @param {Rules} rules @param {string} bot */
export const againstBots = (game, rules, bot) => ({
  game: game.name,
  ...rules,
  seats: ["human", ...Array(rules.players - 1).fill(bot)],
});
