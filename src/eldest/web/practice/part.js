// At a live table: keeps the player's record, offers a challenge, and ends a table of set deals.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { forgetSeat } from "../shared/seats.js";
import { dailies, playedDeals } from "./kept.js";

/** @import {Table} from "../table/table.js" */
/** @import {Finished} from "../table/types.js" */

/** @param {Table} table */
const isDone = ({ state }) => Boolean(state.practice) && state.status === "over";

/** @param {Table} table */
const showOutcome = ({ id }) => location.replace(`#outcome=${id}`);

/** @param {Table} table @param {Finished} finished */
function noteDeal({ id: table, state }, { deal, view, bid_made: bidMade = null }) {
  const { seat, over, winners, players, game } = view;
  const id = `${table} ${deal}`;
  if (seat === null || playedDeals.find(id)) return;
  const won = over && !state.practice ? winners.includes(seat) && winners.length < players : null;
  playedDeals.put({ id, table, deal, seat, game, at: Date.now(), won, bidMade });
}

/** @param {Table} table */
function noteEnd(table) {
  if (!isDone(table)) return;
  const daily = dailies.all().find((one) => one.table === table.id);
  if (daily) dailies.put({ id: daily.id, done: true });
  // It is no match to carry on with, or to list as won or lost.
  forgetSeat(table.id, table.token);
  if (!table.felt) showOutcome(table);
}

/** @type {import("../table/types.js").Part} */
export default {
  attach(table) {
    table.addEventListener("state", () => noteEnd(table));
    table.addEventListener("result", (event) => noteDeal(table, /** @type {CustomEvent} */ (event).detail));
  },
  belowCount({ deal, view }, { id, state }) {
    const { seat } = view;
    if (seat === null || state.event || state.practice) return null;
    const onclick = () =>
      import("./offer.js")
        .then(({ offerChallenge }) => offerChallenge({ table: id, deal, seat }, view.game))
        .catch(complain);
    return h("p.row", null, h("button.button", { onclick }, t("challenge-offer")));
  },
  onward({ deal, view }, table) {
    const { practice } = table.state;
    if (!practice || !(view.over || deal >= practice.deals)) return null;
    const label = t(practice.kind === "daily" ? "daily-see-result" : "challenge-compare");
    return h("button.button.primary", { autofocus: true, onclick: () => showOutcome(table) }, label);
  },
};
