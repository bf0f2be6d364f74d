// A rule page's address: rules/#GAME/SECTION?players=4&target=61

import { site } from "../shared/site.js";

/** @typedef {{players?: number, options?: Record<string, boolean | number | string>}} House */

/**
 * The rules as a table plays them: `rulesLink(state.game, state)`.
 * @param {string} game
 * @param {House} [house]
 * @param {string} [section]
 */
export function rulesLink(game, { players, options } = {}, section = "") {
  const given = Object.entries({ players, ...options }).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return site(`rules/#${game}${section && `/${section}`}${query && `?${query}`}`);
}

/** @param {string} text */
const typed = (text) => (/^(\d+|true|false)$/.test(text) ? JSON.parse(text.replace(/^0+(?=\d)/, "")) : text);

/** @param {string} hash @returns {{game: string, section: string, house: House}} */
export function addressed(hash) {
  const [place, query] = hash.slice(1).split("?");
  const { players, ...options } = Object.fromEntries(
    [...new URLSearchParams(query)].map(([name, text]) => [name, typed(text)]),
  );
  const [game, section = ""] = (new URLSearchParams(`place=${place}`).get("place") ?? "").split("/");
  return { game, section, house: query ? { players, options } : {} };
}
