// The tables at which this browser has a seat.

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { keepSeat, mySeats, noteTable, restoreSeats, wasForgotten } from "../shared/seats.js";
import { tableRow } from "./table-row.js";

/** @import {Game} from "../shared/api.js" */
/** @import {Seat} from "../shared/seats.js" */
/** @import {Listed, Summary} from "./table-row.js" */

const AT_FIRST = 3;
/** The most that the server will summarise at once. */
const BATCH = 50;

/** Live tables among friends, then other live ones, then finished ones. @param {Seat} seat */
const priority = ({ company, over }) => (over ? 2 : company === false ? 1 : 0);

/** @param {Seat[]} seats of different tables @param {AbortSignal} signal @returns {Promise<Listed[]>} */
async function summarise(seats, signal) {
  const body = { tables: seats.map(({ id, token }) => ({ id, token })) };
  /** @type {{tables: Summary[]}} */
  const { tables } = await send("/api/summaries", { body, signal, quiet: true, patience: 8000 });
  return seats.flatMap((held) => {
    const table = tables.find(({ id }) => id === held.id);
    noteTable(held.id, { over: !table || table.seat === null || table.status === "over" });
    if (!table || table.seat === null) return [];
    const { rematch } = table;
    if (rematch && !held.followed && !wasForgotten(rematch, held.token)) {
      keepSeat(rematch, held.token, { company: held.company });
      noteTable(held.id, { followed: true });
    }
    return [{ ...table, seat: table.seat, held }];
  });
}

/**
 * It fills itself in when the server has answered, and stays hidden if there are none.
 * @param {Game[]} games
 * @param {AbortSignal} signal
 */
export function myTables(games, signal) {
  const element = h("section.my-tables", { hidden: true });
  /** @type {Listed[]} */
  let listed = [];
  /** @type {Set<string>} */
  const asked = new Set();
  const unasked = () => mySeats().filter(({ id, token }) => !asked.has(id + token));
  let allowance = BATCH;

  /** An answer may bring a rematch to ask about, and a second seat at one table needs a request of its own. */
  async function load() {
    while (unasked().length && asked.size < allowance) {
      const batch = unasked()
        .sort((a, b) => priority(a) - priority(b))
        .filter((seat, place, all) => all.findIndex(({ id }) => id === seat.id) === place)
        .slice(0, Math.min(BATCH, allowance - asked.size));
      for (const { id, token } of batch) asked.add(id + token);
      const found = await summarise(batch, signal);
      listed.push(...found);
      draw();
    }
  }

  // The games below are still worth showing.
  const tryLoading = () => load().catch(() => {});

  function older() {
    allowance += BATCH;
    tryLoading();
  }

  function draw() {
    const opened = [...element.querySelectorAll("details[open]")].map((fold) => fold.className);
    /** @param {Listed} table */
    function row(table) {
      const game = games.find(({ name }) => name === table.game);
      return tableRow(table, game, () => {
        listed = listed.filter((other) => other !== table);
        draw();
      });
    }
    /** @param {string} kind @param {string} title @param {Listed[]} some */
    const fold = (kind, title, some) =>
      some.length > 0 &&
      h(
        "details",
        { class: kind, open: opened.includes(kind) },
        h("summary", null, title),
        h("ul", null, some.map(row)),
      );

    const newest = [...listed].sort((a, b) => b.updated - a.updated);
    const finished = newest.filter((table) => table.status === "over");
    const open = newest.filter((table) => table.status !== "over");
    // Friends may be waiting, so their tables are never folded away.
    const first = open.filter((table, place) => place < AT_FIRST || table.held.company);
    const later = open.filter((table) => !first.includes(table));
    element.hidden = !listed.length;
    fill(
      element,
      h("h2.shelf-title", null, open.length ? t("front-carry-on") : t("front-your-tables")),
      h("ul", null, first.map(row)),
      fold("later", t("front-more-tables", { count: later.length }), later),
      fold("finished", t("front-finished-tables", { count: finished.length }), finished),
      asked.size >= allowance &&
        unasked().length > 0 &&
        h("button.button.quiet", { onclick: older }, t("front-older-tables")),
    );
  }

  tryLoading();
  restoreSeats().then(tryLoading);
  return element;
}
