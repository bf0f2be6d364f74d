// A deal's positions, as the table draws them.

import { send } from "../shared/requests.js";

/** @import {Result, View} from "../table/types.js" */
/** @import {Source, Step} from "./types.js" */

/**
 * @param {Source} source
 * @param {number | null} you the seat to call "You"
 */
export async function loadSteps(source, you) {
  /** @type {{steps: Step[], result: Result | null}} */
  const { steps, result } = await send("/api/review/steps", { body: source, patience: 20_000 });

  /** The table just after a move. A trick that it completed still lies there. @param {number} number @returns {View} */
  function viewAt(number) {
    const { view, hands } = steps[number];
    const taker = view.history.find((event) => event.type === "trick")?.seat;
    const history = steps.slice(0, number + 1).flatMap((step) => step.view.history);
    const own = { ...view, history, seat: you, hand: you === null ? [] : hands[you] };
    if (taker === undefined) return own;
    const { trump, trump_order, turn_up } = steps[number - 1].view.table;
    const lying = { trick: view.table.last_trick, winning: taker };
    // Where each trick has its own trumps, the next trick's are not shown over this one.
    return { ...own, table: { ...view.table, trump, trump_order, turn_up, ...lying }, turn: null };
  }

  return { steps, result, last: steps.length - 1, viewAt };
}
