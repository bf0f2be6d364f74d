// A rematch that someone else has asked for.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { keepSeat, noteTable, wasForgotten } from "../shared/seats.js";

/** A player's seat there goes into their list at once, whether or not they press Play again.
 * @param {import("../table/table.js").Table} table */
export function watchForRematch(table) {
  let ready = false;
  let told = false;
  function update() {
    const { rematch, seats } = table.state;
    if (!rematch || !ready || told) return;
    told = true;
    const { token } = table;
    const company = seats.filter(({ kind }) => kind === "human").length > 1;
    if (token && !wasForgotten(rematch, token)) {
      keepSeat(rematch, token, { company });
      noteTable(table.id, { followed: true });
    }
    const watch = h("a.button", { href: `#table=${rematch}` }, t("friends-rematch-watch"));
    if (company || !token)
      table.notify("rematch", token ? t("friends-rematch-waiting") : watch, { urgent: true });
  }
  table.addEventListener("state", update);
  table.addEventListener("ready", () => {
    ready = true;
    update();
  });
}
