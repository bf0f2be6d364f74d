// A round's tables, and the fixtures to come.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { byesWin, figure, signed } from "./words.js";

/** @import {Connection} from "./connection.js" */
/** @import {Round, Table} from "./types.js" */

/** @param {Table} table @param {number} side */
export function scoreOf(table, side) {
  if (table.forfeits.includes(side)) return t("event-forfeit-mark");
  return table.scores ? figure(table.scores[side]) : "";
}

/** @param {Connection} event @param {Table} table */
export function sides(event, table) {
  return table.entrants.map((entrant, side) =>
    h(
      "span.side",
      { class: table.winner === entrant ? "won" : null },
      h("span.name", null, event.name(entrant)),
      table.compared !== null && h("span.compared", null, signed(side ? 0 - table.compared : table.compared)),
      h("span.points", null, scoreOf(table, side)),
    ),
  );
}

/** @param {Round} round @param {Connection} event */
export function idleIn(round, event) {
  const seated = new Set(
    round.bracket.length ? event.state.entrants.keys() : round.tables.flatMap((table) => table.entrants),
  );
  return [...event.state.entrants.keys()].filter(
    (one) => !seated.has(one) && !event.state.entrants[one].withdrawn,
  );
}

/**
 * @param {Connection} event
 * @param {Round} round
 * @param {{onPick?: (table: number) => void, mine?: number}} [how]
 */
export function tableList(event, round, { onPick, mine } = {}) {
  const rows = round.tables.map((table, place) => {
    const number = place + 1;
    const content = [
      h("span.number", null, h("span.unseen", null, t("event-table")), number),
      h("span.sides", null, sides(event, table)),
      table.postponed && h("span.tag", null, t("event-postponed")),
      onPick && !table.done && !table.postponed && h("span.tag.enter", null, t("event-enter")),
    ];
    const props = {
      "data-table": `${round.number}.${number}`,
      class: table.entrants.includes(mine ?? -1) ? "mine" : null,
    };
    return h(
      "li",
      null,
      onPick
        ? h("button.match", { ...props, onclick: () => onPick(number) }, content)
        : h("div.match", props, content),
    );
  });
  const idle =
    round === event.state.rounds.at(-1) ? idleIn(round, event).filter((one) => one !== round.bye) : [];
  const name = round.bye === null ? "" : event.name(round.bye);
  return [
    h("ol.matches", null, rows),
    name &&
      h(
        "p.idle",
        null,
        byesWin(event.state) ? t("event-has-bye", { name }) : t("event-resting", { names: name }),
      ),
    idle.length > 0 && h("p.idle", null, t("event-resting", { names: idle.map(event.name) })),
  ];
}

/** @param {Connection} event @param {number[][]} pairs @param {number} [mine] */
export function fixtureList(event, pairs, mine) {
  const row = (/** @type {number[]} */ pair, /** @type {number} */ place) =>
    h(
      "div.match",
      { class: pair.includes(mine ?? -1) ? "mine" : null },
      h("span.number", null, place + 1),
      h(
        "span.sides",
        null,
        pair.map((entrant) => h("span.side", null, h("span.name", null, event.name(entrant)))),
      ),
    );
  return h(
    "ol.matches",
    null,
    pairs.map((pair, place) => h("li", null, row(pair, place))),
  );
}
