// A note among the table's notices. There is one at a time, and it goes when the turn is over.

import { dismissible } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/messages.js";
import { focusChoice } from "../table/keys.js";
import { moveLabel } from "../table/speech.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Table} from "../table/table.js" */
/** @import {Desk} from "../table/types.js" */

/** @param {Table} table */
export function clearNote(table) {
  table.notify("advice-notice", null);
}

/**
 * @param {Table} table
 * @param {Child} content
 * @param {string[]} moves what it advises, which a button offers to play
 */
export function showNote(table, content, moves) {
  const { desk } = table;
  function close() {
    clearNote(table);
    focusChoice(table.felt);
  }
  const note = h(
    "aside.coach-note",
    { "aria-label": t("coach-advice") },
    h("p", { tabindex: 0 }, content),
    desk &&
      moves.length > 0 &&
      h("button.button", { onclick: () => desk.play(...moves) }, h("span", null, inWords(moves, desk))),
    h("button.icon-button", { "aria-label": t("coach-close"), onclick: close }, icon("close")),
  );
  // It is read out below, without its buttons.
  table.notify("advice-notice", note).ariaLive = "off";
  dismissible(note, close);
  table.announce(note.querySelector("p")?.textContent ?? "");
}

/** Moves that go together, as one. @param {string[]} moves @param {Desk} desk */
function inWords([first, ...rest], { scene, view }) {
  const cards = rest.filter((move) => move !== "done").map((move) => move.split(" ")[1]);
  return moveLabel([first, ...cards].join(" "), scene, view.seat ?? 0);
}
