// The Hint button, where the table allows one.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { tool } from "../table/bar.js";
import { clearNote, showNote } from "./note.js";

/** @import {Table} from "../table/table.js" */

const PATIENCE_MS = 20_000;

/** @param {Table} table */
export function addHint(table) {
  /** Asking twice about one position gets one answer. @type {{version: number, moves: string[], reason: string} | undefined} */
  let hint;
  /** The turn that a hint is being fetched for. @type {Table["desk"]} */
  let asking = null;
  const button = tool("hint", t("coach-hint"), () => ask().catch(complain));

  async function ask() {
    const { desk } = table;
    if (!desk || asking === desk) return;
    if (hint?.version !== table.state.version) {
      asking = desk;
      showNote(table, t("coach-thinking"), []);
      try {
        hint = await desk.request("/hint", { patience: PATIENCE_MS, quiet: true, onRetry: complain });
      } finally {
        asking = null;
        clearNote(table);
      }
    }
    if (hint?.version !== table.state.version) return;
    showNote(table, [h("b.hinted", null, t("coach-hint-heading")), " ", say(hint, "reason")], hint.moves);
    const cards = hint.moves.map((move) => move.replace(/^discard /, ""));
    const held = cards.filter((card) => desk.view.hand.includes(card));
    if (held.length) desk.select(held);
  }

  function update() {
    button.hidden = !table.state.hints || table.state.seat === null;
    button.disabled = !table.desk;
  }

  table.felt.bar.append(button);
  for (const event of ["state", "shown", "turn", "withdrawn"]) table.addEventListener(event, update);
  update();
}
