// A player's own record. Each part is a list of things with an `id`, which is what an import can merge.

import { recall, remember } from "../shared/storage.js";

/** @typedef {{own: number, others: number}} Score */

/**
 * @template {{id: string}} T
 * @param {string} key
 * @param {number} most beyond which the oldest are dropped
 */
function list(key, most) {
  /** @returns {T[]} */
  const all = () => recall(key, []);
  /** @param {string} id */
  const find = (id) => all().find((item) => item.id === id);
  return {
    all,
    find,
    /** Add one, or change some of its fields. @param {Partial<T> & {id: string}} item */
    put(item) {
      const changed = all().map((old) => (old.id === item.id ? { ...old, ...item } : old));
      remember(key, find(item.id) ? changed : [...changed, item].slice(-most));
    },
    /** @param {string} id */
    drop: (id) =>
      remember(
        key,
        all().filter((item) => item.id !== id),
      ),
  };
}

/**
 * @typedef {object} PlayedDeal
 * @property {string} id
 * @property {string} table
 * @property {number} deal
 * @property {number} seat
 * @property {string} game
 * @property {number} at
 * @property {boolean | null} won the match, if this deal ended it
 * @property {boolean | null} bidMade
 * @property {{theme: string, cost: number}[]} [mistakes] once it has been judged
 * @property {boolean} [gone] its table can no longer be reviewed
 */
/** @typedef {{id: string, game: string, day: string, table: string, done?: boolean, par?: Score[]}} Daily */
/** @typedef {{id: string, game: string, code: string, move: number, best: string, due: number}} Mistake */

/** @type {ReturnType<typeof list<PlayedDeal>>} */
export const playedDeals = list("progress", 3000);
/** @type {ReturnType<typeof list<Daily>>} */
export const dailies = list("dailies", 1500);
/** @type {ReturnType<typeof list<Mistake>>} */
export const ownMistakes = list("mistakes", 100);
/** @type {ReturnType<typeof list<{id: string, right: boolean, at: number}>>} */
export const triedPuzzles = list("puzzles", 3000);
/** By the table at which each was taken up. @type {ReturnType<typeof list<{id: string, code: string}>>} */
export const challenges = list("challenges", 20);

export const DAY_MS = 86_400_000;
export const DAYS_UNTIL_AGAIN = 3;

/** @param {number} time */
export const dayOf = (time) => new Date(time).toISOString().slice(0, 10);

/** How many days in a row, up to this one, have had their deals played in some game. @param {string} day */
export function streakUntil(day) {
  const days = new Set(dailies.all().flatMap((daily) => (daily.done ? [daily.day] : [])));
  let count = 0;
  while (days.has(dayOf(Date.parse(day) - count * DAY_MS))) count++;
  return count;
}
