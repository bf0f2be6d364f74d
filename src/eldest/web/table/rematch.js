// Another match with the same players.

import { backToEvent } from "../event/way-back.js";
import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { keepSeat } from "../shared/seats.js";

/** Nothing, for a spectator. @param {import("./table.js").Table} table */
export function rematchButton(table) {
  const { token } = table;
  if (table.state.event) return backToEvent(table.state.event, true);
  if (!token) return null;
  const again = async () => {
    const { id } = await table.request("/rematch", { method: "POST" });
    keepSeat(id, token);
    location.replace(`#table=${id}`);
  };
  const onclick = () => again().catch(complain);
  return h("button.button.primary", { autofocus: true, onclick }, t("table-play-again"));
}
