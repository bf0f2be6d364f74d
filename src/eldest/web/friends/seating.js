// Who sits where, and what the reader may do about each seat. The server has the last word on that.

import { complain, openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { forgetSeat, keepSeat } from "../shared/seats.js";
import { recall } from "../shared/storage.js";
import { humanise } from "../shared/words.js";
import { portrait } from "../table/portraits.js";
import { nameField } from "./name.js";

/** @import {Table} from "../table/table.js" */
/** @import {State} from "../table/types.js" */

/**
 * A button that makes a request in the seat's name.
 * @param {Table} table
 * @param {string} label
 * @param {string} path
 * @param {{method?: string, body?: unknown, ask?: string, about?: string, primary?: boolean}} [how]
 */
export function action(table, label, path, { method = "POST", body, ask, about, primary } = {}) {
  const onclick = () => (!ask || confirm(ask)) && table.request(path, { method, body }).catch(complain);
  const props = { onclick, class: primary && "primary", "aria-label": about && `${label}: ${about}` };
  return h("button.button", props, label);
}

/** @param {Table} table @param {number} seat */
export function sitButton(table, seat) {
  function onclick() {
    const name = nameField();
    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      const given = name.take();
      const taken = given && (await table.request("/seats", { body: { name: given, seat } }).catch(complain));
      if (!taken) return;
      keepSeat(table.id, taken.token);
      table.reopen();
    }
    name.element.querySelector("input")?.setAttribute("autofocus", "");
    openDialog({
      title: `Take seat ${seat + 1}`,
      body: h("form", { id: "sit-down", onsubmit }, name.element),
      actions: h("button.button.primary", { form: "sit-down" }, "Sit down"),
    });
  }
  return h("button.button.primary", { onclick, "aria-label": `Sit here: seat ${seat + 1}` }, "Sit here");
}

/** @param {Table} table @param {number} seat */
export const botButton = (table, seat) =>
  action(table, "Add a bot", `/seats/${seat}`, {
    method: "PUT",
    body: { bot: recall("bot", "strong") },
    about: `seat ${seat + 1}`,
  });

/** @param {Table} table */
async function leave(table) {
  if (!confirm("Give up your seat? Someone else can then take it.")) return;
  await table.request(`/seats/${table.state.seat}`, { method: "DELETE" });
  forgetSeat(table.id);
  location.hash = "";
}

/** @param {Table} table @param {State} state @param {number} seat */
function actionsFor(table, state, seat) {
  const sitter = state.seats[seat];
  const about = sitter.name ?? `seat ${seat + 1}`;
  const hosting = state.seat !== null && state.seat === state.host;
  const lobby = state.status === "lobby";
  const standIn = `/seats/${seat}/stand-in`;
  if (state.over) return [];
  const next = (seat + 1) % state.seats.length;
  const move =
    hosting && lobby && action(table, "Move down", "/swap", { body: { seats: [seat, next] }, about });
  if (sitter.kind === "free")
    return [state.seat === null && sitButton(table, seat), hosting && botButton(table, seat)];
  if (seat === state.seat) {
    return [
      move,
      !lobby &&
        (sitter.stand_in
          ? action(table, "I’m back", standIn, { method: "DELETE" })
          : action(table, "Let a bot play for me", standIn)),
      !hosting && h("button.button", { onclick: () => leave(table).catch(complain) }, "Leave"),
    ];
  }
  const ask =
    sitter.kind === "human" ? `Free ${about}’s seat? Their link to it will stop working.` : undefined;
  const gone = sitter.presence === "away" && !sitter.stand_in && state.seat !== null && !lobby;
  return [
    move,
    gone && action(table, "Let a bot stand in", standIn, { about }),
    hosting && action(table, "Free the seat", `/seats/${seat}`, { method: "DELETE", ask, about }),
  ];
}

/** @param {State} state @param {number} seat */
function standing(state, seat) {
  const { kind, bot, presence, stand_in } = state.seats[seat];
  /** @type {number[]} */
  const side = state.sides.find((/** @type {number[]} */ seats) => seats.includes(seat));
  const partner = side.find((other) => other !== seat);
  return [
    kind === "bot" && `${humanise(bot ?? "")} bot`,
    seat === state.host && "Host",
    presence === "here" && "Connected",
    presence === "away" && "Not connected",
    stand_in && "A bot is standing in",
    partner !== undefined && `With ${state.seats[partner].name ?? `seat ${partner + 1}`}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Table} table @param {State} state */
export function seating(table, state) {
  return [
    h(
      "ol.seating",
      null,
      state.seats.map((sitter, seat) =>
        h(
          "li",
          { "data-kind": sitter.kind, "data-presence": sitter.presence },
          sitter.kind === "free" ? h("span.portrait", { "aria-hidden": true }, seat + 1) : portrait(sitter),
          h(
            "span.who",
            null,
            h("b", null, sitter.name ?? "Free seat", seat === state.seat && " (you)"),
            h("span.help", null, standing(state, seat)),
          ),
          h("span.row", null, actionsFor(table, state, seat)),
        ),
      ),
    ),
    state.watchers > 0 && h("p.help", null, `${state.watchers} watching`),
  ];
}

/**
 * An element that `draw` fills again when, and only when, what it would show has changed, so that a button is
 * not replaced under a finger.
 * @param {Table} table
 * @param {HTMLElement} element
 * @param {(state: State) => import("../shared/dom.js").Child} draw
 * @param {AbortSignal} [signal]
 */
export function live(table, element, draw, signal) {
  let drawn = "";
  function update() {
    const fresh = h("div", null, draw(table.state));
    if (fresh.innerHTML === drawn) return;
    drawn = fresh.innerHTML;
    const focused = element.contains(document.activeElement) && document.activeElement?.outerHTML;
    element.replaceChildren(...fresh.childNodes);
    [...element.querySelectorAll("button")].find((button) => button.outerHTML === focused)?.focus();
  }
  table.addEventListener("state", update, { signal });
  update();
  return element;
}
