// The round's clock.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { button } from "./forms.js";

/** @import {Connection} from "./connection.js" */

const TICK_MS = 250;
const SOON = 300;
const EXTRA = 300;

/** @param {Connection} event @param {HTMLElement} element */
function show(event, element) {
  const left = Math.ceil(event.secondsLeft ?? 0);
  const text = left ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : t("event-time-up");
  if (element.textContent !== text) element.textContent = text;
  element.dataset.clock = !event.state.clock?.running ? "stopped" : left > SOON ? "running" : "late";
}

/** It ticks for as long as it is on the page. @param {Connection} event */
export function clock(event) {
  const { state } = event;
  if (!state.clock || state.rounds.at(-1)?.tables.every((table) => table.done)) return null;
  const element = h("span.clock", { role: "timer", "aria-label": t("event-time-left") });
  const timer = setInterval(
    () => (element.isConnected ? show(event, element) : clearInterval(timer)),
    TICK_MS,
  );
  show(event, element);
  return element;
}

/** @param {Connection} event */
export function clockButtons(event) {
  /** @param {boolean} running @param {number} [seconds] */
  const set = (running, seconds) =>
    event.change("PUT", `/rounds/${event.state.rounds.length}/clock`, { running, seconds }).catch(complain);
  const running = () => Boolean(event.state.clock?.running);
  return [
    running()
      ? button(t("event-clock-stop"), () => set(false))
      : button(t("event-clock-start"), () => set(true)),
    button(
      t("event-clock-more", { minutes: EXTRA / 60 }),
      () => set(running(), (event.secondsLeft ?? 0) + EXTRA),
      "quiet",
    ),
  ];
}
