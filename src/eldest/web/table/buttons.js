// Cards to play, and a button for each other move. It serves any game, however new.

import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { capital } from "../shared/words.js";
import { answerOf } from "./hooks.js";
import { moveLabel, moveWords } from "./speech.js";

/** @import {Control, Desk} from "./types.js" */
/** @import {Child} from "../shared/dom.js" */

/** The legal moves that begin with a word, without it. @param {Desk["view"]} view @param {string} verb */
export const movesOf = (view, verb) =>
  view.legal_moves.filter((move) => move.startsWith(`${verb} `)).map((move) => move.slice(verb.length + 1));

/** A button's label, over a smaller note. @param {string} label @param {string | false} note */
export const noted = (label, note) => h("span.noted", null, label, note && h("small", null, note));

/**
 * @param {Desk} desk
 * @param {string} move
 * @param {Child} [label]
 */
export function moveButton(desk, move, label = labelOf(desk, move)) {
  return h("button.button", { "data-move": move, onclick: () => desk.play(move) }, label);
}

/** A row of buttons. @param {Child[]} buttons */
export const choices = (...buttons) => h("div.choices", null, buttons);

/** @param {Desk} desk @param {string} move @returns {Child} */
function labelOf({ view, scene }, move) {
  const own = answerOf(scene.parts, (part) => part.button?.(move, scene));
  const words = view.hand.includes(move.split(" ")[0]) ? moveLabel : moveWords;
  return own ?? (words(move, scene, view.seat ?? 0) || capital(move));
}

/** The button that confirms a raised card. @param {Desk} desk @param {string} move @param {() => void} [onclick] */
export const playButton = (desk, move, onclick = () => desk.play(move)) =>
  h("button.button.primary", { onclick }, h("span", null, moveLabel(move, desk.scene, desk.view.seat ?? 0)));

/**
 * Let a card be played. A finger raises it first, and a button or a second tap confirms.
 * @param {Desk} desk
 * @param {string} idle the prompt while no card is raised
 */
export function offerCards(desk, idle) {
  const cards = desk.view.legal_moves.filter((move) => desk.view.hand.includes(move));
  if (!cards.length) return;
  desk.prompt(idle);
  desk.choose({
    cards,
    onPick: desk.play,
    onChange: ([card]) => desk.prompt(card ? playButton(desk, card) : idle),
  });
}

/** @param {Desk} desk @param {string} idle the prompt while no card is raised */
export function offerAnything(desk, idle) {
  const { view } = desk;
  const others = view.legal_moves.filter((move) => !view.hand.includes(move));
  const onlyButtons = others.length === view.legal_moves.length;
  offerCards(desk, idle);
  if (!others.length) return;
  if (onlyButtons) desk.prompt(t("table-your-turn"));
  desk.panel(
    onlyButtons && h("p.ask", null, capital(say(view, "task"))),
    choices(others.map((move) => moveButton(desk, move))),
  );
}

/** @type {Control} */
export const anything = {
  mount: (desk) => offerAnything(desk, t("table-your-turn-to", { task: say(desk.view, "task") })),
};
