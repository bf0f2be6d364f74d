// What holds the table up, and the way on: someone gone, a seat to fill, a take-back, the timer.

import { h } from "../shared/dom.js";
import { listing, plural } from "../shared/words.js";
import { action, botButton, live, sitButton } from "./seating.js";

/** @import {Table} from "../table/table.js" */
/** @import {State} from "../table/types.js" */

/** The countdown is shown from this many seconds. */
const SOON = 20;

/** @param {Table} table @param {State} state */
function takeBack(table, { take_back: request, seat, seats }) {
  const answer = (/** @type {string} */ label, /** @type {boolean} */ agree) =>
    action(table, label, "/take-back/answer", { body: { agree }, primary: agree });
  if (request.waiting.includes(seat)) {
    const asks = `${seats[request.seat].name} asks to take back ${plural(request.moves, "move")}.`;
    return [asks, answer("Allow", true), answer("Refuse", false)];
  }
  const waiting = listing(request.waiting.map((/** @type {number} */ other) => seats[other].name));
  return [
    `Waiting for ${waiting} to allow a take-back.`,
    request.seat === seat && answer("Never mind", false),
  ];
}

/** @param {Table} table @param {State} state */
function notice(table, state) {
  const { seat, seats, turn } = state;
  if (state.over) return null;
  if (state.take_back) return takeBack(table, state);
  if (seat !== null && seats[seat].stand_in) {
    const back = action(table, "I’m back", `/seats/${seat}/stand-in`, { method: "DELETE", primary: true });
    return ["A bot is playing for you.", back];
  }
  const free = seats.findIndex((sitter) => sitter.kind === "free");
  if (free >= 0) {
    const way = seat === null ? sitButton(table, free) : seat === state.host && botButton(table, free);
    return [`Seat ${free + 1} is free: the invitation link lets someone take it.`, way];
  }
  if (turn === null || turn === seat || seats[turn].presence !== "away" || seats[turn].stand_in) return null;
  const standIn = seat !== null && action(table, "Let a bot stand in", `/seats/${turn}/stand-in`);
  return [`${seats[turn].name} has lost the connection. The table waits.`, standIn];
}

/** @param {Table} table */
function countdown(table) {
  const element = h("div.notice.countdown", { role: "timer" });
  let ends = Number.POSITIVE_INFINITY;
  function tick() {
    const { turn, seat, seats } = table.state;
    const left = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
    const who = turn === seat ? "You have" : `${seats[turn ?? 0].name} has`;
    element.textContent = left <= SOON ? `${who} ${plural(left, "second")}` : "";
  }
  function restart() {
    ends = performance.now() + 1000 * (table.state.seconds_left ?? Number.POSITIVE_INFINITY);
    tick();
  }
  if (table.state.timer) {
    const ticking = setInterval(tick, 500);
    table.signal.addEventListener("abort", () => clearInterval(ticking));
    table.addEventListener("state", restart);
    restart();
  }
  return element;
}

/** @param {Table} table */
export function createNotices(table) {
  const element = live(table, h("div.notice", { role: "status" }), (state) => notice(table, state));
  return h("div.notices", null, element, countdown(table));
}
