// A note laid on the table, clear of the cards. There is one at a time, and it goes when a move is made.

import { showMove } from "../review/words.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Table} from "../table/table.js" */
/** @import {Desk} from "../table/types.js" */

/** @param {Table} table */
export function clearNote(table) {
  table.felt?.element.querySelector(".coach-note")?.remove();
}

/**
 * @param {Table} table
 * @param {Child} content
 * @param {string[]} moves what it advises, which a button offers to play
 */
export function showNote(table, content, moves) {
  const { desk } = table;
  clearNote(table);
  const note = h(
    "aside.coach-note",
    { "aria-label": "Advice" },
    h("button.icon-button", { "aria-label": "Close the note", onclick: () => note.remove() }, icon("close")),
    h("p", null, content),
    desk &&
      moves.length > 0 &&
      h("button.button", { onclick: () => desk.play(...moves) }, h("span", null, inWords(moves, desk))),
  );
  table.felt.element.append(note);
  table.announce(note.querySelector("p")?.textContent ?? "");
}

/** Moves that go together, as one. @param {string[]} moves @param {Desk} desk */
function inWords([first, ...rest], { scene, view }) {
  const cards = rest.filter((move) => move !== "done").map((move) => move.split(" ")[1]);
  return showMove([first, ...cards].join(" "), scene, view.seat ?? 0);
}
