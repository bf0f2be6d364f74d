// The tables at which this browser still has a seat.

import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { forgetSeat, mySeats } from "../shared/seats.js";
import { figure, listing } from "../shared/words.js";

/**
 * @typedef {{id: string, game: string, title: string, status: string, seat: number | null, names: (string | null)[],
 *   turn: number | null, scores: number[], winners: number[], deal_number: number, updated: number}} Summary
 */

const AT_FIRST = 3;

/** It fills itself in when the server has answered, and stays hidden if there are none. */
export function openTables() {
  const element = h("section.my-tables", { hidden: true });
  const tables = mySeats();
  if (!tables.length) return element;
  api("/api/summaries", { body: { tables } }).then(
    (/** @type {{tables: Summary[]}} */ answer) => {
      const open = answer.tables.filter((table) => table.status !== "over" && table.seat !== null);
      const rows = open.sort((a, b) => b.updated - a.updated).map(row);
      const later = rows.splice(AT_FIRST);
      const over = answer.tables.filter((table) => table.status === "over" && table.seat !== null);
      const finished = over.sort((a, b) => b.updated - a.updated).map(row);
      element.hidden = !rows.length && !finished.length;
      fill(
        element,
        h("h2", null, rows.length ? "Carry on" : "Your tables"),
        h("ul", null, rows),
        later.length > 0 &&
          h("details", null, h("summary", null, `${later.length} more`), h("ul", null, later)),
        finished.length > 0 &&
          h("details", null, h("summary", null, `${finished.length} finished`), h("ul", null, finished)),
      );
    },
    // The games below are still worth showing.
    () => {},
  );
  return element;
}

/** @param {Summary} table */
function row(table) {
  const seat = table.seat ?? 0;
  const others = table.names.flatMap((name, other) => (name && other !== seat ? [name] : []));
  const company = others.length > 3 ? `${others.length} others` : listing(others);
  const score = figure(table.scores[seat]);
  const standing = {
    lobby: "Waiting for players",
    playing: `Deal ${table.deal_number}, with ${company}. You have ${score}.`,
    over: `You ${table.winners.includes(seat) ? "won" : "lost"} on ${score}, with ${company}.`,
  }[table.status];
  const download = { href: `/api/tables/${table.id}/record`, download: true };

  function forget() {
    if (!confirm(`Give up your seat at this table of ${table.title}?`)) return;
    forgetSeat(table.id);
    element.remove();
  }

  const element = h(
    "li",
    null,
    h(
      "a",
      { href: `#table=${table.id}` },
      h("b", null, `${table.title} `, table.turn === seat && h("span.badge", null, "Your turn")),
      h("span.help", null, standing),
    ),
    (table.status === "over" || table.deal_number > 1) &&
      h(
        "a.icon-button",
        { ...download, "aria-label": `Download the record of ${table.title}` },
        icon("download"),
      ),
    h(
      "button.icon-button",
      { "aria-label": `Forget this table of ${table.title}`, onclick: forget },
      icon("close"),
    ),
  );
  return element;
}
