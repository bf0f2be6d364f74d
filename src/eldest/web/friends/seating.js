// Who sits where, and what the reader may do about each seat. The server has the last word on that.

import { botTitle, chosenBot } from "../shared/bots.js";
import { h } from "../shared/dom.js";
import { message, t } from "../shared/messages.js";
import { portrait } from "../table/portraits.js";
import { claimButton } from "./hosting.js";
import { action } from "./live.js";
import { deleteButton, leaveButton, sitButton } from "./sitting.js";

/** @import {Table} from "../table/table.js" */
/** @import {State} from "../table/types.js" */

/** @param {State} state */
export const hosting = (state) => state.seat !== null && state.seat === state.host;

/** Whoever sits there, or else the seat's number. @param {State} state @param {number} seat */
const called = (state, seat) => state.seats[seat].name ?? message("friends-seat", { number: seat + 1 });

/** @param {Table} table @param {number} seat */
export const botButton = (table, seat) =>
  action(table, t("friends-add-bot"), `/seats/${seat}`, {
    method: "PUT",
    body: { bot: chosenBot() },
    about: message("friends-seat", { number: seat + 1 }),
  });

/** @param {Table} table @param {State} state @param {number} seat */
function ownActions(table, state, seat) {
  const standIn = `/seats/${seat}/stand-in`;
  const { stand_in, from_deal } = state.seats[seat];
  return [
    state.status !== "lobby" &&
      !from_deal &&
      (stand_in
        ? action(table, t("friends-back"), standIn, { method: "DELETE" })
        : action(table, t("friends-bot-for-me"), standIn)),
    leaveButton(table),
  ];
}

/** @param {Table} table @param {State} state @param {number} seat */
function othersActions(table, state, seat) {
  const { kind, presence, stand_in } = state.seats[seat];
  const about = called(state, seat);
  const [lobby, person] = [state.status === "lobby", kind === "human"];
  const question = {
    title: t("friends-free-title", { name: about }),
    body: person ? t("friends-free-help") : t("friends-free-bot-help"),
    yes: t("friends-free"),
  };
  const ask = person || !lobby ? question : undefined;
  const gone = presence === "away" && !stand_in && state.seat !== null && !lobby;
  return [
    gone && action(table, t("friends-stand-in"), `/seats/${seat}/stand-in`, { about }),
    seat === state.host && claimButton(table, state),
    hosting(state) && [
      person && action(table, t("friends-make-host"), "/host", { method: "PUT", body: { seat }, about }),
      action(table, t("friends-free"), `/seats/${seat}`, { method: "DELETE", ask, about }),
    ],
  ];
}

/** @param {Table} table @param {State} state @param {number} seat */
function actionsFor(table, state, seat) {
  // An event gives out its own seats.
  if (state.over || (state.event && state.seats[seat].kind === "free")) return [];
  if (state.seats[seat].kind === "free")
    return [state.seat === null && sitButton(table, seat), hosting(state) && botButton(table, seat)];
  const swap = { body: { seats: [seat, (seat + 1) % state.seats.length] }, about: called(state, seat) };
  return [
    hosting(state) &&
      !state.event &&
      state.status === "lobby" &&
      action(table, t("friends-move-down"), "/swap", swap),
    seat === state.seat ? ownActions(table, state, seat) : othersActions(table, state, seat),
  ];
}

/** @param {State} state @param {number} seat */
function standing(state, seat) {
  const { kind, bot, presence, stand_in, from_deal, ready } = state.seats[seat];
  /** @type {number[]} */
  const side = state.sides.find((/** @type {number[]} */ seats) => seats.includes(seat)) ?? [];
  const partners = side.filter((other) => other !== seat).map((other) => called(state, other));
  const lobby = state.status === "lobby";
  const former = lobby && state.former_names?.[seat];
  const score = String(state.scores[seat]).replace("-", "−");
  return [
    kind === "bot" && t("friends-bot", { strength: botTitle(bot ?? "") }),
    seat === state.host && t("friends-host"),
    presence === "here" && t("friends-connected"),
    presence === "away" && t("friends-not-connected"),
    lobby && state.previous && kind === "human" && ready && t("friends-ready"),
    stand_in && t("friends-standing-in"),
    from_deal && t("friends-from-deal", { deal: from_deal }),
    partners.length > 0 && t("friends-with", { partner: partners }),
    former && t("friends-former", { name: former }),
    lobby && state.scores.some(Boolean) && t("friends-score", { score }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Table} table @param {State} state */
export function seating(table, state) {
  const rows = state.seats.map((sitter, seat) => {
    const name = sitter.name ?? t("friends-free-seat");
    return h(
      "li",
      { "data-kind": sitter.kind, "data-presence": sitter.presence },
      sitter.kind === "free" ? h("span.portrait", { "aria-hidden": true }, seat + 1) : portrait(sitter),
      h(
        "span.who",
        null,
        h("b", null, seat === state.seat ? t("friends-you", { name }) : name),
        h("span.help", null, standing(state, seat)),
      ),
      h("span.row", null, actionsFor(table, state, seat)),
    );
  });
  return [
    h("ol.seating", null, rows),
    state.watchers > 0 && h("p.help", null, t("friends-watching", { count: state.watchers })),
  ];
}

/** For the host. @param {Table} table @param {State} state */
export const deleting = (table, state) => hosting(state) && !state.event && h("p", null, deleteButton(table));
