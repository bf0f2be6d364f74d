// The page of a table that has not started.

import { backToEvent } from "../event/way-back.js";
import { h } from "../shared/dom.js";
import { siteHeader } from "../shared/header.js";
import { say, t } from "../shared/messages.js";
import { invitation, privateLink } from "./invitation.js";
import { action, live } from "./live.js";
import { deleting, hosting, seating } from "./seating.js";
import { terms } from "./terms.js";

/** @import {Table} from "../table/table.js" */
/** @import {State} from "../table/types.js" */

/** @param {Table} table @param {State} state */
function nextStep(table, state) {
  const free = state.seats.filter((sitter) => sitter.kind === "free").length;
  const host = state.host === null ? null : state.seats[state.host].name;
  const line = (/** @type {string} */ text) => h("p", null, text);
  if (state.seat === null) {
    if (!free) return line(t("friends-full"));
    return line(host ? t("friends-choose-seat", { host }) : t("friends-choose-any-seat"));
  }
  if (free) return line(t("friends-waiting-seats", { count: free }));
  const names = state.seats.flatMap(({ kind, ready, name }) =>
    state.previous && kind === "human" && !ready ? [name ?? ""] : [],
  );
  if (names.length) {
    const start = hosting(state) && action(table, t("friends-start-anyway"), "/start");
    return [line(t("friends-waiting-ready", { names })), start];
  }
  if (hosting(state)) return action(table, t("friends-start"), "/start", { primary: true });
  return line(t("friends-waiting-host", { host }));
}

/** @param {Table} table @param {import("./chat.js").Chat} chat */
export function createLobby(table, chat) {
  const { state } = table;
  const title = say(state, "title");
  const seats = h(
    "section.panel.seats",
    null,
    h("h2", null, t("friends-seats")),
    live(table, h("div"), (now) => seating(table, now)),
    live(table, h("div.next-step", { role: "status" }), (now) => nextStep(table, now)),
  );
  const invite = h(
    "section.panel.invite",
    null,
    state.event
      ? [h("p", null, t("event-table-belongs")), backToEvent(state.event)]
      : [h("h2", null, t("friends-invite")), invitation(table)],
    privateLink(table),
  );
  // On a phone the chat lies far below the seats.
  const unread = live(table, h("div.lobby-unread", { role: "status" }), () => {
    const news = chat.unread();
    const onclick = () => chat.element.scrollIntoView({ block: "center" });
    return (
      news && [
        h("span", null, t("friends-said", { name: news.name, text: news.text })),
        h("button.button", { onclick }, t("friends-read-chat")),
      ]
    );
  });
  return h(
    "div",
    null,
    siteHeader(),
    h(
      "div.page.lobby",
      null,
      h("h1", null, state.previous ? t("friends-rematch-title", { title }) : title),
      terms(state, table.signal),
      // A host's first task is to send the link, and a guest's to sit down.
      h(
        "div.lobby-parts",
        null,
        hosting(state) && !state.previous ? [invite, seats] : [seats, invite],
        h("div.panel", null, chat.element),
      ),
      live(table, h("div"), (now) => deleting(table, now)),
      unread,
    ),
  );
}
