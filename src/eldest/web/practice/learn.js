// What is kept of a review of one's own play.

import { api } from "../shared/api.js";
import { DAY_MS, DAYS_UNTIL_AGAIN, ownMistakes, playedDeals } from "./kept.js";

/**
 * @param {string} table
 * @param {number} deal
 * @param {number} seat
 * @param {import("../review/types.js").Judgement[]} judged all of that seat's moves
 */
export async function learnFrom(table, deal, seat, judged) {
  const played = playedDeals.find(`${table} ${deal}`);
  if (played?.seat !== seat || played.mistakes) return;
  const found = judged.filter((one) => one.mistake);
  const body = { table, deal, seat, mistakes: found.map((one) => one.move) };
  const { themes, code } = found.length
    ? await api("/api/review/summary", { body })
    : { themes: [], code: null };
  playedDeals.put({ id: played.id, mistakes: found.map(({ cost }, at) => ({ theme: themes[at], cost })) });
  const due = Date.now() + DAYS_UNTIL_AGAIN * DAY_MS;
  for (const { move, best } of code ? found : [])
    ownMistakes.put({ id: `${table}-${deal}-${move}`, game: played.game, code, move, best, due });
}
