// Settles which seat this tab has, before a table opens. No link ever costs the browser a seat that it holds.

import { ApiError } from "../shared/api.js";
import { confirmed, holdToast } from "../shared/dialog.js";
import { fill } from "../shared/dom.js";
import { siteHeader } from "../shared/header.js";
import { t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { chooseSeat, forgetSeat, keepSeat, restoreSeats, tokenFor } from "../shared/seats.js";

/**
 * @param {string} id
 * @param {string} token
 * @param {AbortSignal} signal
 * @returns {Promise<string | null>} the name of whoever has that token, or null if it is dead
 */
async function holder(id, token, signal) {
  try {
    const state = await send(`/api/tables/${encodeURIComponent(id)}`, { token, signal });
    return state.seats[state.seat].name;
  } catch (error) {
    if (error instanceof ApiError && error.code === "token") return null;
    throw error;
  }
}

/** @param {string} id @param {string} held @param {string} offered @param {AbortSignal} signal */
async function settle(id, held, offered, signal) {
  const sound = /^[\w-]+$/.test(offered);
  const [mine, theirs] = await Promise.all([
    holder(id, held, signal),
    sound ? holder(id, offered, signal) : null,
  ]);
  if (mine === null) forgetSeat(id, held);
  if (theirs === null) {
    if (mine !== null) holdToast(id, t("front-dead-link"));
    return;
  }
  if (mine !== null) {
    fill(document.body, siteHeader());
    const wanted = await confirmed({
      title: t("front-whose-seat"),
      body: t("front-other-seat", { mine, theirs }),
      yes: t("front-play-as", { name: theirs }),
      no: t("front-stay-as", { name: mine }),
    });
    if (!wanted) return;
  }
  keepSeat(id, offered);
  chooseSeat(id, offered);
}

/**
 * @param {string} id
 * @param {string | null} offered the token in a private link
 * @param {AbortSignal} signal
 */
export async function findSeat(id, offered, signal) {
  if (!tokenFor(id)) await restoreSeats();
  if (!offered || signal.aborted) return;
  // The token leaves the address bar, so that sharing the page does not give the seat away.
  history.replaceState(history.state, "", `#table=${encodeURIComponent(id)}`);
  const held = tokenFor(id);
  if (!held) keepSeat(id, offered);
  else if (held !== offered) await settle(id, held, offered, signal);
}
