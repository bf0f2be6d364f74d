// What holds the table up, and the way on: someone gone, a seat to fill, a take-back, the timer.

import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { mySeats, noteTable } from "../shared/seats.js";
import { claimButton } from "./hosting.js";
import { action, live, refresh } from "./live.js";
import { botButton, hosting } from "./seating.js";
import { sitButton } from "./sitting.js";

/** @import {Table} from "../table/table.js" */
/** @import {State} from "../table/types.js" */

/** The countdown is shown from this many seconds. */
const SOON = 20;
const OUTCOME_MS = 8000;

/** @param {string} text */
const line = (text) => h("span", null, text);

/** @param {Table} table @param {State} state */
function takeBack(table, { take_back: request, seat, seats }) {
  if (!request) return null;
  const answer = (/** @type {string} */ label, /** @type {boolean} */ agree) =>
    action(table, label, "/take-back/answer", { body: { agree }, primary: agree });
  if (seat !== null && request.waiting.includes(seat)) {
    const asks = t("friends-asks-take-back", { name: seats[request.seat].name, count: request.moves });
    return [line(asks), answer(t("friends-allow"), true), answer(t("friends-refuse"), false)];
  }
  const names = request.waiting.map((/** @type {number} */ other) => seats[other].name ?? "");
  return [
    line(t("friends-waiting-take-back", { names })),
    request.seat === seat && answer(t("friends-never-mind"), false),
  ];
}

/** How the reader's own request for a take-back has ended. @param {Table} table */
function outcome(table) {
  let told = table.state.take_back_ended?.id ?? 0;
  let timer = 0;
  table.addEventListener("state", () => {
    const { take_back, take_back_ended: ended, seat } = table.state;
    if (take_back) table.notify("take-back-ended", null);
    if (!ended || ended.id <= told) return;
    told = ended.id;
    if (ended.seat !== seat || ended.outcome === "withdrawn") return;
    table.notify("take-back-ended", say(ended, "text"), { urgent: true });
    clearTimeout(timer);
    timer = setTimeout(() => table.notify("take-back-ended", null), OUTCOME_MS);
  });
}

/** What concerns the reader's own seat. @param {Table} table @param {State} state */
function ownSeat(table, { seat, seats, over }) {
  if (seat === null || over || !seats[seat].stand_in) return null;
  const back = action(table, t("friends-back"), `/seats/${seat}/stand-in`, {
    method: "DELETE",
    primary: true,
  });
  return [line(t("friends-bot-playing")), back];
}

/** @param {Table} table @param {State} state */
function holdUp(table, state) {
  const { seat, seats, turn } = state;
  if (state.over) return null;
  const free = seats.findIndex((sitter) => sitter.kind === "free");
  if (free >= 0) {
    const claim = state.host !== null && claimButton(table, state);
    if (claim) return [line(t("friends-host-away", { name: seats[state.host ?? 0].name })), claim];
    const way = seat === null ? sitButton(table, free) : hosting(state) && botButton(table, free);
    return [line(t("friends-seat-is-free", { number: free + 1 })), way];
  }
  const deal = seat !== null && seats[seat].from_deal;
  if (deal) return line(t("friends-your-deal-comes", { deal }));
  if (turn === null || turn === seat) return null;
  const { presence, stand_in, from_deal, name } = seats[turn];
  if (presence !== "away" || stand_in || from_deal) return null;
  const standIn = seat !== null && action(table, t("friends-stand-in"), `/seats/${turn}/stand-in`);
  return [line(t("friends-dropped", { name })), standIn];
}

/** A hand that has changed owner, or a new host. It stays until it is put away. @param {Table} table */
function lasting(table) {
  let read = mySeats().find(({ id }) => id === table.id)?.noticeRead ?? 0;
  return live(table, h("div.notice"), (state) => {
    const news = state.notices.filter(({ id }) => id > read);
    const worst =
      news.findLast(({ kind }) => kind === "hand_changed") ??
      news.findLast(({ kind }) => kind === "host_changed");
    if (!worst) return null;
    function onclick() {
      read = Math.max(...table.state.notices.map(({ id }) => id));
      noteTable(table.id, { noticeRead: read });
      refresh(table);
    }
    return [line(say(worst, "text")), h("button.button", { onclick }, t("friends-seen"))];
  });
}

/** @param {Table} table */
function countdown(table) {
  const element = h("div.notice");
  let ends = Number.POSITIVE_INFINITY;
  function tick() {
    const { turn, seat, seats } = table.state;
    const count = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
    if (count > SOON || turn === null) element.textContent = "";
    else if (turn === seat) element.textContent = t("friends-your-seconds", { count });
    else element.textContent = t("friends-their-seconds", { name: seats[turn].name, count });
  }
  function restart() {
    ends = performance.now() + 1000 * (table.state.seconds_left ?? Number.POSITIVE_INFINITY);
    tick();
  }
  const ticking = setInterval(tick, 500);
  table.signal.addEventListener("abort", () => clearInterval(ticking));
  table.addEventListener("state", restart);
  restart();
  return element;
}

/** Urgent notices follow the reader into any dialog. @param {Table} table */
export function showNotices(table) {
  /** @param {(table: Table, state: State) => import("../shared/dom.js").Child} draw */
  const notice = (draw) => live(table, h("div.notice"), (state) => draw(table, state));
  table.notify("take-back", notice(takeBack), { urgent: true });
  table.notify("own-seat", notice(ownSeat), { urgent: true });
  // As a status, every second of it would be read aloud.
  if (table.state.timer)
    table.notify("countdown", countdown(table), { urgent: true }).setAttribute("role", "timer");
  table.notify("hold-up", notice(holdUp));
  table.notify("seat-change", lasting(table));
  outcome(table);
}
