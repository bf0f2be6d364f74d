// Taking the role of a host who is long away.

import { t } from "../shared/messages.js";
import { action, refresh } from "./live.js";

/** @import {Table} from "../table/table.js" */
/** @import {State} from "../table/types.js" */

/** The states whose wait has run out since they came. @type {WeakSet<State>} */
const ripe = new WeakSet();

/** The server says how long to wait, and does not speak again when the time is up. @param {Table} table */
export function watchHost(table) {
  let timer = 0;
  table.addEventListener("state", () => {
    const { state } = table;
    clearTimeout(timer);
    if (!state.host_claim_in) return;
    timer = setTimeout(() => {
      ripe.add(state);
      refresh(table);
    }, 1000 * state.host_claim_in);
  });
  table.signal.addEventListener("abort", () => clearTimeout(timer));
}

/** Null unless the reader may take the role now. @param {Table} table @param {State} state */
export function claimButton(table, state) {
  if (state.host_claim_in !== 0 && !ripe.has(state)) return null;
  return action(table, t("friends-become-host"), "/host", { method: "PUT", body: { seat: state.seat } });
}
