// Making a table.

import { t } from "./messages.js";
import { send } from "./requests.js";
import { keepSeat } from "./seats.js";
import { settings } from "./settings.js";
import { site } from "./site.js";

/** The table may be made from a long record. */
const PATIENCE_MS = 6000;

/**
 * Make a table, and keep its seat. Nothing comes of it once `how.signal` has been aborted.
 * @param {Record<string, unknown>} wishes the body of `POST /api/tables`
 * @param {import("./requests.js").Sending} [how]
 * @returns {Promise<string>} its id
 */
export async function makeTable(wishes, how) {
  const body = { name: settings().name || t("shared-player"), ...wishes };
  const { id, token } = await send("/api/tables", { patience: PATIENCE_MS, ...how, body });
  keepSeat(id, token);
  return id;
}

/** Make a table, and go to it. @type {(...given: Parameters<typeof makeTable>) => Promise<void>} */
export async function startTable(wishes, how) {
  location.assign(site(`#table=${await makeTable(wishes, how)}`));
}
