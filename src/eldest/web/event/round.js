// One round, with the ways to the others, and what the organiser does between them.

import { complain, confirmed } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/messages.js";
import { clock, clockButtons } from "./clock.js";
import { addDialog } from "./entrants.js";
import { button, formDialog, pickEntrant } from "./forms.js";
import { resultDialog } from "./result.js";
import { fixtureList, idleIn, tableList } from "./tables.js";
import { day, roundTitle } from "./words.js";

/** @import {Connection} from "./connection.js" */

/** @param {Connection} event */
function pairButton(event) {
  const { state } = event;
  const waiting = state.rounds.flatMap((round) => round.tables).filter((table) => !table.done);
  const count = waiting.filter((table) => !(table.postponed && state.fixtures.length)).length;
  if (state.over) return null;
  if (count) return h("p.help.waiting-for", { role: "status" }, t("event-waiting-for", { count }));
  const pair = () =>
    event.change("POST", "/rounds").then(() => {
      location.hash = event.href({});
    }, complain);
  return state.organiser && button(t("event-pair", { round: state.rounds.length + 1 }), pair, "primary wide");
}

/** @param {Connection} event */
async function undo(event) {
  const round = event.state.rounds.length;
  const body = event.state.format === "duplicate" ? t("event-undo-duplicate-help") : t("event-undo-help");
  if (await confirmed({ title: t("event-undo", { round }), body, yes: t("event-undo", { round }) })) {
    await event.change("DELETE", `/rounds/${round}`).catch(complain);
  }
}

/** @param {Connection} event */
function seatTwo(event) {
  const round = event.state.rounds.length;
  const idle = idleIn(event.state.rounds[round - 1], event);
  const seat = (/** @type {number[]} */ entrants) =>
    event.change("POST", `/rounds/${round}/tables`, { entrants });
  if (idle.length === 2) return seat(idle).catch(complain);
  pickEntrant(event, t("event-add-table"), idle, async (first) => {
    const others = idle.filter((other) => other !== first);
    pickEntrant(event, t("event-opponent"), others, (second) => seat([first, second]));
  });
}

/** @param {Connection} event @param {number} round */
function dateDialog(event, round) {
  const now = [...event.state.rounds, ...event.state.fixtures][round - 1].date;
  const box = h("input", { type: "date", value: now });
  formDialog(t("event-round-number", { round }), () => ({
    fields: labelled(t("event-date"), box),
    save: () => event.change("PUT", `/rounds/${round}/date`, { date: box.value }),
  }));
}

/** @param {Connection} event @param {number} number */
function tools(event, number) {
  const { state } = event;
  const latest = number === state.rounds.length;
  const idle = latest && !state.over ? idleIn(state.rounds[number - 1], event) : [];
  const [first, second] = idle.map(event.name);
  return h(
    "div.tools",
    { "data-round": number },
    idle.length > 1 &&
      button(idle.length === 2 ? t("event-seat-together", { first, second }) : t("event-add-table"), () =>
        seatTwo(event),
      ),
    latest && h("a.button", { href: event.href({ show: "slips" }) }, t("event-slips")),
    !state.rounds.at(-1)?.bracket.length && button(t("event-add-entrants"), () => addDialog(event)),
    number > 0 && state.format === "league" && button(t("event-change-day"), () => dateDialog(event, number)),
    latest && number > 0 && button(t("event-undo", { round: number }), () => undo(event)),
  );
}

/** @param {Connection} event @param {number} wanted a round's number, or 0 for the latest @param {number} [mine] */
export function roundView(event, wanted, mine) {
  const { state } = event;
  const all = [...state.rounds, ...state.fixtures];
  const number = Math.min(wanted || Math.max(state.rounds.length, 1), all.length);
  const round = state.rounds[number - 1];
  if (!all.length) {
    const names = state.entrants.map(({ name, withdrawn }) => !withdrawn && h("li", null, name));
    const add =
      state.organiser &&
      h(
        "div.tools",
        null,
        button(t("event-add-entrants"), () => addDialog(event)),
      );
    return [h("p", null, t("event-not-paired")), pairButton(event), h("ol.entrants.panel", null, names), add];
  }
  /** @param {number} to @param {"back" | "next"} way @param {string} label */
  const step = (to, way, label) =>
    to >= 1 && to <= all.length
      ? h(
          "a.icon-button",
          {
            href: event.href(to === state.rounds.length ? {} : { round: to }),
            "aria-label": label,
            "data-repeat": true,
          },
          icon(way),
        )
      : h("span.icon-button");
  const { date } = all[number - 1];
  const time = number === state.rounds.length && clock(event);
  const onPick = state.organiser
    ? (/** @type {number} */ table) => resultDialog(event, number, table)
    : undefined;
  return [
    h(
      "div.round-head",
      null,
      step(number - 1, "back", t("event-earlier-round")),
      h(
        "div",
        null,
        h("h2", null, round ? roundTitle(state, round) : t("event-round-number", { round: number })),
        date && h("p.help", null, day(date)),
        !round && h("p.help", null, t("event-still-to-come")),
      ),
      step(number + 1, "next", t("event-later-round")),
    ),
    h("div.clock-row", null, time, time && state.organiser && clockButtons(event)),
    h("div", null, pairButton(event)),
    h(
      "div",
      null,
      round
        ? tableList(event, round, { onPick, mine })
        : fixtureList(event, state.fixtures[number - 1 - state.rounds.length].tables, mine),
    ),
    state.organiser && tools(event, number),
  ];
}
