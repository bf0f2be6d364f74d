// What Scarto and Ottocento share at the table.

import { t } from "../shared/messages.js";
import { count } from "./count.js";
import { opener } from "./opener.js";
import { openOrder } from "./order.js";

/** @type {import("../table/types.js").Part} */
export default {
  styles: [new URL("tarot.css", import.meta.url)],
  facts: (scene) => opener(t("tarot-table-card-order"), () => openOrder(scene)),
  count,
};
