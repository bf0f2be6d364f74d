// Asks the server what one seat's moves cost, a few at a time, and keeps the answers.

import { send } from "../shared/requests.js";

/** @import {Judgement, Source} from "./types.js" */

/** @typedef {{judged: Judgement[], next: number | null, fault: string | null}} Progress */

/**
 * @param {Source} source
 * @param {() => void} onNews
 * @param {AbortSignal} signal
 */
export function createJudge(source, onNews, signal) {
  /** @type {Map<number, Progress>} */
  const bySeat = new Map();
  let wanted = 0;
  let asking = false;

  /** @param {number} seat */
  function progressOf(seat) {
    const progress = bySeat.get(seat) ?? { judged: [], next: 1, fault: null };
    bySeat.set(seat, progress);
    return progress;
  }

  /** Work on this seat from now on, or try it again after a fault. @param {number} seat */
  async function attend(seat) {
    wanted = seat;
    progressOf(seat).fault = null;
    if (asking) return;
    asking = true;
    for (let now = progressOf(wanted); now.next && !now.fault && !signal.aborted; now = progressOf(wanted)) {
      try {
        const body = { ...source, seat: wanted, first: now.next };
        const { judgements, next } = await send("/api/review/judgements", {
          body,
          signal,
          quiet: true,
          button: null,
          patience: 90_000,
        });
        now.judged.push(...judgements);
        now.next = next;
      } catch (error) {
        now.fault = /** @type {Error} */ (error).message;
      }
      if (!signal.aborted) onNews();
    }
    asking = false;
  }

  return { progressOf, attend };
}
