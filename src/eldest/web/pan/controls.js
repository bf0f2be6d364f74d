// The short decisions: stay or drop, draw or take, force or pass, and the discard.

import { h } from "../shared/dom.js";
import { plural } from "../shared/words.js";
import { movesOf } from "../table/controls/buttons.js";
import { nameOf } from "../table/people.js";
import { stage } from "./centre.js";
import { isPan } from "./spreads.js";
import { nextIn } from "./words.js";

/** @import {Control, Desk} from "../table/types.js" */
/** @import {Child} from "../shared/dom.js" */

/** @param {Desk} desk @param {string} move @param {boolean} primary @param {Child[]} label */
export const button = (desk, move, primary, ...label) =>
  h(
    "button.button",
    { "data-move": move, class: primary ? "primary" : null, onclick: () => desk.play(move) },
    label,
  );

/** @param {Desk} desk @param {string} card @param {boolean} primary */
export const discardButton = (desk, card, primary) =>
  button(desk, `discard ${card}`, primary, "Discard ", desk.cards.chip(card));

/** @type {Control} */
export const calling = {
  suits: isPan,
  mount(desk) {
    const { view, cards, scene } = desk;
    const { discard, forced } = view.table;
    const may = (/** @type {string} */ move) => view.legal_moves.includes(move);
    if (may("stay")) {
      stage.ask("Stay in, or pay the tops and sit out?");
      desk.prompt(button(desk, "stay", true, "Stay"), button(desk, "drop", false, "Drop"));
    } else if (may("force")) {
      const next = nextIn(view, view.seat ?? 0);
      const holds = plural(view.hand_sizes[next], "card");
      stage.ask(
        `${nameOf(scene, next)} holds ${holds} and can lay off your `,
        cards.chip(discard),
        ". Force it?",
      );
      desk.prompt(button(desk, "force", false, "Force"), button(desk, "pass", false, "Don’t force"));
    } else {
      if (may("take"))
        stage.ask(forced ? "You are forced to take the " : "You can meld the ", cards.chip(discard));
      if (may("draw")) stage.offer("stock", () => desk.play("draw"));
      if (may("take")) stage.offer("discard", () => desk.play("take"));
      desk.prompt(
        may("draw") && button(desk, "draw", false, "Draw"),
        may("take") && button(desk, "take", true, "Take ", cards.chip(discard)),
      );
    }
  },
};

/** @type {Control} */
export const discarding = {
  suits: (view) => isPan(view) && movesOf(view, "discard").length > 0,
  mount(desk) {
    const cards = movesOf(desk.view, "discard");
    const only = cards.length === 1 && cards[0];
    const idle = () => (only ? discardButton(desk, only, true) : "Choose a discard");
    if (only) stage.offer("discard", () => desk.play(`discard ${only}`));
    desk.prompt(idle());
    desk.choose({
      cards,
      onPick: (card) => desk.play(`discard ${card}`),
      onChange: ([card]) => desk.prompt(card ? discardButton(desk, card, true) : idle()),
    });
  },
};
