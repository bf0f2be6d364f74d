// Cards to play, and a button for each other move. It serves any game, however new.

import { h } from "../../shared/dom.js";
import { capital, plural } from "../../shared/words.js";
import { say } from "../speech.js";

/** @import {Control, Desk} from "../types.js" */
/** @import {Child} from "../../shared/dom.js" */

/** The legal moves that begin with a word, without it. @param {Desk["view"]} view @param {string} verb */
export const movesOf = (view, verb) =>
  view.legal_moves.filter((move) => move.startsWith(`${verb} `)).map((move) => move.slice(verb.length + 1));

/**
 * @param {Desk} desk
 * @param {string} move
 * @param {Child} [label]
 */
export function moveButton(desk, move, label = labelOf(desk, move)) {
  return h("button.button", { "data-move": move, onclick: () => desk.play(move) }, label);
}

/** @param {Desk} desk @param {string} move @returns {Child} */
function labelOf({ view, scene, cards }, move) {
  const { table } = view;
  /** @param {string} label @param {string | false} note */
  const noted = (label, note) => h("span.noted", null, label, note && h("small", null, note));
  const [verb, what] = move.split(" ");
  if (move === "double" && table.next_double)
    return noted(table.next_double, `double to ×${2 * table.multiplier}`);
  if (move === "declare") return noted("Declare", table.needs && `to take ${table.needs} points`);
  if (move === "exchange" && table.widow)
    return noted("Exchange", `take the widow’s ${plural(table.widow, "card")}`);
  if (move === "keep") return "Keep my hand";
  if (move === "delegate") return "Let partner choose";
  if (verb === "draw" && table.tariff) {
    return noted(
      what === "0" ? "None" : what,
      `stake ${table.tariff[Math.min(Number(what), table.tariff.length - 1)]}`,
    );
  }
  if (view.hand.includes(verb)) return [cards.chip(verb), ` ${what ?? ""}`];
  return say(move, scene, view.seat ?? 0) || capital(move);
}

/**
 * Let a card be played. A finger raises it first, and a button or a second tap confirms.
 * @param {Desk} desk
 * @param {Child} [idle] the prompt while no card is raised
 */
export function offerCards(desk, idle = cardPrompt(desk)) {
  const cards = desk.view.legal_moves.filter((move) => desk.view.hand.includes(move));
  if (!cards.length) return;
  desk.prompt(idle);
  desk.choose({
    cards,
    onPick: desk.play,
    onChange: ([card]) =>
      desk.prompt(
        card
          ? h("button.button.primary", { onclick: () => desk.play(card) }, "Play ", desk.cards.chip(card))
          : idle,
      ),
  });
}

/** @param {Desk} desk */
function cardPrompt({ view }) {
  const { trick, trump } = view.table;
  if (!trick) return `Your turn to ${view.task}`;
  if (trick.length) return "Your turn to play";
  return trump === null ? "Your lead: its suit will be trumps" : "Your lead";
}

/** @type {Control} */
export const anything = {
  suits: () => true,
  mount(desk) {
    const others = desk.view.legal_moves.filter((move) => !desk.view.hand.includes(move));
    offerCards(desk);
    if (!others.length) return;
    if (others.length === desk.view.legal_moves.length) desk.prompt("Your turn");
    desk.panel(
      desk.view.phase !== "play" && h("p.ask", null, capital(desk.view.task)),
      h(
        "div.choices",
        null,
        others.map((move) => moveButton(desk, move)),
      ),
    );
  },
};
