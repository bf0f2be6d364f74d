// The short decisions: stay or drop, draw or take, force or pass, and the discard.

import { confirmed } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { movesOf } from "../table/buttons.js";
import { nameOf } from "../table/people.js";
import { phrase } from "../table/phrase.js";
import { moveLabel } from "../table/speech.js";
import { stageOf } from "./centre.js";
import { nextIn } from "./words.js";

/** @import {Control, Desk} from "../table/types.js" */
/** @import {Child} from "../shared/dom.js" */

/** @param {Desk} desk @param {string} move @param {boolean} primary @param {Child} label @param {() => unknown} [onclick] */
const button = (desk, move, primary, label, onclick = () => desk.play(move)) =>
  h(
    "button.button",
    { "data-move": move, class: primary ? "primary" : null, onclick },
    h("span", null, label),
  );

/** @param {Desk} desk @param {string} card @param {boolean} primary */
export function discardButton(desk, card, primary) {
  const move = `discard ${card}`;
  return button(desk, move, primary, moveLabel(move, desk.scene, desk.view.seat ?? 0));
}

/** @param {Desk} desk */
async function drop(desk) {
  const sure = await confirmed({
    title: t("panguingue-table-drop-title"),
    body: t("panguingue-table-drop-body"),
    yes: t("panguingue-table-drop-yes"),
    no: t("panguingue-table-drop-no"),
  });
  if (sure) desk.play("drop");
}

/** @type {Control} */
export const calling = {
  mount(desk) {
    const { view, cards, scene } = desk;
    const { discard, forced } = view.table;
    const stage = stageOf(desk);
    const may = (/** @type {string} */ move) => view.legal_moves.includes(move);
    /** A sentence about the discard. @param {string} id @param {Parameters<typeof t>[1]} [others] */
    const about = (id, others) => phrase(id, { card: cards.chip(discard ?? "") }, others);
    if (may("stay")) {
      stage.ask(t("panguingue-table-stay-or-drop"));
      desk.prompt(
        button(desk, "stay", true, t("panguingue-table-stay")),
        may("drop") && button(desk, "drop", false, t("panguingue-table-drop"), () => drop(desk)),
      );
    } else if (may("force")) {
      const next = nextIn(view, view.seat ?? 0);
      stage.ask(
        about("panguingue-table-force-it", { name: nameOf(scene, next), count: view.hand_sizes[next] }),
      );
      desk.prompt(
        button(desk, "force", false, t("panguingue-table-force")),
        button(desk, "pass", false, t("panguingue-table-do-not-force")),
      );
    } else {
      if (may("take")) stage.ask(about(forced ? "panguingue-table-must-take" : "panguingue-table-may-take"));
      if (may("draw")) stage.offer("stock", () => desk.play("draw"));
      if (may("take")) stage.offer("discard", () => desk.play("take"));
      desk.prompt(
        may("draw") && button(desk, "draw", false, t("panguingue-table-draw")),
        may("take") && button(desk, "take", true, about("panguingue-table-take-card")),
      );
    }
  },
};

/** @type {Control} */
export const discarding = {
  mount(desk) {
    const cards = movesOf(desk.view, "discard");
    const only = cards.length === 1 && cards[0];
    const idle = () => (only ? discardButton(desk, only, true) : t("panguingue-table-choose-discard"));
    if (only) stageOf(desk).offer("discard", () => desk.play(`discard ${only}`));
    desk.prompt(idle());
    desk.choose({
      cards,
      onPick: (card) => desk.play(`discard ${card}`),
      onChange: ([card]) => desk.prompt(card ? discardButton(desk, card, true) : idle()),
    });
  },
};
