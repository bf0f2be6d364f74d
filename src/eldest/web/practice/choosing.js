// Which puzzle comes next.

import { send } from "../shared/requests.js";
import { ownMistakes, triedPuzzles } from "./kept.js";

/** @typedef {{id: string, game: string, theme: string, grade: number}} Label */
/** @typedef {{theme: string, grade: string}} Filter "" for any */

export const GRADES = ["puzzle-grade-1", "puzzle-grade-2", "puzzle-grade-3"];

/** @param {string} game @param {AbortSignal} signal @returns {Promise<Label[]>} */
export const listPuzzles = async (game, signal) =>
  (await send(`/api/puzzles/${encodeURIComponent(game)}`, { signal, button: null, patience: 10_000 }))
    .puzzles;

/** @param {URLSearchParams} wanted @returns {Filter} */
export const filterIn = (wanted) => ({ theme: wanted.get("theme") ?? "", grade: wanted.get("grade") ?? "" });

/** @param {Label[]} puzzles @param {Filter} filter */
export const fitting = (puzzles, { theme, grade }) =>
  puzzles.filter((one) => (!theme || one.theme === theme) && (!grade || one.grade === Number(grade)));

/** One not yet tried, of the game itself and easy if may be; or else the one missed, then solved, longest ago.
 * @param {Label[]} puzzles @param {string} game @param {Filter} filter */
export function nextPuzzle(puzzles, game, filter) {
  const tried = new Map(triedPuzzles.all().map((one) => [one.id, one]));
  /** @param {Label} one */
  const rank = (one) => {
    const { right = false, at = 0 } = tried.get(one.id) ?? {};
    return at ? at * (right ? 2 : 1) : one.grade + (one.game === game ? 0 : GRADES.length);
  };
  const [next] = fitting(puzzles, filter).sort((a, b) => rank(a) - rank(b));
  return next && `#${new URLSearchParams({ puzzle: next.id, of: game, ...filter })}`;
}

/** @param {string} game */
export function mistakesIn(game) {
  const all = ownMistakes.all().filter((one) => one.game === game);
  const due = all.filter((one) => one.due <= Date.now());
  const next = due.length > 0 && `#${new URLSearchParams({ puzzle: due[0].id, of: game })}`;
  return { due: due.length, waiting: all.length - due.length, next };
}
