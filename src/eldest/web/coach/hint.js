// The Hint button, where the table allows one.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { tool } from "../table/bar.js";
import { clearNote, showNote } from "./note.js";

/** @import {Table} from "../table/table.js" */

/** @param {Table} table */
export function addHint(table) {
  /** Asking twice about one position gets one answer. @type {{version: number, moves: string[], reason: string} | undefined} */
  let hint;
  let asking = false;
  const button = tool("hint", "Hint", () => ask().catch(complain));

  async function ask() {
    const { desk } = table;
    if (!desk || asking) return;
    if (hint?.version !== table.state.version) {
      asking = true;
      showNote(table, "Thinking…", []);
      try {
        hint = await table.request("/hint");
      } finally {
        asking = false;
        if (table.desk === desk) clearNote(table);
      }
    }
    if (!hint || table.desk !== desk || hint.version !== table.state.version) return;
    showNote(table, [h("b.hinted", null, "Hint. "), hint.reason], hint.moves);
    const cards = hint.moves.map((move) => move.replace(/^discard /, ""));
    const held = cards.filter((card) => desk.view.hand.includes(card));
    if (held.length) desk.select(held);
  }

  function update() {
    button.hidden = !table.state.hints || table.state.seat === null;
    button.disabled = !table.desk;
  }

  table.felt.bar.append(button);
  for (const event of ["state", "shown", "turn", "result"]) table.addEventListener(event, update);
  update();
}
