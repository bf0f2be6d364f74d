// Pan's moves in words.

import { t } from "../shared/messages.js";
import { nameOf, who } from "../table/people.js";
import { phrase } from "../table/phrase.js";
import { chips } from "../table/speech.js";

/** @import {Scene, View} from "../table/types.js" */

/** @type {Record<string, string>} */
const CALLS = {
  stay: "panguingue-table-stay",
  drop: "panguingue-table-drop",
  draw: "panguingue-table-draw",
  take: "panguingue-table-take",
  force: "panguingue-table-force",
};

/** @param {string} move @param {Scene} scene */
export function sayMove(move, { cards }) {
  const [verb, ...rest] = move.split(" ");
  if (Object.hasOwn(CALLS, move)) return t(CALLS[move]);
  if (verb === "discard") return t("panguingue-table-said-discard", { card: cards.cardMessage(rest[0]) });
  if (verb !== "meld") return undefined;
  const melds = rest.join(" ").split(" / ");
  const named = melds.map((meld) => meld.split(" ").map(cards.name).join(", "));
  return t("panguingue-table-said-meld", { melds: named.join("; ") });
}

/** @param {string} move @param {Scene} scene */
export function labelMove(move, scene) {
  const [verb, ...rest] = move.split(" ");
  if (verb === "meld") return phrase("panguingue-table-meld-cards", { cards: chips(rest, scene) });
  return move === "take" && t("panguingue-table-take-discard");
}

/** The player after a seat who is still in. @param {View} view @param {number} seat */
export function nextIn(view, seat) {
  let next = (seat + 1) % view.players;
  while (!view.table.in?.[next] && next !== seat) next = (next + 1) % view.players;
  return next;
}

/**
 * The latest thing worth telling: a meld, a take or a force stays in the news for a round.
 * @param {Scene} scene
 * @returns {import("../shared/dom.js").Child}
 */
export function news(scene) {
  const { view, cards } = scene;
  const { table, history } = view;
  const stillIn = (table.in ?? []).filter(Boolean).length;
  if (table.void) return t("panguingue-table-void");
  if (typeof table.winner === "number")
    return t(
      stillIn === 1 ? "panguingue-table-wins-alone" : "panguingue-table-wins-out",
      who(scene, [table.winner]),
    );
  let draws = 0;
  for (let at = history.length - 1; at >= 0 && draws < stillIn; at--) {
    const [event, next, payment] = history.slice(at, at + 3);
    if (event.type !== "move") continue;
    const { seat, move } = event;
    const mover = who(scene, [seat]);
    if (move === "draw") draws++;
    if (move === "take" && next?.type === "receive")
      return phrase("panguingue-table-took", { card: cards.chip(next.cards[0]) }, mover);
    if (move === "force") {
      const forced = nextIn(view, seat);
      if (forced === view.seat) return t("panguingue-table-forced-you", { name: mover.name });
      return t("panguingue-table-forced", { ...mover, other: nameOf(scene, forced) });
    }
    if (!move.startsWith("meld ")) continue;
    if (next?.type !== "score" || payment?.type !== "score") return t("panguingue-table-melded", mover);
    return t("panguingue-table-melded-for", { ...mover, chips: -payment.points });
  }
  return null;
}
