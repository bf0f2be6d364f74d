// The buttons along the top of a live table.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/messages.js";
import { openMenu } from "./dialogs/menu.js";
import { openRules } from "./dialogs/rules.js";
import { openScores } from "./dialogs/scores.js";
import { openThisDeal } from "./dialogs/thisdeal.js";

/** @import {Table} from "./table.js" */
/** @import {State} from "./types.js" */

/**
 * A button for `felt.bar`.
 * @param {import("../shared/icons.js").IconName} picture
 * @param {string} label
 * @param {() => void} onclick
 */
export const tool = (picture, label, onclick) =>
  h("button.tool", { onclick }, icon(picture), h("span", null, label));

/** @param {Table} table */
export function addTools(table) {
  const { felt } = table;
  let undoing = false;
  const undo = tool("undo", t("table-undo"), async () => {
    if (undoing) return;
    undoing = true;
    await takeBack(table).catch(complain);
    undoing = false;
  });
  felt.bar.append(
    tool("menu", t("table-menu"), () => openMenu(table)),
    tool("book", t("table-rules"), () => openRules(felt.scene())),
    tool("score", t("table-scores"), () => openScores(table)),
    tool("trick", t("table-this-deal"), () => openThisDeal(felt.scene())),
    undo,
  );
  const update = () => {
    const { state, shown } = table;
    undo.hidden = state.seat === null;
    undo.disabled =
      table.sending || !state.can_take_back || state.over || shown?.deal_number !== state.deal_number;
  };
  for (const event of ["state", "shown", "turn", "withdrawn"]) table.addEventListener(event, update);
  update();
}

/** Discards that were chosen together come back together. @param {Table} table */
async function takeBack(table) {
  /** @type {State} */
  let state = table.state;
  do {
    const before = state.taken_back;
    state = await table.request("/take-back", { body: { version: state.version } });
    if (state.taken_back === before) return;
  } while (state.can_take_back && inMidDiscard(state));
}

/** @param {State} state */
function inMidDiscard({ view, seat }) {
  const last = view?.history.filter((event) => event.type === "move").at(-1);
  return last?.seat === seat && /^(discard|show) /.test(last.move) && view?.turn === seat;
}
