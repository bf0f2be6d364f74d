// The page of a table that has not started.

import { h } from "../shared/dom.js";
import { siteHeader } from "../shared/header.js";
import { site } from "../shared/site.js";
import { invitation, privateLink } from "./invitation.js";
import { action, live, seating } from "./seating.js";

/** @import {Table} from "../table/table.js" */
/** @import {State} from "../table/types.js" */

/** @param {Table} table @param {State} state */
function nextStep(table, state) {
  const free = state.seats.filter((sitter) => sitter.kind === "free").length;
  const host = state.seats[state.host]?.name ?? "the host";
  if (state.seat === null) {
    return h(
      "p",
      null,
      free ? `Choose a seat to join ${host}.` : "The table is full. You can stay and watch.",
    );
  }
  if (free) return h("p", null, `Waiting for ${free} more to sit down.`);
  if (state.seat === state.host) return action(table, "Start the match", "/start", { primary: true });
  return h("p", null, `Everyone is here. Waiting for ${host} to start.`);
}

/** @param {Table} table @param {HTMLElement} chat */
export function createLobby(table, chat) {
  const { state } = table;
  const terms = [
    state.timer && `There are ${state.timer.toLocaleString()} seconds for each move.`,
    state.hints && "Hints are allowed.",
    state.from_record && "This table starts from a record, so the host may know its first deal.",
  ].filter(Boolean);
  const seats = h(
    "section.panel.seats",
    null,
    h("h2", null, "The seats"),
    live(table, h("div"), (now) => seating(table, now)),
    live(table, h("div.next-step", { role: "status" }), (now) => nextStep(table, now)),
  );
  const invite = h(
    "section.panel.invite",
    null,
    h("h2", null, "Invite"),
    invitation(table),
    privateLink(table),
  );
  const rules = h("a", { href: site(`rules/#${state.game}`), target: "_blank" }, "Read the rules");
  return h(
    "div",
    null,
    siteHeader(),
    h(
      "div.page.lobby",
      null,
      h("h1", null, state.title),
      h("p", null, terms.join(" "), " ", rules),
      // A host's first task is to send the link, and a guest's to sit down.
      h(
        "div.lobby-parts",
        null,
        state.seat === state.host ? [invite, seats] : [seats, invite],
        h("div.panel", null, chat),
      ),
    ),
  );
}
