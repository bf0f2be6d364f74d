// What a table's own link shows, and the answer to "where do I sit?".

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { keepSeat, tokenFor } from "../shared/seats.js";
import { site } from "../shared/site.js";
import { button, formDialog, pickEntrant } from "./forms.js";
import { goToSheet, resultDialog } from "./result.js";
import { shelve, shelvedEvent } from "./shelf.js";
import { sides } from "./tables.js";
import { byesWin, day, roundTitle } from "./words.js";

/** @import {Connection} from "./connection.js" */
/** @import {Place} from "./types.js" */

/** @param {Connection} event @param {Place} place */
function sitOnline(event, place) {
  const { online } = event.state.rounds[place.round - 1].tables[place.table - 1];
  if (online && tokenFor(online)) return location.assign(site(`#table=${online}`));
  /** @param {number} seat */
  async function sit(seat) {
    const { id, token } = await event.ask("POST", `/rounds/${place.round}/tables/${place.table}/seats`, {
      seat,
    });
    keepSeat(id, token, { company: true });
    location.assign(site(`#table=${id}`));
  }
  formDialog(t("event-which-player"), (attempt) => ({
    more: h(
      "div.choices",
      null,
      place.players.map((name, seat) =>
        button(
          name,
          attempt(() => sit(seat)),
        ),
      ),
    ),
  }));
}

/** @param {Connection} event @param {Place} place */
export function ownTable(event, place) {
  const table = event.state.rounds[place.round - 1].tables[place.table - 1];
  const duplicate = event.state.format === "duplicate";
  const now = () => event.state.table ?? place;
  const ways = [
    !duplicate &&
      button(
        t("event-keep-score"),
        () => goToSheet(event, now().round, now().table).catch(complain),
        table.done ? "" : "primary",
      ),
    (!duplicate || table.done) &&
      button(table.done ? t("event-correct-result") : t("event-type-result"), () =>
        resultDialog(event, now().round, now().table),
      ),
    !table.done && button(t("event-play-online"), () => sitOnline(event, now()), duplicate ? "primary" : ""),
  ];
  return h(
    "section.panel.own",
    null,
    h("h2", null, t("event-round-table", { round: place.round, table: place.table })),
    h("div.sides", null, sides(event, table)),
    h(
      "p.help",
      { role: "status" },
      !place.open ? t("event-table-closed") : table.done && t("event-result-is-in"),
    ),
    place.open && !table.forfeits.length && h("div.choices", null, ways),
  );
}

/** @param {Connection} event @param {number} mine */
function seatOf(event, mine) {
  const { state } = event;
  const round = state.rounds.at(-1);
  const place = round?.tables.findIndex((table) => table.entrants.includes(mine)) ?? -1;
  const opponent = (/** @type {number[]} */ pair) => event.name(pair[0] + pair[1] - mine);
  const standing = state.standings.find((line) => line.entrant === mine)?.place ?? 0;
  const next = state.fixtures.find(({ tables }) => tables.some((pair) => pair.includes(mine)));
  const pair = next?.tables.find((two) => two.includes(mine));
  const later = next &&
    pair && [
      h(
        "p",
        null,
        t("event-next-match", { round: next.number, name: opponent(pair), home: pair[0] === mine }),
      ),
      next.date && h("p.help", null, day(next.date)),
    ];
  if (state.entrants[mine].withdrawn)
    return h("p", null, t("event-has-withdrawn", { name: event.name(mine) }));
  if (state.over)
    return h("p.seat", null, t("event-your-place", { place: standing, count: state.entrants.length }));
  if (!round) return [h("p", null, t("event-not-paired")), later];
  if (place < 0)
    return [
      h("p", null, round.bye === mine && byesWin(state) ? t("event-your-bye") : t("event-no-table")),
      later,
    ];
  const table = round.tables[place];
  return [
    h("p.help", null, roundTitle(state, round)),
    h("p.seat", null, t("event-table-number", { table: place + 1 })),
    table.done
      ? [h("div.sides", null, sides(event, table)), later]
      : h("p", null, t("event-against", { name: opponent(table.entrants) })),
  ];
}

/** The entrant that this phone belongs to. @param {Connection} event */
export function myEntrant(event) {
  const mine = shelvedEvent(event.id)?.entrant;
  return mine !== undefined && mine < event.state.entrants.length ? mine : undefined;
}

/** @param {Connection} event */
export function whereISit(event) {
  const mine = myEntrant(event);
  const choose = () =>
    pickEntrant(event, t("event-who-are-you"), [...event.state.entrants.keys()], async (entrant) => {
      shelve(event.id, { entrant });
      event.onChange();
    });
  if (mine === undefined)
    return h("section.where", null, button(t("event-where-do-i-sit"), choose, "primary wide"));
  return h(
    "section.panel.where",
    null,
    h("div.heading", null, h("h2", null, event.name(mine)), button(t("event-not-us"), choose, "quiet")),
    h("div", { role: "status" }, seatOf(event, mine)),
  );
}
