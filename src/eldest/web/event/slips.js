// The slips that lie on the tables: who plays, room for the score, and the table's own link as a QR code.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { tableLink } from "./links.js";
import { qrCodes } from "./qr.js";
import { day, roundTitle } from "./words.js";

/** @param {import("./connection.js").Connection} event */
export function slips(event) {
  const codes = qrCodes(event);

  /** @param {import("./types.js").Round} round @param {import("./types.js").Table} table @param {number} number */
  function slip(round, { entrants, token }, number) {
    const about = t("event-link-of-table", { table: number });
    const code = token && codes.image((address) => tableLink(address, event.id, token), about);
    return h(
      "li.slip",
      null,
      h(
        "div",
        null,
        h("p", null, event.state.title),
        h("h2", null, t("event-table-number", { table: number })),
        h("p", null, roundTitle(event.state, round)),
        round.date && h("p", null, day(round.date)),
      ),
      h(
        "table",
        null,
        h(
          "tr",
          null,
          h("td"),
          h("th", { scope: "col" }, t("event-score")),
          h("th", { scope: "col" }, t("event-signed")),
        ),
        entrants.map((entrant) =>
          h("tr", null, h("th", { scope: "row" }, event.name(entrant)), h("td.box"), h("td.box")),
        ),
      ),
      code && h("figure", null, code, h("figcaption", null, t("event-scan"))),
    );
  }

  return () => {
    const round = event.state.rounds.at(-1);
    const drawn = round?.tables.map((table, place) => slip(round, table, place + 1));
    return [
      h(
        "div.on-screen",
        null,
        h("h1", null, t("event-slips")),
        codes.advice() && h("p.advice", null, codes.advice()),
        h(
          "div.tools",
          null,
          h(
            "button.button.primary",
            { disabled: !round || codes.waiting(), onclick: () => print() },
            t("event-print"),
          ),
          h("a.button", { href: event.href({}) }, t("event-back")),
        ),
      ),
      drawn ? h("ol.slips", null, drawn) : h("p", null, t("event-not-paired")),
    ];
  };
}
