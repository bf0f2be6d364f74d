// Which games a name means, and which belong to a visitor's part of the world. It touches no page.

/** @typedef {{name: string, title: string, aliases: string[], family: string, languages?: string[]}} Listed */

/** A list of games near the visitor that is longer than this keeps only those of their own region. */
const MOST_NEAR = 8;

/** Without case, accents or punctuation. @param {string} text */
const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** 3 for the very name, 2 for its beginning, 1 for words within it. @param {string} query @param {string} name */
function likeness(query, name) {
  const [wanted, whole] = [wordsOf(query), wordsOf(name).join("")];
  if (!wanted.length) return 0;
  if (whole.startsWith(wanted.join(""))) return whole === wanted.join("") ? 3 : 2;
  return wanted.every((word) => whole.includes(word)) ? 1 : 0;
}

/**
 * @template {Listed} G
 * @param {G[]} games
 * @param {string} query
 * @param {(game: G) => string} titleOf its title in the reader's language
 * @returns {{game: G, exact: boolean, alias?: string}[]} the best first, with the other name that found it
 */
export function search(games, query, titleOf) {
  const found = games.map((game) => {
    const own = Math.max(...[titleOf(game), game.title, game.name].map((name) => likeness(query, name)));
    const [alias] = [...game.aliases].sort((a, b) => likeness(query, b) - likeness(query, a));
    const other = alias ? likeness(query, alias) : 0;
    const kin = likeness(query, game.family) > 1 ? 0.5 : 0;
    return {
      game,
      score: Math.max(own + 0.1 * Math.sign(own), other, kin),
      alias: other > own ? alias : undefined,
    };
  });
  return found
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ game, score, alias }) => ({ game, exact: score >= 3, alias }));
}

/**
 * @template {Listed} G
 * @param {G[]} games
 * @param {string[]} languages those that the visitor reads
 * @param {string | undefined} region such as "BE"
 * @returns {G[]} the nearest first
 */
export function nearby(games, languages, region) {
  const ranked = games.map((game) => {
    const homes = (game.languages ?? []).map((tag) => tag.split("-"));
    const ranks = homes.map(([spoken, place], order) => {
      const [read, here] = [languages.includes(spoken), Boolean(place) && place === region];
      // A game's first home counts for more than one that it has spread to.
      return (read ? 2 : 0) + (here ? 1.5 : 0) + (read && order === 0 ? 0.25 : 0);
    });
    return { game, rank: Math.max(0, ...ranks), here: homes.some(([, place]) => place && place === region) };
  });
  const near = ranked.filter(({ rank }) => rank > 0).sort((a, b) => b.rank - a.rank);
  const local = near.filter(({ here }) => here);
  return (near.length > MOST_NEAR && local.length ? local : near).map(({ game }) => game);
}
